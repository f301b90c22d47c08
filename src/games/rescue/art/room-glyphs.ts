import { at } from "../../../core/lists.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import { isLettered, type Pen, type Surface } from "../../../stage/surface.ts";
import { WALL } from "../rules/floor.ts";
import { PIT } from "../rules/haunt/house.ts";
import { type Decor, decorOf, SLICK } from "./decor.ts";
import { DETAILED, TILE } from "./figure.ts";
import { type HangingKind, hangings } from "./figures/hangings.ts";
import { deep } from "./legend.ts";
import type { Look } from "./looks.ts";
import { depthIn } from "./patterns.ts";

export function spelt<T>(lettered: (pen: Pen, thing: T) => void, draw: typeof lettered): typeof lettered {
  return (pen, thing) => (isLettered(pen) ? lettered : draw)(pen, thing);
}

/** Visits each pixel of a world that is on screen, with the column and row of the tile under its middle. */
export function scan(
  surface: Surface,
  columns: number,
  rows: number,
  visit: (x: number, y: number, column: number, row: number) => void,
): void {
  const { visible, scale } = surface;
  const right = Math.min(visible.x + visible.width, Math.floor(columns * scale.x));
  const bottom = Math.min(visible.y + visible.height, Math.floor(rows * scale.y));
  for (let y = Math.max(0, visible.y); y < bottom; y++) {
    const row = Math.floor((y + 0.5) / scale.y);
    for (let x = Math.max(0, visible.x); x < right; x++) visit(x, y, Math.floor((x + 0.5) / scale.x), row);
  }
}

/** A large map from far off. */
export function drawChart(surface: Surface, { walls }: Look<"room">): void {
  scan(surface, at(walls, 0).length, walls.length, (x, y, column, row) => {
    surface.dot(x, y, walls[row]?.[column] === WALL ? colour.slate : colour.night);
  });
}

/** Whether a place on the floor, in tiles, is in the light of a window or a fire. */
function isLit(style: Decor, x: number, y: number): boolean {
  return style.hangings.some(([kind, at]) => {
    if (kind === "hearth") return (x - at) ** 2 + 2 * (y - 1) ** 2 < 4;
    const across = x - at + 0.75 - Math.floor(2 * y - 3) / 4;
    return kind === "window" && y > 1.5 && across > 0 && across < 1.75 && Math.abs(across - 0.875) > 0.125;
  });
}

/** A few joints are enough to say what a floor is made of. Their colours still show as grey among 16. */
function jointAt(flooring: Decor["flooring"], x: number, row: number): [glyph: string, ink: Colour] | undefined {
  if (flooring === "checks") return x % 8 === 0 && row % 4 === 1 ? ["┼", darker(colour.slate)] : undefined;
  if (flooring === "cobbles") return noise(x, row) < 0.035 ? ["∘", darker(colour.ash)] : undefined;
  const along = x + 5 * row;
  if (along % 8 > 4 || noise(along >> 3, row) > 0.13) return undefined;
  return [along % 8 === 3 ? "┴" : "─", flooring === "flags" ? darker(colour.slate) : deep(colour.tan)];
}

function drawFloor(pen: Pen, style: Decor, x: number, y: number): void {
  const { rugs, quiet, flooring } = style;
  const tile = pen.scale.x;
  const [across, down] = [(x + 0.5) / tile, (y + 0.5) / tile];
  // A glyph takes a whole cell, so it goes on once both of the cell's pixels are there.
  const lower = y % 2 === 1;
  for (const rug of rugs) {
    const depth = depthIn(rug, across, down) * tile;
    if (depth < 0) continue;
    pen.dot(x, y, depth < 1 ? rug.quiet[1] : rug.quiet[0]);
    if (depth > 3 && y % 4 === 1 && (x + y) % 8 === 1) pen.label(x, y, "◇", deep(colour.steel));
    return;
  }
  // The lab shows its tiles, and no light that could be taken for a marking.
  if (flooring === "grid") {
    pen.dot(x, y, (Math.floor(across) + Math.floor(down)) % 2 === 1 ? quiet.shade : quiet.floor);
    return;
  }
  const lit = down < 3 && isLit(style, across, down);
  pen.dot(x, y, lit ? quiet.light : down > 1 && down < 1.5 ? quiet.shade : quiet.floor);
  const joint = lower && down > 3 && jointAt(flooring, x, y >> 1);
  if (joint) pen.label(x, y, ...joint);
}

