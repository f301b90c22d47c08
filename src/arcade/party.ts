import { range } from "../core/lists.ts";
import type { KeyStroke } from "../stage/input.ts";
import type { Half } from "./halves.ts";
import type { Platform } from "./platform.ts";

/** What one person plays with: the keyboard, or a gamepad by the browser's count. Null is a gamepad that has yet to come. */
export type Controller = "keyboard" | number | null;

/** One person's share of the machine's input. */
export interface Device {
  name: string;
  keys?: "all" | Half;
  /** The mouse, or the touch screen. */
  pointer?: boolean;
  gamepad?: number | "any" | null;
}

/** What a gamepad's Y is in a menu. */
export const JOIN = "join";

/** The keyboard has two halves. Where nobody walks, it and the pointer count as the two, unless it is split. */
export const KEYBOARD_SEATS = 2;

export const everything: Device = { name: "Any controls", keys: "all", pointer: true, gamepad: "any" };
const halves: Device[] = [
  { name: "Left keys", keys: "left", pointer: true },
  { name: "Right keys", keys: "right" },
];
const mouseAndKeys: Device[] = [
  { name: "Mouse", pointer: true },
  { name: "Keyboard", keys: "all" },
];

export function controllerName(controller: Controller): string {
  return controller === "keyboard" ? "Keyboard" : controller === null ? "No gamepad" : `Gamepad ${controller + 1}`;
}

/** The people at this machine, in the order of their seats, and what each plays with. */
export class Party {
  controllers: Controller[] = ["keyboard"];
  /** Whether the keyboard reports releases; undefined until a key has been pressed. */
  hearsReleases: boolean | undefined;
  /** Two at the keyboard take a half each even where nobody walks, and so need no mouse. */
  splitsKeys = false;

  constructor(private readonly platform: Platform) {}

  get size(): number {
    return this.controllers.length;
  }

  /** How many people the machine could ever seat. */
  get room(): number {
    return this.platform.gamepads ? Infinity : KEYBOARD_SEATS;
  }

  get sharesKeyboard(): boolean {
    return this.controllers.filter((each) => each === "keyboard").length > 1;
  }

  /** The first seat whose gamepad is not plugged in, or -1. */
  get unplugged(): number {
    const pads: Controller[] = this.pads;
    return this.size > 1 ? this.controllers.findIndex((each) => each !== "keyboard" && !pads.includes(each)) : -1;
  }

  /** Is told of every stroke. Somebody alone plays with whatever they last touched. */
  hear({ key, gamepad, action, phase }: KeyStroke): void {
    if (gamepad === undefined && action === undefined) this.hearsReleases ||= phase !== "tap";
    if (this.size === 1 && phase === "down" && key !== JOIN) this.controllers = [gamepad ?? "keyboard"];
  }

  /** For a game that says how many play it. Gamepads are handed out first, from the last seat. */
  seat(count: number): void {
    if (count === this.size) return;
    if (count < this.size) {
      this.controllers = this.controllers.slice(0, Math.max(1, count));
      return;
    }
    const pads = this.pads.slice(0, count);
    const others = range(count - pads.length).map((index) => (index < KEYBOARD_SEATS ? "keyboard" : null));
    this.controllers = [...others, ...pads];
  }

  /** What a seat could play with: its own, and whatever is free. */
  choicesFor(seat: number): Controller[] {
    const others = this.controllers.toSpliced(seat, 1);
    const hasKeys = others.filter((each) => each === "keyboard").length < KEYBOARD_SEATS;
    const pads = this.pads.filter((pad) => !others.includes(pad));
    return [
      ...new Set([...(hasKeys ? ["keyboard" as const] : []), ...pads, ...this.controllers.slice(seat, seat + 1)]),
    ];
  }

  /** A gamepad that nobody has takes the place of one that is missing. Returns whether it did. */
  adopt(gamepad: number): boolean {
    const { unplugged, controllers } = this;
    if (unplugged < 0 || controllers.includes(gamepad)) return false;
    this.controllers = controllers.with(unplugged, gamepad);
    return true;
  }

  /** By seat. `walks` is for a game that is steered with held keys. */
  devices(walks: boolean): Device[] {
    if (this.size === 1) return [everything];
    const hasKeyboard = this.controllers.includes("keyboard");
    const whole: Device = { name: "Keyboard", keys: "all", pointer: true };
    const shares = this.sharesKeyboard ? [...(walks || this.splitsKeys ? halves : mouseAndKeys)] : [whole];
    return this.controllers.map((each, seat): Device => {
      if (each === "keyboard") return shares.shift() ?? whole;
      return { name: controllerName(each), gamepad: each, pointer: !hasKeyboard && seat === 0 };
    });
  }

  private get pads(): number[] {
    return this.platform.gamepads?.().map(({ index }) => index) ?? [];
  }
}
