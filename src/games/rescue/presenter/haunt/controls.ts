import { sound } from "../../../../stage/cue.ts";
import type { Heading, KeyStroke } from "../../../../stage/input.ts";
import type { Stick } from "../../../steering.ts";
import { hauntSounds } from "../../art/haunt/sounds.ts";
import { Hands } from "../hands.ts";
import { Movement } from "../movement.ts";
import type { HauntSeat } from "../seat.ts";
import { assistRoll, assistWalk, hasMark, isThreatened } from "./assist.ts";

// Times are in ticks.

/** A roll that is asked for this much too soon is made as soon as it can be. */
const EARLY = 12;
/** Two presses of Roll this close are the key repeating. */
const REPEATING = 7;
/** Two presses of a direction this close are a finger drumming on it. */
const DRUMMING = 16;
/** Two presses of Strike this close, by a finger or by the key's first repeat, mean a whole fight. */
const INSISTING = 42;

/** Turns keys into commands. */
export class Controls {
  private readonly movement: Movement;
  private readonly hands: Hands;
  /** When each action was last pressed. */
  private readonly pressed = new Map<string, number>();
  /** The last key came from a keyboard that reports no releases. */
  private blind = false;
  /** There, taps that run together keep up a full pace until this tick, and Strike counts as held for a whole fight. */
  private briskUntil = -Infinity;
  private fighting = false;
  /** The way of a roll that is waiting for its tick. */
  private roll: Heading | null = null;

  constructor(private readonly seat: HauntSeat) {
    this.movement = new Movement(seat, (stick) => (this.blind ? this.assist(stick) : stick));
    this.hands = new Hands(seat, this.movement);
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
    const held = (this.fighting || pad.holds("strike")) && worthIt();
    this.hands.strikeIfDue({ held, ready: !hero.swing && !hero.roll && hero.armed });
  }

  press(action: string, stroke: KeyStroke): void {
    const { view } = this.seat;
    const gap = view.tick - (this.pressed.get(action) ?? -Infinity);
    this.pressed.set(action, view.tick);
    this.blind = stroke.phase === "tap";
    if (this.hands.repeatsHide(action, stroke)) return;
    if (this.movement.press(action, stroke)) {
      this.briskUntil = gap <= DRUMMING ? view.tick + gap + 1 : -Infinity;
      if (this.blind && isThreatened(view, view.hero)) this.hands.trigger.forget();
    } else if (action === "strike") {
      this.hands.trigger.press(stroke);
      this.fighting = gap <= INSISTING;
    } else if (action === "hide") this.hands.hide();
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
    this.hands.trigger.forget();
    this.movement.halt();
  }
}
