import { type Box, contains, type Point } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import { NO_DROP } from "../rules/ground.ts";
import { spellColours } from "./looks.ts";
import { type Field, fieldsOf, gapToEarth, type Land } from "./terrain.ts";

// The ground in a terminal. Sixteen colours have one green for grass and roofs, so buildings stand in dark yards.

type Cell = [glyph: string, ink: Colour, paper: Colour];

const GRASS = colour.green;
const EARTH = darker(colour.brown);

const crops: Record<Field["crop"], Cell> = {
  wheat: ['"', darker(colour.gold), darker(darker(colour.gold))],
  cabbages: ["•", colour.leaf, darker(colour.green)],
  flax: ["'", colour.lime, darker(colour.green)],
};

/** Calls back for each cell of a box of tiles, with the place in tiles of the cell's middle. */
export function eachCell(pen: Pen, box: Box, visit: (column: number, row: number, place: Point) => void): void {
  const { x: across, y: down } = pen.scale;
  for (let row = Math.floor((box.y * down) / 2); row < ((box.y + box.height) * down) / 2; row++) {
    for (let column = Math.floor(box.x * across); column < (box.x + box.width) * across; column++) {
      visit(column, row, { x: (column + 0.5) / across, y: (2 * row + 1) / down });
    }
  }
}

function turf({ spell }: Land, luck: number, monochrome: boolean): Cell {
  const paper = spell ? darker(darker(spellColours[spell])) : GRASS;
  if (luck > (monochrome ? 0.012 : 0.06)) return [" ", paper, paper];
  if (luck > 0.053 && !spell) return ["·", cycle([colour.white, colour.gold, colour.pink], luck * 9973), paper];
  return [cycle(['"', ",", "'", "."], luck * 997), spell ? spellColours[spell] : colour.leaf, paper];
}

export function land(pen: Pen, look: Land): void {
  const { visible, scale, monochrome } = pen;
  const fields = monochrome || look.spell ? [] : fieldsOf(look);
  const cellAt = (column: number, row: number, { x, y }: Point): Cell => {
    const luck = noise(column, row);
    if (x < 0 || y < 0 || x >= look.width || y >= look.height) {
      return [monochrome ? "░" : luck < 0.45 ? "▲" : " ", colour.green, colour.pine];
    }
    if (look.noDrop[Math.floor(y)]?.[Math.floor(x)] === NO_DROP) {
      return [monochrome && (column + row) % 2 === 0 ? "'" : " ", colour.red, colour.pine];
    }
    if (gapToEarth(look, x, y) < 0.35) return [luck < 0.1 && !monochrome ? "." : " ", colour.tan, EARTH];
    const field = fields.find((each) => contains(each, { x, y }));
    if (!field) return turf(look, luck, monochrome);
    // In the overview a bright field would pass for a building.
    const [plant, ink, paper] = crops[field.crop];
    return [field.crop === "wheat" || column % 2 === 0 ? plant : " ", ink, scale.x < 2 ? darker(GRASS) : paper];
  };
  const box = {
    x: visible.x / scale.x,
    y: visible.y / scale.y,
    width: pen.width / scale.x,
    height: pen.height / scale.y,
  };
  eachCell(pen, box, (column, row, place) => pen.text(column, row, ...cellAt(column, row, place)));
}
