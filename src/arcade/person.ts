import type { Match } from "../core/match.ts";
import { check } from "../core/schema.ts";
import type { Binding, Presenter } from "../games/ui.ts";
import type { KeyStroke } from "../stage/input.ts";
import type { Sitter } from "./drivers.ts";
import { KeyPad } from "./key-pad.ts";
import { bindingFor } from "./keymap.ts";
import type { Settings } from "./settings.ts";

/** One person at the controls: what they hold, what their keys mean, and the commands that come of it. */
export class Person implements Sitter {
  readonly pad = new KeyPad();
  bindings: Binding[] = [];
  /** What has been sent since the last tick. */
  private readonly commands: object[] = [];
  /** The first refusal since the last frame: a whole drag of them is told once. */
  private refusal: string | null = null;

  constructor(
    readonly seat: number,
    private readonly match: Match,
    private readonly presenter: () => Presenter,
  ) {}

  get hasSent(): boolean {
    return this.commands.length > 0;
  }

  /** All that a game stored at this moment has to include. */
  get waiting(): object[] {
    return [...this.commands, ...(this.presenter().heldBack?.() ?? [])];
  }

  /** Takes up the controls, with nothing held. */
  sit(bindings: Binding[], { latchedKeys, autoFire }: Settings): void {
    this.bindings = bindings;
    this.pad.stop();
    this.pad.latched = latchedKeys;
    this.pad.alwaysHeld = autoFire ? bindings.find(({ trigger }) => trigger)?.action : undefined;
  }

  /** Returns the action that the stroke stands for, if any. */
  key(stroke: KeyStroke): string | undefined {
    const binding = bindingFor(this.bindings, stroke);
    this.pad.stroke(binding?.action, stroke);
    const counts = stroke.phase !== "up" && (stroke.phase !== "repeat" || binding?.repeats);
    if (binding && counts) this.presenter().press?.(binding.action, stroke);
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
}
