import { least } from "../../../../core/lists.ts";
import { clamp, distance, type Point } from "../../../../core/maths.ts";
import { sound } from "../../../../stage/cue.ts";
import type { KeyStroke } from "../../../../stage/input.ts";
import { STILL, type Stick, Trigger } from "../../../steering.ts";
import { hauntSounds } from "../../art/haunt/sounds.ts";
import { AHEAD, heading, inArc } from "../../rules/facing.ts";
import { letterAt, PIT } from "../../rules/haunt/house.ts";
import { HALF, OPEN, walk } from "../../rules/floor.ts";
import type { FoeView, HauntView, ThreatView } from "../../rules/haunt/view-types.ts";
import { TICKS_PER_SECOND } from "../../rules/kinds.ts";
import { Movement, Toggle } from "../movement.ts";
import type { HauntSeat } from "../seat.ts";

/** A press waits out the slowest swing. */
const PATIENCE_TICKS = 21;
/** A roll that is asked for this many ticks too soon is made as soon as it can be. */
const EARLY_TICKS = 12;
/** Seconds. Presses this close are a key repeating. */
const REPEAT_GAP = 0.125;
/** Ticks. Taps of one direction that are this close run together into a walk. */
const DRUMMING = 16;
/** Tiles: the room to spare beside red ground, and the farthest that one tap carries the hero. */
const [MARGIN, STRIDE] = [0.2, 2.5];
/** Tiles that a roll covers. */
const ROLL = 3;

function covers({ x, y, aim, length, radius }: ThreatView, place: Point, margin: number): boolean {
  const along = clamp((place.x - x) * aim.x + (place.y - y) * aim.y, 0, length);
  return distance(place, { x: x + along * aim.x, y: y + along * aim.y }) <= radius + margin;
}

function isThreatened({ threats }: HauntView, place: Point, margin = MARGIN): boolean {
  return threats.some((threat) => covers(threat, place, margin));
}

type Way = Pick<Stick, "x" | "y">;

const WAYS = ([0, -1, 1] as const).flatMap((x) => ([0, -1, 1] as const).map((y): Way => ({ x, y }))).slice(1);

function landsWell(view: HauntView, way: Way): boolean {
  const { tiles } = view.room;
  const bridged = tiles.map((row) => row.replaceAll(PIT, OPEN));
  const { x, y } = heading(STILL, way);
  const end = { x: view.hero.x, y: view.hero.y };
  for (let gone = 0; gone < ROLL; gone += MARGIN) walk(bridged, end, x * MARGIN, y * MARGIN);
  return letterAt(tiles, end) !== PIT && !isThreatened(view, end, 0);
}

/** A diagonal takes two keys, so a roll that would end badly leans to one that does not. With no key, any way will do. */
function safeRoll(view: HauntView, held: Way): Way {
  const free = held.x === 0 && held.y === 0;
  const meant = free ? AHEAD[view.hero.facing] : heading(STILL, held);
  const best = least(WAYS, (way) => {
    const { x, y } = heading(STILL, way);
    const cosine = x * meant.x + y * meant.y;
    return (free || cosine > 0.5) && landsWell(view, way) ? -cosine : Infinity;
  });
  return best ?? held;
}

/** The monsters that a blow could hurt, with how far beyond the weapon's reach each is. */
function marks({ monsters, hero }: HauntView): [foe: FoeView, beyond: number][] {
  return monsters.flatMap((foe) =>
    foe.missile || foe.flying ? [] : [[foe, distance(hero, foe) - foe.size + HALF - hero.reach] as [FoeView, number]],
  );
}

/** Turns keys into commands. Where releases are not reported, it reads from the fight what the player must mean. */
export class Controls {
  private readonly movement: Movement;
  private readonly trigger = new Trigger(TICKS_PER_SECOND, PATIENCE_TICKS);
  private readonly cover = new Toggle();
  /** The last key came from a keyboard that reports no releases. */
  private blind = false;
  /** Hide has been sent, and the view does not show it yet. */
  private hiding = false;
  private lastRoll = -Infinity;
  /** The tick at which each direction was last pressed, and that until which taps keep up a full pace. */
  private readonly stepped = new Map<string, number>();
  private briskUntil = -Infinity;
  /** The way of a roll that is waiting for its tick. */
  private roll: Way | null = null;

