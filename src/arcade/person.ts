import type { Match } from "../core/match.ts";
import { check } from "../core/schema.ts";
import type { Binding, Presenter } from "../games/ui.ts";
import { type KeyStroke, keyLabel } from "../stage/input.ts";
import type { Shortcut } from "../stage/screen.ts";
import type { Sitter } from "./drivers.ts";
import { inMenu, STOP } from "./halves.ts";
import { KeyPad } from "./key-pad.ts";
import { bindingFor, padOf } from "./keymap.ts";
import { type Device, everything } from "./party.ts";
import type { Settings } from "./settings.ts";

/** One person at the controls: what they hold, what their keys mean, and the commands that come of it. */
export class Person implements Sitter {
  readonly pad = new KeyPad();
  device = everything;
  bindings: Binding[] = [];
  /** What has been sent since the last tick. */
  private readonly commands: object[] = [];
  /** The first refusal since the last frame: a whole drag of them is told once. */
  private refusal: string | null = null;

  constructor(
    readonly seat: number,
    private readonly match: Match,
    readonly presenter: () => Presenter,
  ) {}

  get hasSent(): boolean {
    return this.commands.length > 0;
  }

  /** All that a game stored at this moment has to include. */
  get waiting(): object[] {
    return [...this.commands, ...(this.presenter().heldBack?.() ?? [])];
  }

  get hasHalf(): boolean {
    return this.device.keys === "left" || this.device.keys === "right";
  }

  /** The key bar for a row of cards that is theirs. */
  get menuHints(): Shortcut[] {
    const { keys, gamepad } = this.device;
    const key = (wanted: string): string =>
      keyLabel(this.bindings.find(({ action }) => inMenu(action) === wanted)?.keys[0] ?? "-");
    const [choose, take] = this.hasHalf
      ? [key("left") + key("right"), key(this.firstAction)]
      : ["←→", keys ? "Enter" : "A"];
    if (!keys && gamepad === undefined) return [{ keys: [], shown: "Click", label: "Take" }];
    return [
      { keys: [], shown: choose, label: "Choose" },
      { keys: [], shown: take, label: "Take" },
    ];
  }

  /** Takes up the controls, with nothing held. */
  sit(device: Device, bindings: Binding[], { latchedKeys, autoFire }: Settings): void {
    this.device = device;
    this.bindings = bindings;
    this.pad.stop();
    this.pad.latched = latchedKeys;
    this.pad.latchesTaps = this.hasHalf;
    this.pad.alwaysHeld = autoFire ? bindings.find(({ trigger }) => trigger)?.action : undefined;
  }

  owns(stroke: KeyStroke): boolean {
    const { keys, pointer = false, gamepad } = this.device;
    if (stroke.gamepad !== undefined) return gamepad === "any" || gamepad === stroke.gamepad;
    // An action that comes from no gamepad comes from a touch control.
    if (stroke.action !== undefined) return pointer;
    return this.hasHalf ? bindingFor(this.bindings, stroke) !== undefined : keys === "all";
  }

  /** What a stroke means on a row of cards, if it is theirs. A half's first button stands for Space. */
  menuKey(stroke: KeyStroke): string | undefined {
    if (!this.owns(stroke)) return undefined;
    const action = this.hasHalf ? bindingFor(this.bindings, stroke)?.action : undefined;
    return action === this.firstAction ? "space" : inMenu(action ?? stroke.key);
  }

  /** Returns the action that the stroke stands for, if any. */
  key(stroke: KeyStroke): string | undefined {
    const binding = bindingFor(this.bindings, stroke);
    this.pad.stroke(binding?.action, stroke);
    const counts = stroke.phase !== "up" && (stroke.phase !== "repeat" || binding?.repeats);
    if (counts && binding?.action === STOP) this.pad.stop();
    else if (counts && binding) this.presenter().press?.(binding.action, stroke);
    return binding?.action;
  }

  send(command: unknown): void {
    this.commands.push(check(this.match.rules.commandSchema, command, "command"));
  }

  takeCommands(): object[] {
    this.presenter().steer?.();
    this.pad.advance(1 / this.match.rules.ticksPerSecond);
    return this.commands.splice(0);
  }

  refuse(reason: string): void {
    this.refusal ??= reason;
  }

  takeRefusal(): string | null {
    const { refusal } = this;
    this.refusal = null;
    return refusal;
  }

  private get firstAction(): string {
    return padOf(this.bindings).buttons[0]?.action ?? "";
  }
}
