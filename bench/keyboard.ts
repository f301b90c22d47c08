// A terminal's keyboard under a person's fingers, for the benchmarks that play through one. Times are in ticks.

import { SeededDice } from "../src/core/dice.ts";

export const SECOND = 60;
/** `auto` decides this often. */
export const BEAT = 12;
const PRESSES_A_SECOND = 8;
/** The least time between two presses of one key. */
const FINGER = 8;
const REPEAT_INTERVAL = 2;

/** Only the last key pressed repeats, after a delay, and no release is reported. A key is named for its action. */
export class Keyboard {
  held = null;
  presses = [];

  constructor(match, pad, presenter) {
    // From 250 to 500 ms.
    Object.assign(this, { pad, presenter, delay: 15 + new SeededDice(match.seed).roll(16) });
  }

  /** The presses that fingers have left in them. */
  spare(tick) {
    this.presses = this.presses.filter((press) => tick - press.tick < SECOND);
    return PRESSES_A_SECOND - this.presses.length;
  }

  /** Returns whether fingers can manage that press now, and still have `spare` more in them. */
  press(key, tick, { hold = false, spare = 0 } = {}) {
    const tooSoon = this.presses.some((press) => press.key === key && tick - press.tick < FINGER);
    if (tooSoon || this.spare(tick) <= spare) return false;
    this.presses.push({ key, tick });
    this.held = hold ? { key, repeatsFrom: tick + this.delay } : null;
    this.stroke(key, tick);
    return true;
  }

  isRepeating(tick) {
    return this.held !== null && tick >= this.held.repeatsFrom;
  }

  repeat(tick) {
    if (this.isRepeating(tick) && (tick - this.held.repeatsFrom) % REPEAT_INTERVAL === 0)
      this.stroke(this.held.key, tick);
  }

  stroke(key, tick) {
    const stroke = { key, phase: "tap", time: tick / SECOND };
    if (key === ".") return this.pad.stop();
    this.pad.stroke(key, stroke);
    this.presenter.press(key, stroke);
  }
}
