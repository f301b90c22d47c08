import type { Settings } from "./settings.ts";

/** A gamepad at one moment, as a browser reports it. */
export interface GamepadReading {
  readonly index: number;
  readonly id: string;
  /** Empty if the browser does not know which button is which. */
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** Each control's sources in the standard layout, and its name for the player. They are bound in this order. */
export const controls = {
  up: { standard: ["axis 1 -", "button 12"], label: "Up" },
  down: { standard: ["axis 1 +", "button 13"], label: "Down" },
  left: { standard: ["axis 0 -", "button 14"], label: "Left" },
  right: { standard: ["axis 0 +", "button 15"], label: "Right" },
  a: { standard: ["button 0"], label: "A, to select and for the first action" },
  b: { standard: ["button 1"], label: "B, to go back and for the second action" },
  start: { standard: ["button 9"], label: "Start, to pause" },
  select: { standard: ["button 8"], label: "Select, for help" },
  x: { standard: ["button 2"], label: "X" },
  y: { standard: ["button 3"], label: "Y" },
  leftBumper: { standard: ["button 4"], label: "Left bumper" },
  rightBumper: { standard: ["button 5"], label: "Right bumper" },
  leftTrigger: { standard: ["button 6"], label: "Left trigger" },
  rightTrigger: { standard: ["button 7"], label: "Right trigger, to click" },
  pointUp: { standard: ["axis 3 -"], label: "Right stick up, to point" },
  pointDown: { standard: ["axis 3 +"], label: "Right stick down" },
  pointLeft: { standard: ["axis 2 -"], label: "Right stick left" },
  pointRight: { standard: ["axis 2 +"], label: "Right stick right" },
};

export type PadControl = keyof typeof controls;

/** Of a control's whole travel. */
export const PRESSED = 0.5;
/** A hat is a cross on one axis: eight steps clockwise from up, at -1, to 1. At rest it is beyond this. */
const HAT_REST = 1.1;
const hatWays = ["up", "right", "down", "left"];

/** How far a source is pushed, from 0 to 1. A source is `button 3`, `axis 0 -` or `hat 9 left`. */
export function pushOf({ axes, buttons }: GamepadReading, source: string): number {
  const [kind, index, way = ""] = source.split(" ");
  if (kind === "button") return buttons[Number(index)]?.pressed ? 1 : 0;
  const value = axes[Number(index)];
  if (value === undefined || value > HAT_REST) return 0;
  if (kind === "axis") return Math.max(0, way === "-" ? -value : value);
  const stepsAway = Math.abs(Math.round(3.5 * (value + 1)) - 2 * hatWays.indexOf(way));
  return stepsAway <= 1 || stepsAway === 7 ? 1 : 0;
}

/** Every source of a gamepad that is not pushed. An axis may rest at one end, as a trigger's does. */
export function idleSources(gamepad: GamepadReading): string[] {
  const ofAxes = gamepad.axes.flatMap((value, index) =>
    value > HAT_REST ? hatWays.map((way) => `hat ${index} ${way}`) : [`axis ${index} -`, `axis ${index} +`],
  );
  const sources = [...gamepad.buttons.map((_, index) => `button ${index}`), ...ofAxes];
  return sources.filter((source) => pushOf(gamepad, source) < PRESSED);
}

/** Neither the browser nor the player has said which button is which. */
export function isUnknown({ id, mapping }: GamepadReading, settings: Settings): boolean {
  return mapping === "" && !settings.gamepads?.[id];
}

/** How far a control is pushed, from 0 to 1. */
export function readControl(gamepad: GamepadReading, control: PadControl, settings: Settings): number {
  // The standard is a fair guess at the first stick and buttons. Further axes may be triggers, which rest at one end.
  if (isUnknown(gamepad, settings) && control.startsWith("point")) return 0;
  const own = settings.gamepads?.[gamepad.id];
  const sources = own ? (own[control] ?? []) : controls[control].standard;
  return Math.max(0, ...sources.map((source) => pushOf(gamepad, source)));
}