  constructor(private readonly seat: HauntSeat) {
    this.movement = new Movement(seat, (stick) => (this.blind ? this.assist(stick) : stick));
  }

  steer(): void {
    const { pad, view, send } = this.seat;
    const { hero } = view;
    if (view.party !== null || view.waiting || view.offer || hero.health === 0) return;
    this.movement.steer();
    if (this.roll && hero.rollIn === 0) {
      send({ type: "roll", x: this.roll.x, y: this.roll.y });
      this.roll = null;
    }
    // A swing halves the pace. A Strike that may have been let go of unseen must not spoil a walk or a dodge.
    const worthIt = !this.blind || (marks(view).some(([, beyond]) => beyond < 0.2) && !isThreatened(view, hero));
    const held = pad.holds("strike") && worthIt && !hero.hidden && !this.hiding;
    if (this.trigger.fires({ held, ready: !hero.swing && !hero.roll && hero.armed })) send({ type: "strike" });
    this.hiding = false;
  }

  press(action: string, stroke: KeyStroke): void {
    const { view } = this.seat;
    this.blind = stroke.phase === "tap";
    if (this.cover.repeats(action === "hide", stroke)) return;
    if (this.movement.press(action, stroke)) {
      if (this.blind) this.step(action);
    } else if (action === "strike") this.trigger.press(stroke);
    else if (action === "roll") this.tumble(stroke);
    else if (action === "hide") this.hide();
  }

  /** Ends a walk that may only be running on by itself. */
  halt(): void {
    this.movement.halt();
  }

  private step(direction: string): void {
    const { view } = this.seat;
    const gap = view.tick - (this.stepped.get(direction) ?? -Infinity);
    this.stepped.set(direction, view.tick);
    this.briskUntil = gap <= DRUMMING ? view.tick + gap + 1 : -Infinity;
    if (isThreatened(view, view.hero)) this.trigger.forget();
  }

  /** One press is one roll, the way that is held as it is pressed. */
  private tumble({ time }: KeyStroke): void {
    const { view, cue } = this.seat;
    const repeated = this.blind && time - this.lastRoll < REPEAT_GAP;
    this.lastRoll = time;
    if (repeated) return;
    if (view.hero.rollIn > EARLY_TICKS) {
      cue(sound(hauntSounds.winded));
      return;
    }
    this.roll = this.blind ? safeRoll(view, this.movement.stick) : this.movement.stick;
    this.trigger.forget();
    this.movement.halt();
  }

  private hide(): void {
    const { view, send } = this.seat;
    send({ type: "hide" });
    if (!view.inventory.bed || view.hero.hidden) return;
    this.hiding = true;
    this.movement.stop();
    this.trigger.forget();
  }

  /** A tap goes on until it is off red ground, or in reach of the monster ahead. No walk runs on into red ground. */
  private assist(held: Stick): Stick {
    const { view } = this.seat;
    const stick = { ...held, creep: held.creep && view.tick >= this.briskUntil };
    const { hero } = view;
    if ((stick.x === 0 && stick.y === 0) || hero.hidden) return stick;
    const way = heading(STILL, stick);
    const ahead = (tiles: number): Point => ({ x: hero.x + tiles * way.x, y: hero.y + tiles * way.y });
    const over = view.threats.filter((threat) => covers(threat, hero, MARGIN));
    if (over.length > 0) {
      const leadsOut = !over.some((threat) => covers(threat, ahead(STRIDE + threat.radius), 0));
      return leadsOut ? { ...stick, creep: false } : stick;
    }
    if (isThreatened(view, ahead(MARGIN))) return STILL;
    const closing = marks(view).some(
      ([foe, beyond]) => beyond > -0.1 && beyond < STRIDE && inArc(hero, way, Infinity, foe, 0.7),
    );
    return closing ? { ...stick, creep: false } : stick;
  }
}
