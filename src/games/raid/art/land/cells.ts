import { at } from "../../../../core/lists.ts";
import { type Box, contains } from "../../../../core/maths.ts";
import { noise, swell } from "../../../../pixels/texture.ts";
import { Cache } from "../../../../stage/cache.ts";
import { type Colour, colour, darker } from "../../../../stage/palette.ts";
import { cycle } from "../../../../stage/sprite.ts";
import { isLettered, type Pen } from "../../../../stage/surface.ts";
import { NO_DROP } from "../../rules/ground.ts";
import { isBarrier } from "../../rules/map.ts";
import { type Crop, climates } from "./climates.ts";
import { type Cover, type Land, terrainOf } from "./terrain.ts";

// The ground in a terminal. It is dark, and black in sixteen colours, so that all that is bright is in the fight.

type Cell = [glyph: string, ink: Colour, paper: Colour];
type Survey = (column: number, row: number) => Cell;

const deep = (shade: Colour): Colour => darker(darker(shade));

/** The line round the no-drop zone. */
const KERB = deep(colour.rust);

/** The glyphs of a cover or a crop, the share of its cells that has one, and their ink and paper. */
type Texture = [glyphs: string, share: number, ink: Colour, paper: Colour];

const textures: Record<Exclude<Cover, "grass" | "field" | "wood">, Texture> = {
  yard: [".·", 0.14, colour.brown, colour.bark],
  lane: [".·", 0.14, colour.brown, colour.bark],
  court: ["·", 0.08, colour.ash, darker(colour.night)],
  street: ["·", 0.4, colour.slate, darker(colour.dusk)],
  water: ["≈~", 0.5, colour.sky, colour.navy],
  bridge: ["║", 1, colour.tan, colour.bark],
  cliff: ["▲^▲", 0.8, colour.stone, deep(colour.ash)],
};

/** A crop with no paper grows on the grass. */
const crops: Record<Crop, [pattern: string, ink: Colour, paper?: Colour]> = {
  wheat: ['"', darker(colour.olive), deep(colour.brown)],
  cabbages: ["• ", colour.green, darker(colour.bark)],
  flax: ["'", colour.violet, darker(colour.bark)],
  pumpkins: ["•  ", deep(colour.orange), darker(colour.bark)],
  pasture: ["    •  ", darker(colour.steel)],
  orchard: ["♣ ", colour.green],
};

/** Calls back for each cell of a box of tiles. */
export function eachCell(pen: Pen, box: Box, visit: (column: number, row: number) => void): void {
  const { x: across, y: down } = pen.scale;
  for (let row = Math.floor((box.y * down) / 2); row < ((box.y + box.height) * down) / 2; row++) {
    for (let column = Math.floor(box.x * across); column < (box.x + box.width) * across; column++) visit(column, row);
  }
}

function survey(pen: Pen, look: Land): Survey {
  const { scale, monochrome, fewColours, ascii } = pen;
  const { plan, noDrop, glow, climate } = look;
  const { coverAt, fields } = terrainOf(look);
  const [grass, tufts] = climates[climate].turf;
  const pixel = { x: 1 / scale.x, y: 1 / scale.y };
  const isBarred = (x: number, y: number): boolean => (noDrop[Math.floor(y)]?.[Math.floor(x)] ?? NO_DROP) === NO_DROP;
  const isKerb = (x: number, y: number): boolean =>
    noDrop[Math.floor(y)]?.[Math.floor(x)] === NO_DROP &&
    [-pixel.x, pixel.x].some((east) => !isBarred(x + east, y - pixel.y) || !isBarred(x + east, y + pixel.y));

  const textureAt = (x: number, y: number, column: number): Texture => {
    // In the overview a row of cells spans two or three of tiles, and a lane along any of them has to show.
    const spanned = [0, -0.49, 0.49].map((step) => coverAt(Math.floor(x), Math.floor(y + 2 * step * pixel.y)));
    const cover = spanned.includes("lane") ? "lane" : at(spanned, 0);
    if (cover === "wood")
      return monochrome ? ["░", 1, tufts, grass] : [ascii ? "^" : "♣♠", 0.55, darker(tufts), deep(grass)];
    if (cover === "water" || cover === "cliff" || cover === "bridge") return textures[cover];
    if (monochrome) return [",", cover === "grass" ? 0.012 : 0, tufts, grass];
    // In sixteen colours a spell is stippled, since a solid sheet of it would drown the fight.
    if (glow !== null) return fewColours ? ["░", 1, glow, colour.ink] : ["'", 0.1, glow, deep(glow)];
    if (cover !== "grass" && cover !== "field") return textures[cover];
    const field = fields.find((each) => contains(each, { x, y }));
    if (!field) return [`",'.`, 0.015 + 0.4 * swell(x / 4, y / 3) ** 4, tufts, grass];
    // In the overview a patch of colour would pass for a building.
    const [pattern, ink, paper = grass] = crops[field.crop];
    return [
      cycle([...(ascii ? pattern.replace("♣", "%") : pattern)], column + Math.floor(y)),
      1,
      ink,
      scale.x < 2 && paper !== grass ? darker(grass) : paper,
    ];
  };

  return (column, row) => {
    const [x, y] = [(column + 0.5) * pixel.x, (2 * row + 1) * pixel.y];
    const [glyphs, share, ink, paper] = textureAt(x, y, column);
    const [upper, lower] = [isKerb(x, y - pixel.y / 2), isKerb(x, y + pixel.y / 2)];
    if ((upper || lower) && !isBarrier(plan[Math.floor(y)]?.[Math.floor(x)] ?? "")) {
      if (isLettered(pen)) return ["'", colour.crimson, paper];
      return upper === lower ? [" ", KERB, KERB] : [upper ? "▀" : "▄", KERB, paper];
    }
    const luck = noise(column, row);
    return [luck < share ? cycle([...glyphs], luck * 997) : " ", ink, paper];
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
function runsOf(cellAt: Survey, grass: Colour, first: number, row: number): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (let column = first; column < first + STRIP; column++) {
    const cell = cellAt(column, row);
    if (cell[0] === " " && cell[2] === grass) {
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
  const [grass] = climates[look.climate].turf;
  pen.paper(left, top, width, height / 2, grass);
  for (let row = top; row < top + height / 2; row++) {
    for (let first = STRIP * Math.floor(left / STRIP); first < left + width; first += STRIP) {
      const runs = strips.get(row * STRIDE + first, () => runsOf(cellAt, grass, first, row));
      for (const { column, cell, text } of runs) pen.text(column, row, text, cell[1], cell[2]);
    }
  }
}
