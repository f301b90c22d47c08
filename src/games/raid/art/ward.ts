import type { Point } from "../../../core/maths.ts";
import { colour } from "../../../stage/palette.ts";
import { type Brush, linePoints, type Pen, ringPoints } from "../../../stage/surface.ts";
import { plotOf } from "./glyph-buildings.ts";
import { type RaidLooks, TILE } from "./looks.ts";

// The shield round a warded hall, and the motes that flow to it from each wardstone.

type Ward = RaidLooks["ward"];

/** In pixels: the half axes of an oval that clears the hall's towers. */
const SHIELD = { across: 44, down: 42 };

/** The part of the line from a stone to the middle of an oval that lies outside the oval. */
function feed(stone: Point, middle: Point, across: number, down: number): Point[] {
  return linePoints(stone, middle).filter(({ x, y }) => Math.hypot((x - middle.x) / across, (y - middle.y) / down) > 1);
}

export function paintWard(brush: Brush, { width, height, to }: Ward): void {
  const middle = { x: (width * TILE) / 2, y: (height * TILE) / 2 - 6 };
  const { across, down } = SHIELD;
  const flow = Math.floor(brush.time * 24);
  const tip = { x: middle.x + to.x * TILE, y: middle.y + to.y * TILE - 20 };
  for (const [step, { x, y }] of feed(tip, middle, across, down).entries()) {
    if ((step - flow) % 12 !== 0) brush.dot(x, y, colour.magenta);
    else brush.fill(x - 1, y - 1, 3, 3, colour.pink);
  }
  brush.ring(middle.x, middle.y, across + 1, down + 1, colour.plum);
  brush.ring(middle.x, middle.y, across, down, colour.pink);
  brush.ring(middle.x, middle.y, across - 1, down - 1, colour.magenta);
  for (const { x, y } of ringPoints(across - 5, down - 5)) {
    if ((x + y) % 3 === 0) brush.dot(middle.x + x, middle.y + y, x + y < -across ? colour.white : colour.pink);
  }
}

/** A terminal has brackets for the shield, and only a few motes, so that the fight still shows. */
export function drawWard(pen: Pen, ward: Ward): void {
  const [{ scale }, { to }] = [pen, ward];
  const { left, columns, foot } = plotOf(pen, ward);
  const middle = { x: left + columns / 2, y: foot };
  const flow = Math.floor(pen.time * 2);
  const stone = { x: middle.x + to.x * scale.x, y: middle.y + to.y * scale.y };
  for (const [step, { x, y }] of feed(stone, middle, columns / 2 + 2, foot + 1).entries())
    if (step > scale.x && (step - flow) % 4 === 0) pen.label(x, y, "◆", colour.pink);
  for (let row = 0; row < foot; row++) {
    pen.text(left - 1, row, "(", colour.ink, colour.pink);
    pen.text(left + columns, row, ")", colour.ink, colour.pink);
  }
}
