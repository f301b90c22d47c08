import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import { CENTRE, FIELD, type Season } from "../rules/setup.ts";
import { band, drawOrbits } from "./land.ts";
import type { ConquestLooks } from "./looks.ts";
import { features, height, inSight, offshore } from "./terrain.ts";

type Land = ConquestLooks["land"];
type Glyph = [text: string, ink: Colour];

interface Country {
  /** Shades that stay alike when a terminal has few colours. */
  soil: Colour[];
  trees: Glyph[];
  props: Glyph[];
  crop: Glyph;
  water: Colour;
}

// biome-ignore format: a table
const countries: Readonly<Record<Season, Country>> = {
  spring: {
    soil: [darker(colour.green), darker(colour.green), colour.green],
    trees: [["♣", colour.pink], ["♣", colour.leaf], ["♣", colour.pink]],
    props: [[",", colour.leaf], ['"', darker(colour.leaf)]],
    crop: ['"', colour.leaf],
    water: colour.teal,
  },
  summer: {
    soil: [colour.sand, colour.sand, lighter(colour.sand)],
    trees: [["♠", colour.pine], ["♣", colour.green]],
    props: [["☼", colour.orange], ['"', colour.olive]],
    crop: ["¥", colour.orange],
    water: colour.teal,
  },
  autumn: {
    soil: [darker(darker(colour.brown)), darker(colour.brown)],
    trees: [["♣", colour.orange], ["♣", colour.gold], ["♣", colour.rust]],
    props: [[",", colour.rust], ["'", colour.tan]],
    crop: ["≡", colour.tan],
    water: darker(colour.teal),
  },
  winter: {
    soil: [lighter(colour.silver), colour.white, colour.white],
    trees: [["♠", colour.teal], ["♠", colour.pine]],
    props: [[".", colour.steel], ["'", colour.steel]],
    crop: ["'", colour.steel],
    water: colour.ice,
  },
};

function eachCell(pen: Pen, visit: (column: number, row: number, x: number, y: number) => void): void {
  const { visible, scale } = pen;
  for (let row = visible.y / 2; row < (visible.y + visible.height) / 2; row++) {
    for (let column = visible.x; column < visible.x + visible.width; column++) {
      visit(column, row, (column + 0.5) / scale.x, (2 * row + 1) / scale.y);
    }
  }
}

function drawNight(pen: Pen, land: Land): void {
  eachCell(pen, (column, row, x, y) => {
    pen.paper(column, row, 1, 1, band([colour.ink, colour.night, darker(colour.plum)], height(land, x, y)));
    const star = noise(column, row, 3);
    if (star > 0.96) pen.text(column, row, star > 0.992 ? "+" : ".", star > 0.985 ? colour.cream : colour.steel);
  });
  drawOrbits(pen, 5, (x, y) => pen.label(x, y, "·", colour.tan));
  if (pen.monochrome || pen.ascii) return;
  const [x, y] = [CENTRE.x * pen.scale.x + 0.5, CENTRE.y * pen.scale.y];
  pen.disc(x, y, 68 * pen.scale.x, 62 * pen.scale.y, colour.sand);
  pen.disc(x - 0.5, y - 0.5, 60 * pen.scale.x, 56 * pen.scale.y, colour.cream);
}

export function writeLand(pen: Pen, land: Land): void {
  if (land.season === "night") {
    drawNight(pen, land);
    return;
  }
  const { soil, trees, props, crop, water } = countries[land.season];
  const { scale } = pen;
  eachCell(pen, (column, row, x, y) => {
    const wet = offshore(land, x, y) > -4;
    const shade = wet ? water : band(soil, height(land, x, y));
    const outside = x < 0 || y < 0 || x > FIELD.width || y > FIELD.height;
    pen.paper(column, row, 1, 1, outside ? colour.ink : shade);
    if (wet && !outside && noise(column, row) > 0.6) pen.text(column, row, "~", colour.aqua);
  });

  // Without colour, scenery could be mistaken for troops, so only its specks are kept.
  const plain = pen.monochrome;
  for (const { type, x, y, whim } of features(land, inSight(pen))) {
    if (x < 0 || y < 0 || x > FIELD.width || y > FIELD.height || (plain && type !== "prop")) continue;
    const [column, row] = [x * scale.x, (y * scale.y) / 2];
    const [width, rows] = [Math.round(60 * scale.x), Math.round(20 * scale.y)];
    if (type === "tree" || type === "prop") {
      const glyphs = type === "tree" ? trees : props;
      const [text, ink] = cycle(glyphs, whim * glyphs.length);
      pen.text(column, row, plain ? "." : pen.ascii && text > "~" ? "^" : text, ink);
      continue;
    }
    for (let line = 0; line < rows; line++) {
      const [left, top] = [column - width / 2 + (line % 2), row - rows / 2 + line + 0.5];
      if (type === "pond")
        pen.text(left, top, " ~  ".repeat(width).slice(line, line + width), lighter(colour.sky), water);
      else pen.text(left, top, (pen.ascii ? '"' : crop[0]).repeat(width), darker(crop[1]));
    }
  }
}
