import type { Point } from "../core/maths.ts";

export interface KeyStroke {
  /** A character in lower case, or a name: `space`, `enter`, `escape`, `left`, `pagedown`, `ctrl+z` and so on. */
  key: string;
  /** The key in that place on a QWERTY keyboard, where the front end can tell. */
  position?: string;
  /** From a touch control or a gamepad: the action that it stands for, whatever the keys are bound to. */
  action?: string;
  /** Which gamepad it came from, if any, by the browser's count. */
  gamepad?: number;
  /** What it types, if anything. */
  text?: string;
  shift?: boolean;
  /** `tap` is a press whose release will never be reported, as in most terminals; it may also be a repeat. */
  phase: "down" | "repeat" | "up" | "tap";
  /** Seconds, on the front end's clock. */
  time: number;
}

/** The pointer over a scene, in world units. */
export interface Pointer extends Point {
  phase: "down" | "move" | "up" | "wheel";
  /** The button that is down, or was until now; null while hovering. */
  button: "left" | "right" | null;
  /** With `up`: the system took the pointer away, so whatever it began is dropped. */
  cancelled?: boolean;
  /** For the wheel: 1 is up, -1 down. */
  turn?: number;
  /** How far off the pointer may be: half a cell in a terminal, a fingertip on a touch screen. */
  slack: number;
}

/** One of the eight ways, or none. `y` is positive downwards. */
export interface Heading {
  readonly x: -1 | 0 | 1;
  readonly y: -1 | 0 | 1;
}

/** By the name of an arrow key, which is also that of the action that walks that way. */
export const headings: Readonly<Record<string, Heading>> = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

/** What the player is holding down, whatever the device. */
export interface Pad extends Heading {
  /** A terminal cannot yet tell whether the key is still down: move, but barely. */
  readonly creep: boolean;
  holds(action: string): boolean;
}

/** The symbols that screens have uses for. */
const SHORTCUT_SYMBOLS = "-+=[]<>,.?";

/**
 * The key that a typed symbol counts as. `place` is the key in that place on QWERTY; leave it out for a symbol made with
 * AltGr or Option. A Russian keyboard has no Latin letters, and AZERTY's digits need Shift: both go by their place.
 */
export function keyOf(symbol: string, place: string | undefined, shift: boolean): string {
  const foreign = /[\p{L}\p{M}]/u.test(symbol) && !/\p{Script=Latin}/u.test(symbol);
  const onDigit = /^\d$/.test(place ?? "") && !shift && !SHORTCUT_SYMBOLS.includes(symbol) && !/\d/.test(symbol);
  return place && (foreign || onDigit) ? place : symbol.toLowerCase();
}

const keyLabels: Readonly<Record<string, string>> = {
  left: "←",
  right: "→",
  up: "↑",
  down: "↓",
  escape: "Esc",
  pagedown: "PgDn",
  pageup: "PgUp",
  delete: "Del",
};

export function keyLabel(key: string): string {
  if (key.length === 1) return key.toUpperCase();
  return keyLabels[key] ?? key.replace(/(^|\+)./g, (start) => start.toUpperCase());
}
