import { sound } from "../../../../stage/cue.ts";
import type { KeyStroke } from "../../../../stage/input.ts";
import { type Stick, Trigger } from "../../../steering.ts";
import { hauntSounds } from "../../art/haunt/sounds.ts";
import { TICKS_PER_SECOND } from "../../rules/kinds.ts";
import { Movement, Toggle } from "../movement.ts";
import type { HauntSeat } from "../seat.ts";
import { assistRoll, assistWalk, hasMark, isThreatened, type Way } from "./assist.ts";

// Times are in ticks.

/** A press waits out the swing that is under way. */
const PATIENCE = 21;
/** A roll that is asked for this much too soon is made as soon as it can be. */
const EARLY = 12;
/** Presses of one key this close are the key repeating; a direction tapped; and Strike tapped, or beginning to repeat. */
const [REPEATING, DRUMMING, INSISTING] = [7, 16, 42];

/** Turns keys into commands. */
export class Controls {
  private readonly movement: Movement;
  private readonly trigger = new Trigger(TICKS_PER_SECOND, PATIENCE);
  private readonly cover = new Toggle();
  /** When each action was last pressed. */
  private readonly pressed = new Map<string, number>();
  /** The last key came from a keyboard that reports no releases. */
  private blind = false;
  /** There, taps that run together keep up a full pace until this tick, and Strike counts as held for a whole fight. */
  private briskUntil = -Infinity;
  private fighting = false;
  /** Hide has been sent, and the view does not show it yet. */
  private hiding = false;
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
    this.fighting &&= this.blind && !view.room.cleared && !hero.hidden;
    // A swing halves the pace, so a Strike that may have been let go of unseen must not spoil a walk or a dodge.
    const worthIt = (): boolean => !this.blind || (hasMark(view) && !isThreatened(view, hero));
    const held = (this.fighting || pad.holds("strike")) && !hero.hidden && !this.hiding && worthIt();
    if (this.trigger.fires({ held, ready: !hero.swing && !hero.roll && hero.armed })) send({ type: "strike" });
    this.hiding = false;
  }

  press(action: string, stroke: KeyStroke): void {
    const { view } = this.seat;
    const gap = view.tick - (this.pressed.get(action) ?? -Infinity);
    this.pressed.set(action, view.tick);
    this.blind = stroke.phase === "tap";
    if (this.cover.repeats(action === "hide", stroke)) return;
    if (this.movement.press(action, stroke)) {
      this.briskUntil = gap <= DRUMMING ? view.tick + gap + 1 : -Infinity;
      if (this.blind && isThreatened(view, view.hero)) this.trigger.forget();
    } else if (action === "strike") {
      this.trigger.press(stroke);
      this.fighting = gap <= INSISTING;
    } else if (action === "hide") this.hide();
    else if (action === "roll" && !(this.blind && gap <= REPEATING)) this.tumble();
  }

  /** Ends a walk that may only be running on by itself. */
  halt(): void {
    this.movement.halt();
  }

  private assist(held: Stick): Stick {
    const { view } = this.seat;
    return assistWalk(view, { ...held, creep: held.creep && view.tick >= this.briskUntil });
  }

  /** One press is one roll, the way that is held as it is pressed. */
  private tumble(): void {
    const { view, cue } = this.seat;
    const { stick } = this.movement;
    if (view.hero.rollIn > EARLY) {
      cue(sound(hauntSounds.winded));
      return;
    }
    this.roll = this.blind ? assistRoll(view, stick) : stick;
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
}
