import { contains } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import { isLettered, type Pen } from "../../../stage/surface.ts";
import { CENTRE, FIELD, type Season } from "../rules/setup.ts";
import { band, drawOrbits } from "./land.ts";
import type { ConquestLooks } from "./looks.ts";
import { features, height, inSight, offshore } from "./terrain.ts";

const WHOLE_FIELD = { x: 0, y: 0, ...FIELD };

type Land = ConquestLooks["land"];

/** A terminal's land is dark in every season, and its scenery barely lighter, so that only the battle stands out. */
interface Country {
  soil: Colour;
  tree: string;
  foliage: Colour;
}

export const deep = (shade: Colour): Colour => darker(darker(shade));

export const countries: Readonly<Record<Season, Country>> = {
  spring: { soil: darker(colour.pine), tree: "♣", foliage: deep(colour.leaf) },
  summer: { soil: deep(colour.pine), tree: "♠", foliage: darker(colour.green) },
  autumn: { soil: darker(colour.bark), tree: "♣", foliage: deep(colour.rust) },
  winter: { soil: colour.dusk, tree: "♠", foliage: colour.slate },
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
  if (isLettered(pen)) return;
  const [x, y] = [CENTRE.x * pen.scale.x + 0.5, CENTRE.y * pen.scale.y];
  pen.disc(x, y, 68 * pen.scale.x, 62 * pen.scale.y, colour.sand);
  pen.disc(x - 0.5, y - 0.5, 60 * pen.scale.x, 56 * pen.scale.y, colour.cream);
}

export function writeLand(pen: Pen, land: Land): void {
  if (land.season === "night") {
    drawNight(pen, land);
    return;
  }
  // With few colours there are no quiet ones.
  if (pen.fewColours) return;
  const { soil, tree, foliage } = countries[land.season];
  eachCell(pen, (column, row, x, y) => {
    if (contains(WHOLE_FIELD, { x, y }))
      pen.paper(column, row, 1, 1, offshore(land, x, y) > -4 ? deep(colour.teal) : soil);
  });
  for (const { type, x, y, whim } of features(land, inSight(pen))) {
    if (!contains(WHOLE_FIELD, { x, y })) continue;
    const glyph = type === "tree" && whim < 0.5 && !pen.ascii ? tree : type === "prop" ? "," : "";
    pen.text(x * pen.scale.x, (y * pen.scale.y) / 2, glyph, foliage);
  }
}
