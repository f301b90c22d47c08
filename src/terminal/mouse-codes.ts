import type { Point } from "../core/maths.ts";
import type { Pointer } from "../stage/input.ts";
import type { Token } from "./sequences.ts";

/** In cells, from 0. */
export type Mouse = Point & Pick<Pointer, "phase" | "button" | "turn">;

/** X10 adds this to each of its numbers, to make them printable. urxvt still adds it to the button's. */
const OFFSET = 32;
const [LEFT, RIGHT, NONE, WHEEL_UP, WHEEL_DOWN] = [0, 2, 3, 64, 65];
const MOTION = 32;
/** Shift, Alt and Ctrl. */
const MODIFIERS = 4 | 8 | 16;

/** Reads mouse reports in the SGR, urxvt and X10 encodings. */
export class MouseDecoder {
  /** The older encodings do not say which button was released. */
  private held: Mouse["button"] = null;

  decode(token: Token): Mouse | undefined {
    if (token.type === "x10") return this.report(token.bytes.map((byte) => byte - OFFSET));
    if (token.type !== "csi") return undefined;
    const [, sgr, code, column, row, final] = /^(<?)(\d+);(\d+);(\d+)([Mm])$/.exec(token.body + token.final) ?? [];
    if (!final || (!sgr && final === "m")) return undefined;
    return this.report([Number(code) - (sgr ? 0 : OFFSET), Number(column), Number(row)], final === "m");
  }

  private report([code = 0, column = 0, row = 0]: number[], released = false): Mouse | undefined {
    // X10 sends a zero byte for a place that it cannot count to.
    if (code < 0 || code > 255 || column < 1 || row < 1) return undefined;
    const place = { x: column - 1, y: row - 1 };
    const which = code & ~(MOTION | MODIFIERS);
    if (which === WHEEL_UP || which === WHEEL_DOWN) {
      const turn = which === WHEEL_UP ? 1 : -1;
      return released || code & MOTION ? undefined : { ...place, phase: "wheel", button: null, turn };
    }
    if (which !== LEFT && which !== RIGHT && which !== NONE) return undefined;
    const named = which === NONE ? null : which === LEFT ? "left" : "right";
    if (code & MOTION) return { ...place, phase: "move", button: named };
    const pressed = named !== null && !released;
    const button = named ?? this.held;
    this.held = pressed ? named : null;
    return button ? { ...place, phase: pressed ? "down" : "up", button } : undefined;
  }
}
