import { type Box, contains, type Point } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import { NO_DROP } from "../rules/ground.ts";
import type { SpellKind } from "../rules/kinds.ts";
import { spellColours } from "./looks.ts";
import { type Field, fieldsOf, gapToEarth, type Land, swell } from "./terrain.ts";

// The ground in a terminal. It is dark, and black in sixteen colours, so that all that is bright is in the fight.

type Cell = [glyph: string, ink: Colour, paper: Colour];

const GRASS = colour.pine;
const EARTH = colour.bark;
const FOREST = darker(darker(colour.pine));
/** The line round the no-drop zone. */
const KERB = darker(darker(colour.rust));
/** In tiles: how far bare earth spreads beyond a yard or a lane. */
const VERGE = 0.35;

const crops: Record<Field["crop"], Cell> = {
  wheat: ['"', darker(colour.gold), darker(darker(colour.brown))],
  cabbages: ["•", colour.green, darker(colour.pine)],
  flax: ["'", colour.teal, darker(colour.pine)],
};

/** A spell's colour is stippled on these, since a solid sheet of it would drown the fight in sixteen colours. */
const enchanted: Record<SpellKind, Colour> = { rage: darker(darker(colour.plum)), heal: colour.ink };

/** Calls back for each cell of a box of tiles. */
export function eachCell(pen: Pen, box: Box, visit: (column: number, row: number) => void): void {
  const { x: across, y: down } = pen.scale;
  for (let row = Math.floor((box.y * down) / 2); row < ((box.y + box.height) * down) / 2; row++) {
    for (let column = Math.floor(box.x * across); column < (box.x + box.width) * across; column++) visit(column, row);
  }
}

/** Tufts and flowers grow in drifts. */
function turf({ x, y }: Point, luck: number, monochrome: boolean): Cell {
  const lushness = monochrome ? 0.012 : 0.015 + 0.4 * swell(x / 4, y / 3) ** 4;
  if (luck > lushness) return [" ", GRASS, GRASS];
  if (luck < 0.008) return ["·", darker(cycle([colour.white, colour.gold, colour.pink], luck * 9973)), GRASS];
  return [cycle(['"', ",", "'", "."], luck * 997), colour.green, GRASS];
}

/** Returns the function that says what is in a cell. */
function survey({ scale, monochrome, ascii }: Pen, look: Land): (column: number, row: number) => Cell {
  const { width, height, noDrop, spell } = look;
  const fields = monochrome || spell ? [] : fieldsOf(look);
  const smooth = !monochrome && !ascii;
  const pixel = { x: 1 / scale.x, y: 1 / scale.y };
  const isBarred = (x: number, y: number): boolean => noDrop[Math.floor(y)]?.[Math.floor(x)] === NO_DROP;
  const isKerb = (x: number, y: number): boolean =>
    [-pixel.x, pixel.x].some((east) => !isBarred(x + east, y - pixel.y) || !isBarred(x + east, y + pixel.y));

  return (column, row) => {
    const [x, y] = [(column + 0.5) * pixel.x, (2 * row + 1) * pixel.y];
    const [above, below] = [y - pixel.y / 2, y + pixel.y / 2];
    const luck = noise(column, row);
    if (x < 0 || y < 0 || x >= width || y >= height) {
      return [monochrome ? "░" : luck < 0.45 ? "▲" : " ", darker(colour.green), FOREST];
    }
    if (isBarred(x, y)) {
      if (!smooth) return [(column + row) % 2 === 0 ? "'" : " ", colour.red, EARTH];
      const [upper, lower] = [isKerb(x, above), isKerb(x, below)];
      return upper === lower ? [" ", KERB, upper ? KERB : EARTH] : [upper ? "▀" : "▄", KERB, EARTH];
    }
    const gap = gapToEarth(look, x, y) - VERGE;
    const onEdge = smooth && !spell && Math.abs(gap) < pixel.y;
    const upper = onEdge ? gapToEarth(look, x, above) < VERGE : gap < 0;
    const lower = onEdge ? gapToEarth(look, x, below) < VERGE : gap < 0;
    if (upper !== lower) return [upper ? "▀" : "▄", EARTH, GRASS];
    if (upper) return [luck < 0.14 && !monochrome ? cycle([".", "·"], luck * 997) : " ", colour.brown, EARTH];
    if (spell) return [smooth ? "░" : luck < 0.1 ? "'" : " ", spellColours[spell], enchanted[spell]];
    const field = fields.find((each) => contains(each, { x, y }));
    if (!field) return turf({ x, y }, luck, monochrome);
    const [plant, ink, paper] = crops[field.crop];
    // In the overview a dark field would pass for a yard.
    return [field.crop === "wheat" || column % 2 === 0 ? plant : " ", ink, scale.x < 2 ? GRASS : paper];
  };
}

/** The last land's cells, by row and column, so that a moving camera pays only for those that come into view. */
let surveyed: { key: string; cellAt: (column: number, row: number) => Cell; cells: Map<number, Cell> } | undefined;
const ROW = 4096;

export function land(pen: Pen, look: Land): void {
  const key = JSON.stringify([look, pen.scale, pen.monochrome, pen.ascii]);
  if (surveyed?.key !== key) surveyed = { key, cellAt: survey(pen, look), cells: new Map() };
  const { cellAt, cells } = surveyed;
  const { x: left, y, width, height } = pen.visible;
  const top = y >> 1;
  pen.paper(left, top, width, height / 2, GRASS);
  for (let row = top; row < top + height / 2; row++) {
    for (let column = left; column < left + width; column++) {
      let cell = cells.get(row * ROW + column);
      if (!cell) {
        cell = cellAt(column, row);
        cells.set(row * ROW + column, cell);
      }
      if (cell[0] !== " " || cell[2] !== GRASS) pen.text(column, row, cell[0], cell[1], cell[2]);
    }
  }
}
