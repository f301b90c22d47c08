import { colour } from "../../../stage/palette.ts";
import { drawSketch, type Sketch } from "../../../stage/sketch.ts";
import type { Pen, Pose } from "../../../stage/surface.ts";
import { healthColour } from "./looks.ts";

// What all the terminal's looks share. A tile is two columns by one row, or twice that, or less in the overview.

export function isTiny(pen: Pen): boolean {
  return pen.scale.x < 2;
}

export function isLarge(pen: Pen): boolean {
  return pen.scale.x >= 4;
}

/** Stands a figure on top of row `foot`, counted from the thing's own cell. */
export function stand(pen: Pen, figure: Sketch, middle: number, foot: number, pose: Pose = {}): void {
  const cellTop = -(pen.visible.y & 1);
  drawSketch(pen, figure, Math.floor(middle) - (figure.width >> 1), cellTop + 2 * foot - figure.height, pose);
}

/** Its length tells the health without colour. */
export function healthBar(pen: Pen, column: number, row: number, columns: number, health: number): void {
  const full = Math.min(columns, Math.max(1, Math.round(columns * health)), health < 1 ? columns - 1 : columns);
  pen.text(column, row, "━".repeat(full) + "╌".repeat(columns - full), healthColour(health), colour.ink);
  if (health > 1) pen.text(column + columns, row, "+", colour.white, colour.ink);
}
