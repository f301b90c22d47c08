import { type Box, contains, type Point } from "../../../core/maths.ts";
import { noise, swell } from "../../../pixels/texture.ts";
import { Cache } from "../../../stage/cache.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import { NO_DROP } from "../rules/ground.ts";
import type { SpellKind } from "../rules/kinds.ts";
import { spellColours } from "./looks.ts";
import { type Field, fieldsOf, gapToEarth, isSown, type Land } from "./terrain.ts";

// The ground in a terminal. It is dark, and black in sixteen colours, so that all that is bright is in the fight.

type Cell = [glyph: string, ink: Colour, paper: Colour];
type Survey = (column: number, row: number) => Cell;

const GRASS = colour.pine;
const EARTH = colour.bark;
const FOREST = darker(darker(colour.pine));
/** The line round the no-drop zone. */
const KERB = darker(darker(colour.rust));
/** In tiles: how far bare earth spreads beyond a yard or a lane. */
const VERGE = 0.35;

const crops: Record<Field["crop"], [glyph: string, ink: Colour]> = {
  wheat: ['"', darker(colour.olive)],
  cabbages: ["•", colour.green],
  flax: ["'", colour.teal],
};

/** In sixteen colours a spell is stippled on these, since a solid sheet of it would drown the fight. */
const enchanted: Record<SpellKind, Colour> = {
  rage: darker(darker(colour.plum)),
  heal: FOREST,
  freeze: FOREST,
  quake: FOREST,
};

/** Calls back for each cell of a box of tiles. */
export function eachCell(pen: Pen, box: Box, visit: (column: number, row: number) => void): void {
  const { x: across, y: down } = pen.scale;
  for (let row = Math.floor((box.y * down) / 2); row < ((box.y + box.height) * down) / 2; row++) {
    for (let column = Math.floor(box.x * across); column < (box.x + box.width) * across; column++) visit(column, row);
  }
}

/** Tufts and flowers grow in drifts. */
function turf({ x, y }: Point, luck: number, monochrome: boolean): Cell {
  const isBare = monochrome ? luck > 0.012 : luck > 0.25 || luck > 0.015 + 0.4 * swell(x / 4, y / 3) ** 4;
  if (isBare) return [" ", GRASS, GRASS];
  if (luck < 0.008) return ["·", darker(cycle([colour.white, colour.gold, colour.pink], luck * 9973)), GRASS];
  return [cycle(['"', ",", "'", "."], luck * 997), colour.green, GRASS];
}

function survey({ scale, monochrome, fewColours, ascii }: Pen, look: Land): Survey {
  const { width, height, noDrop, spell } = look;
  const fields = monochrome || spell ? [] : fieldsOf(look);
  const smooth = !monochrome && !ascii;
  // A spell's tint would lift plain earth out of the black of sixteen colours.
  const earth = spell ? darker(darker(EARTH)) : EARTH;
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
      if (!smooth) return [(column + row) % 2 === 0 ? "'" : " ", darker(colour.crimson), EARTH];
      const [upper, lower] = [isKerb(x, above), isKerb(x, below)];
      return upper === lower ? [" ", KERB, upper ? KERB : EARTH] : [upper ? "▀" : "▄", KERB, EARTH];
    }
    const gap = gapToEarth(look, x, y) - VERGE;
    const onEdge = smooth && !spell && Math.abs(gap) < pixel.y / 2;
    const upper = onEdge ? gapToEarth(look, x, above) < VERGE : gap < 0;
    const lower = onEdge ? gapToEarth(look, x, below) < VERGE : gap < 0;
    if (upper !== lower) return [upper ? "▀" : "▄", EARTH, GRASS];
    if (upper) return [luck < 0.14 && !monochrome ? cycle([".", "·"], luck * 997) : " ", colour.brown, earth];
    if (spell && !fewColours) return [luck < 0.1 ? "'" : " ", spellColours[spell], darker(darker(spellColours[spell]))];
    if (spell) return [smooth ? "░" : luck < 0.1 ? "'" : " ", spellColours[spell], enchanted[spell]];
    const field = fields.find((each) => contains(each, { x, y }));
    if (!field || !isSown(field, x, y)) return turf({ x, y }, luck, monochrome);
    const [plant, ink] = crops[field.crop];
    const glyph = field.crop === "wheat" || column % 2 === 0 ? plant : " ";
    // In the overview everything is small, and scenery has to be fainter still.
    return [glyph, scale.x < 2 ? darker(ink) : ink, GRASS];
  };
}

/** Like cells side by side, which one write draws. */
interface Run {
  column: number;
  cell: Cell;
  text: string;
}

/** In columns. */
const STRIP = 8;

/** Bare grass is left out, since all the ground is laid in it first. */
function runsOf(cellAt: Survey, first: number, row: number): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (let column = first; column < first + STRIP; column++) {
    const cell = cellAt(column, row);
    if (cell[0] === " " && cell[2] === GRASS) {
      run = undefined;
    } else if (run?.cell[0] === cell[0] && run.cell[1] === cell[1] && run.cell[2] === cell[2]) {
      run.text += cell[0];
    } else {
      run = { column, cell, text: cell[0] };
      runs.push(run);
    }
  }
  return runs;
}

/** The last land, in strips, so that a moving camera pays only for those that come into view. */
const surveyed = new Cache<{ cellAt: Survey; strips: Cache<Run[], number> }>(1);
/** More columns than any terminal has. */
const STRIDE = 1 << 14;

export function land(pen: Pen, look: Land): void {
  const key = JSON.stringify([look, pen.scale, pen.monochrome, pen.fewColours, pen.ascii]);
  const { cellAt, strips } = surveyed.get(key, () => ({ cellAt: survey(pen, look), strips: new Cache(Infinity) }));
  const { x: left, y, width, height } = pen.visible;
  const top = Math.ceil(y / 2);
  pen.paper(left, top, width, height / 2, GRASS);
  for (let row = top; row < top + height / 2; row++) {
    for (let first = STRIP * Math.floor(left / STRIP); first < left + width; first += STRIP) {
      const runs = strips.get(row * STRIDE + first, () => runsOf(cellAt, first, row));
      for (const { column, cell, text } of runs) pen.text(column, row, text, cell[1], cell[2]);
    }
  }
}