/** A small hanging that keeps still is drawn once with the room, and not again in every frame. */
export function isPartOfWall(pen: Pen, kind: HangingKind): boolean {
  return !isLettered(pen) && pen.scale.x < DETAILED && kind !== "hearth" && kind !== "torch";
}

export function drawRoom(pen: Pen, { theme, walls, bare }: Look<"room">): void {
  const style = decorOf(theme, walls, bare);
  const tile = pen.scale.x;
  const columns = at(walls, 0).length;
  const indoors = theme !== "chart";
  const letterAt = (x: number, y: number): string => walls[Math.floor(y / tile)]?.[Math.floor(x / tile)] ?? WALL;
  const isWall = (x: number, y: number): boolean => letterAt(x, y) === WALL;
  const isBack = (column: number, row: number): boolean => indoors && row === 0 && column > 0 && column < columns - 1;
  const nearFloor = (x: number, y: number, by: number): boolean =>
    !isWall(x - by, y - by) || !isWall(x + by, y - by) || !isWall(x - by, y + by) || !isWall(x + by, y + by);

  scan(pen, columns, walls.length, (x, y, column, row) => {
    const letter = walls[row]?.[column];
    const wall = letter === WALL;
    if (isLettered(pen)) {
      if (wall && y % 2 === 0) pen.text(x, y / 2, pen.ascii ? "#" : "▒", colour.steel, colour.night);
      else if (letter === PIT) pen.label(x, y, letterAt(x, y - 2) === PIT ? "X" : "V", colour.steel);
      else if (letter === SLICK && (x + (y >> 1)) % 2 === 0) pen.label(x, y, "~", colour.sky);
    } else if (isBack(column, row)) {
      // The skirting is a glyph where it can be, so that whatever is sketched over it keeps the wall for paper.
      pen.dot(x, y, y === tile - 1 && y % 2 === 0 ? darker(colour.slate) : style.quiet.wall);
      if (y === tile - 1 && y % 2 === 1) pen.label(x, y, "▁", colour.slate);
    } else if (letter === PIT) {
      const rim = [letterAt(x - 1, y), letterAt(x + 1, y), letterAt(x, y + 1)].some((other) => other !== PIT);
      pen.dot(x, y, letterAt(x, y - 1) !== PIT ? colour.stone : rim ? darker(colour.ash) : colour.ink);
      // Where the floor is black too, a pit needs a pattern.
      if (pen.fewColours && y % 2 === 1 && !rim && letterAt(x, y - 1) === PIT) pen.label(x, y, "╳", colour.slate);
    } else if (letter === SLICK) {
      pen.dot(x, y, darker(colour.navy));
      if (y % 2 === 1 && (x + y) % 4 === 0) pen.label(x, y, "≈", colour.sky);
    } else if (!wall) drawFloor(pen, style, x, y);
    // The lab's maze must be plain at a glance; a room's walls fade away from its floor.
    else if (style.flooring === "grid") pen.dot(x, y, isWall(x, y + 1) ? colour.slate : darker(colour.slate));
    else if (nearFloor(x, Math.max(y, tile), 1)) pen.dot(x, y, colour.slate);
    else pen.dot(x, y, nearFloor(x, Math.max(y, tile), (tile + 1) >> 1) ? darker(colour.slate) : colour.night);
  });
  for (const [kind, x] of style.hangings)
    if (isPartOfWall(pen, kind)) hangings[kind].stand(pen, 0, {}, x * TILE, TILE / 2);
}
