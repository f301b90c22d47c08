import { type Point, squaredDistance } from "../core/maths.ts";
import type { KeyStroke } from "../stage/input.ts";
import type { Screen } from "../stage/screen.ts";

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
  private lastClick: (Click & { screen: Screen; onButton: boolean }) | null = null;
  /** The press that asked for something which has not been shown yet. */
  private unanswered: KeyStroke | null = null;

  /** `onButton` is for a dialog's button, card or row. Quick clicks elsewhere on one screen all count. */
  isSecondClick(click: Click, screen: Screen, onButton: boolean, loading: boolean): boolean {
    const first = this.lastClick;
    if (first && squaredDistance(first, click) <= click.slack * click.slack) {
      const stayed = first.screen === screen;
      const soon = click.time - first.time < (stayed && loading ? LOADING_SECONDS : DOUBLE_SECONDS);
      if (soon && (first.onButton || !stayed)) return true;
    }
    this.lastClick = { ...click, screen, onButton };
    return false;
  }

  isSecondKey({ key, phase, time }: KeyStroke): boolean {
    if (phase === "up") return false;
    this.forgetClick();
    if (key !== this.unanswered?.key || time - this.unanswered.time > LOADING_SECONDS) this.unanswered = null;
    return this.unanswered !== null;
  }

  /** Two clicks with other input between them are no double click. */
  forgetClick(): void {
    this.lastClick = null;
  }

  awaitAnswer(stroke: KeyStroke): void {
    this.unanswered = stroke;
  }

  /** The player can see all that they have asked for. */
  answered(): void {
    this.unanswered = null;
  }
}
