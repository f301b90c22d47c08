import { type Point, squaredDistance } from "../core/maths.ts";
import type { KeyStroke } from "../stage/input.ts";
import type { Screen } from "../stage/screen.ts";
import type { Tasks } from "./tasks.ts";

/** The usual longest gap in a double click. */
const DOUBLE_SECONDS = 0.5;
/** While a screen loads, a second press is only impatience. After this long it may be meant. */
const LOADING_SECONDS = 3;

/** The mouse's button or a finger going down, in the front end's own units. */
export interface Click extends Point {
  /** How far off a second click may be and still make a double one. */
  slack: number;
  /** Seconds, on the front end's clock. */
  time: number;
  /** The id of the control under it. */
  control?: string;
}

/** Finds the second half of a double click, tap or key press, which must not act twice or on the next screen. */
export class DoublePress {
  private lastClick: (Click & { screen: Screen; inDialog: boolean; attemptsBefore: number }) | null = null;
  /** The key that asked for something which has not been shown yet. */
  private waitingKey: KeyStroke | null = null;

  constructor(private readonly tasks: Tasks) {}

  /**
   * `inDialog` is for a dialog's button, card or row. Elsewhere on one screen quick clicks all count, unless the first
   * began an attempt, as Export does.
   */
  isSecondClick(click: Click, screen: Screen, inDialog: boolean): boolean {
    const { attemptsBegun, loading } = this.tasks;
    const first = this.lastClick;
    if (first && squaredDistance(first, click) <= click.slack * click.slack) {
      const stayed = first.screen === screen;
      const soon = click.time - first.time < (stayed && loading ? LOADING_SECONDS : DOUBLE_SECONDS);
      if (soon && (first.inDialog || !stayed || attemptsBegun > first.attemptsBefore)) return true;
    }
    this.lastClick = { ...click, screen, inDialog, attemptsBefore: attemptsBegun };
    return false;
  }

  isSecondKey({ key, phase, time }: KeyStroke): boolean {
    if (phase === "up") return false;
    this.forgetClick();
    if (key !== this.waitingKey?.key || time - this.waitingKey.time > LOADING_SECONDS) this.waitingKey = null;
    return this.waitingKey !== null;
  }

  /** Two clicks with other input between them are no double click. */
  forgetClick(): void {
    this.lastClick = null;
  }

  /** This key has begun an attempt. It does not count again until a frame has shown what came of that. */
  ignoreUntilShown(stroke: KeyStroke): void {
    this.waitingKey = stroke;
  }

  frameShown(): void {
    if (!this.tasks.loading) this.waitingKey = null;
  }
}
