import type { Arcade } from "../arcade/arcade.ts";
import type { Point } from "../core/maths.ts";

/** In seconds, like a keyboard's. */
const [REPEAT_DELAY, REPEAT_INTERVAL] = [0.35, 0.08];
/** Of a stick's whole travel. */
const DEAD_ZONE = 0.3;
/** The sine of 22.5 degrees, which gives the eight directions equal slices. */
const SLICE = 0.38;

/** The directions that a stick is pushed in; `y` is positive downwards. */
export function headingsOf({ x, y }: Point): string[] {
  const push = Math.hypot(x, y);
  if (push < DEAD_ZONE) return [];
  const along = (amount: number, less: string, more: string): string[] =>
    Math.abs(amount) < SLICE * push ? [] : [amount < 0 ? less : more];
  return [...along(x, "left", "right"), ...along(y, "up", "down")];
}

/** A key that a gamepad or a finger holds. With an `action`, it means that whatever the keys are bound to. */
export interface VirtualKey {
  key: string;
  action?: string;
  gamepad?: number;
}

/** Turns what a device holds, frame by frame, into presses, repeats and releases. */
export class VirtualKeys {
  private readonly held = new Map<string, VirtualKey & { due: number }>();

  constructor(private readonly arcade: Arcade) {}

  /** `keys` is by button. A button keeps the meaning that it had when it went down. */
  hold(keys: Map<string, VirtualKey>): void {
    const time = performance.now() / 1000;
    for (const [position, old] of this.held) {
      if (!keys.has(position)) {
        this.held.delete(position);
        this.arcade.key({ ...old, position, phase: "up", time });
      } else if (time >= old.due) {
        old.due = time + REPEAT_INTERVAL;
        this.arcade.key({ ...old, position, phase: "repeat", time });
      }
    }
    for (const [position, key] of keys) {
      if (this.held.has(position)) continue;
      this.held.set(position, { ...key, due: time + REPEAT_DELAY });
      this.arcade.key({ ...key, position, phase: "down", time });
    }
  }
}
