import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, text } from "../../stage/widget.ts";
import type { App } from "../app.ts";
import { controls, type GamepadReading, idleSources, PRESSED, pushOf } from "../gamepad-layout.ts";
import { backKey } from "./dialogs.ts";

const steps = Object.entries(controls);
/** Without the directions and A, the gamepad could not come back to this screen. */
const NEEDED_STEPS = 5;
/** Time for a stick or a trigger to spring back, before its place is taken for its rest. */
const SETTLE_SECONDS = 0.2;

/** Asks for each control of a gamepad in turn. The first gamepad to answer is the one that is bound. */
export class GamepadScreen implements Screen {
  private readonly layout: Record<string, string[]> = {};
  private chosen: Pick<GamepadReading, "index" | "id"> | null = null;
  private step = 0;
  private settling = SETTLE_SECONDS;
  /** By gamepad: what was at rest when this step began. */
  private readonly idle = new Map<number, string[]>();
  /** The answer to this step. It counts once it is let go, or it would also answer the next. */
  private pushed: string | undefined;

  constructor(private readonly app: App) {}

  page(): Page {
    const { app, step } = this;
    const optional = step >= NEEDED_STEPS;
    const asking = [
      text(`Press, and let go: ${steps[step]?.[1].label}`, colour.white),
      text(`${step + 1} of ${steps.length}. ${optional ? "If there is none, press A to skip it." : ""}`, colour.steel),
    ];
    const widgets = [
      ...(this.gamepads.length > 0 ? asking : [text("Connect a gamepad, and press one of its buttons.", colour.white)]),
      gap,
      group(
        ...(optional ? [button("Skip", "s", () => this.next())] : []),
        button("Reset", "r", () => this.reset()),
        button("Cancel", "escape", () => app.back()),
      ),
    ];
    return {
      panel: { title: "Gamepad", widgets, focus: optional ? "Skip" : "Cancel" },
      readsGamepads: true,
      keys: [backKey(app, "Cancel")],
    };
  }

  advance(seconds: number): void {
    this.settling -= seconds;
    if (this.settling <= 0) for (const gamepad of this.gamepads) this.watch(gamepad);
  }

  private get gamepads(): GamepadReading[] {
    const all = this.app.platform.gamepads?.() ?? [];
    return all.filter(({ index }) => index === (this.chosen?.index ?? index));
  }

  private watch(gamepad: GamepadReading): void {
    const { index, id } = gamepad;
    if (this.pushed) {
      if (index === this.chosen?.index && pushOf(gamepad, this.pushed) < PRESSED) this.answer(this.pushed);
      return;
    }
    // A button that was still down when the step began can answer it too, once it has come up.
    const idleButtons = idleSources(gamepad).filter((source) => source.startsWith("button"));
    const idle = [...new Set([...(this.idle.get(index) ?? idleSources(gamepad)), ...idleButtons])];
    this.idle.set(index, idle);
    this.pushed = idle.find((source) => pushOf(gamepad, source) > PRESSED);
    if (this.pushed) this.chosen = { index, id };
  }

  private answer(source: string): void {
    const [control = ""] = steps[this.step] ?? [];
    this.pushed = undefined;
    if (!Object.values(this.layout).flat().includes(source)) {
      this.layout[control] = [source];
      this.next();
    } else if (this.layout.a?.includes(source)) {
      this.next();
    } else {
      this.app.notify("That one is taken. Press another.");
    }
  }

  private next(): void {
    const { app, chosen } = this;
    this.step++;
    this.settling = SETTLE_SECONDS;
    this.pushed = undefined;
    this.idle.clear();
    if (this.step < steps.length || !chosen) return;
    app.configure({ gamepads: { ...app.settings.gamepads, [chosen.id]: this.layout } });
    app.close(this);
    app.notify("The gamepad is ready.");
  }

  private reset(): void {
    const { app } = this;
    const connected = this.gamepads.map(({ id }) => id);
    const others = Object.entries(app.settings.gamepads ?? {}).filter(([id]) => !connected.includes(id));
    app.configure({ gamepads: Object.fromEntries(others) });
    app.close(this);
    app.notify("The gamepad has the browser's own layout.");
  }
}
