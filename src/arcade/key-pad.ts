import { clamp } from "../core/maths.ts";
import { type Heading, headings, type KeyStroke, type Pad } from "../stage/input.ts";

// All times are in seconds.

/** A first press moves at full speed for this long, which also bridges the slowest repeats. */
const NUDGE = 0.11;
/** Presses this close are a key repeating; no finger taps so fast. */
const REPEAT_GAP = 0.125;
/** Presses this close came in one read, and say nothing of timing. */
const SAME_READ = 0.004;
/** Keys pressed this close together are taken to be down together. */
const CHORD = 0.15;
const [SHORTEST_DELAY, LONGEST_DELAY] = [0.2, 0.7];
/** A press that is released before the next tick still counts for this long. */
const SHORTEST_PRESS = 0.04;

export function isHeading(action: string): boolean {
  return Object.hasOwn(headings, action);
}

/** A key that is known to be down, since its release will be reported. */
interface Press {
  key: string;
  action: string;
  age: number;
  released: boolean;
}

/** A key that seems to be down, going by its presses alone. */
interface Guess {
  action: string;
  /** The other half of a diagonal. It no longer repeats, so it shares this key's fate. */
  partner?: string;
  pressed: number;
  /** Since the press before. */
  gap: number;
  repeating: boolean;
  /** Time left at full speed; Infinity while latched. */
  full: number;
  /** Time left until the first repeat is overdue. */
  creep: number;
}

/** Works out what the player is holding, from real releases where there are any and from key repeats elsewhere. */
export class KeyPad implements Pad {
  /** A direction goes on until the next one, or `stop`. */
  latched = false;
  /** The same for taps alone, on a keyboard that is shared: the other player's keys would end a held key's repeats. */
  latchesTaps = false;
  /** The action that auto-fire holds down. */
  alwaysHeld: string | undefined;
  private presses: Press[] = [];
  private heading: Guess | null = null;
  private button: Guess | null = null;
  /** The keyboard's repeat delay and interval, learned as they are seen. */
  private delay = LONGEST_DELAY - 0.04;
  private interval = 0.1;

  get x(): Heading["x"] {
    return this.axis("x");
  }

  get y(): Heading["y"] {
    return this.axis("y");
  }

  get creep(): boolean {
    return this.heading !== null && this.heading.full <= 0 && this.heading.creep > 0;
  }

  /** Something is latched, and only another key can end it. */
  get runsOn(): boolean {
    return this.heading?.full === Infinity || this.button?.full === Infinity;
  }

  holds(action: string): boolean {
    const guessed = this.button?.action === action && this.button.repeating && this.button.full > 0;
    return guessed || action === this.alwaysHeld || this.presses.some((press) => press.action === action);
  }

  /** `action` is what the key is bound to, if anything: an unbound key still stops another's repeats. */
  stroke(action: string | undefined, { key, position = key, phase, time, action: fromPad }: KeyStroke): void {
    // A stick is never latched: letting go of it is its way to stop.
    const latches = this.latched && !fromPad && action !== undefined && isHeading(action);
    const isDown = this.presses.some((press) => press.key === position && !press.released);
    // A terminal's presses are taps until it has shown that it reports releases, so a tap may yet repeat and end.
    const guess = [this.heading, this.button].find((each) => each && each.action === action);
    if (phase === "up") {
      for (const press of this.presses) if (press.key === position) press.released = true;
      if (guess && !latches) Object.assign(guess, { full: Math.min(guess.full, SHORTEST_PRESS), creep: 0 });
      this.advance(0);
    } else if (phase === "tap" || latches || (phase === "repeat" && guess && !isDown)) {
      this.tap(action, time);
    } else if (action && !isDown) {
      if (isHeading(action)) this.heading = null;
      this.presses.push({ key: position, action, age: 0, released: false });
    }
  }

  /** Another key ends the attack key's repeats, so from here on letting go of it cannot be seen. */
  cutIn(): void {
    if (this.button?.repeating && this.button.full > 0) this.button.full = Infinity;
  }

  /** Counts in game time, so that a tap is always the same number of ticks. */
  advance(seconds: number): void {
    for (const press of this.presses) press.age += seconds;
    this.presses = this.presses.filter((press) => !press.released || press.age < SHORTEST_PRESS);
    for (const guess of [this.heading, this.button]) {
      if (!guess) continue;
      guess.full -= seconds;
      guess.creep -= seconds;
    }
  }

  stop(): void {
    this.presses = [];
    this.heading = null;
    this.button = null;
  }

  private axis(axis: keyof Heading): Heading[typeof axis] {
    const { heading } = this;
    const guessed = heading && (heading.full > 0 || heading.creep > 0) ? [heading.partner, heading.action] : [];
    const actions = [...guessed, ...this.presses.map((press) => press.action)];
    return actions.map((action) => headings[action ?? ""]?.[axis] ?? 0).findLast((sign) => sign !== 0) ?? 0;
  }

  private tap(action: string | undefined, time: number): void {
    const { heading, button } = this;
    if (action === undefined || !isHeading(action)) {
      // This key ends the direction's repeats, so from here on letting go of it cannot be seen.
      // Before its first repeat it may have been a tap, and a tap must never run on.
      if (heading?.repeating && heading.full > 0) heading.full = Infinity;
      if (action !== undefined) this.button = this.guess(button, action, time);
      return;
    }
    this.cutIn();
    const next = this.guess(heading, action, time);
    if (heading && heading.action !== action) {
      const crosses = (headings[action]?.x === 0) !== (headings[heading.action]?.x === 0);
      // Only a fresh press pairs up: the last repeat before a turn is just as recent, and means no diagonal.
      if (crosses && !heading.repeating && time - heading.pressed <= CHORD) next.partner = heading.action;
    } else if (heading && (heading.full > 0 || heading.creep > 0)) {
      next.partner = heading.partner;
    }
    if (this.latched || this.latchesTaps) next.full = Infinity;
    this.heading = next;
  }

  private guess(last: Guess | null, action: string, pressed: number): Guess {
    const first = { action, pressed, gap: Infinity, repeating: false, full: NUDGE, creep: this.delay + 0.04 };
    if (last?.action !== action) return first;
    const gap = pressed - last.pressed;
    if (gap > REPEAT_GAP) return { ...first, gap };
    if (gap <= SAME_READ) {
      const queued = clamp(last.full, 0, 3 * NUDGE) + NUDGE;
      return last.repeating ? last : { ...first, full: queued };
    }
    if (!last.repeating && last.gap >= SHORTEST_DELAY && last.gap <= LONGEST_DELAY) this.delay = last.gap;
    this.interval += (gap - this.interval) / 4;
    return { action, pressed, gap, repeating: true, full: clamp(2 * this.interval + 0.04, 0.11, 0.14), creep: 0 };
  }
}
