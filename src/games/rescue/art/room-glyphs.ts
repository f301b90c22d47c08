import { at } from "../../../core/lists.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import type { Pen, Surface } from "../../../stage/surface.ts";
import { WALL } from "../rules/floor.ts";
import { type Decor, decor } from "./decor.ts";
import { terminalWood } from "./legend.ts";
import type { Look } from "./looks.ts";
import { depthIn } from "./patterns.ts";

/** Pixels make poor pictures without colour or without half blocks, so there everything is spelt in letters. */
export function isLettered(pen: Pen): boolean {
  return pen.ascii || pen.monochrome;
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

function floorAt({ rugs, flooring, quiet }: Decor, x: number, y: number, tile: number): Colour {
  const [column, row] = [Math.floor(x / tile), Math.floor(y / tile)];
  for (const rug of rugs) {
    const depth = depthIn(rug, (x + 0.5) / tile, (y + 0.5) / tile) * tile;
    if (depth >= 0) return depth < 1 ? rug.field : darker(darker(rug.field));
  }
  const laid = flooring === "planks" ? noise((x + 5 * (y >> 1)) >> 3, y >> 1) < 0.35 : (column + row) % 2 === 1;
  return quiet[laid ? 1 : 0];
}

export function drawRoom(pen: Pen, { theme, walls }: Look<"room">): void {
  const style = decor[theme];
  const tile = pen.scale.x;
  const columns = at(walls, 0).length;
  const isWall = (x: number, y: number): boolean =>
    (walls[Math.floor(y / tile)]?.[Math.floor(x / tile)] ?? WALL) === WALL;

  scan(pen, columns, walls.length, (x, y, column, row) => {
    const wall = walls[row]?.[column] === WALL;
    if (isLettered(pen)) {
      if (wall && y % 2 === 0) pen.text(x, y / 2, pen.ascii ? "#" : "▒", colour.steel, colour.night);
    } else if (theme !== "chart" && row === 0 && column > 0 && column < columns - 1) {
      pen.dot(x, y, y === tile - 1 ? terminalWood.b : darker(style.wall[x % 4 === 0 && y % 2 === 1 ? 1 : 0]));
    } else if (!wall) pen.dot(x, y, floorAt(style, x, y, tile));
    else if (!isWall(x, y - 1)) pen.dot(x, y, colour.steel);
    else if (!isWall(x, y + 1)) pen.dot(x, y, colour.dusk);
    else pen.dot(x, y, (x + 3 * (y & 2)) % 12 < 6 ? colour.slate : darker(colour.slate));
  });
}
