import { range } from "../../../../core/lists.ts";
import { type Colour, colour, darker, lighter } from "../../../../stage/palette.ts";
import type { Thing } from "../../../../stage/scene.ts";
import type { Pen } from "../../../../stage/surface.ts";
import { type Ground, TILE } from "../../rules/land.ts";
import { countries, deep } from "../glyph-land.ts";
import type { Country, WarLooks } from "./looks.ts";
import { Tiles } from "./tiles.ts";

/** A pattern repeats along a row, and slides by a tile on the next. */
interface Texture {
  pattern: string;
  ink: Colour;
  paper: Colour;
  /** Where paper cannot be seen: the pattern and ink that have to tell it alone. */
  bare: [pattern: string, ink: Colour];
}

const { tan, bark, navy, ash, slate, silver, green } = colour;

// biome-ignore format: a table
const textures: Readonly<Record<Exclude<Ground, "open" | "woods"> | NonNullable<Country["ice"]>, Texture>> = {
  road: { pattern: " ", ink: tan, paper: lighter(bark), bare: [". ", ash] },
  river: { pattern: "~  ", ink: darker(colour.blue), paper: navy, bare: ["~", navy] },
  sea: { pattern: "≈    ", ink: deep(colour.blue), paper: darker(navy), bare: ["~ ", navy] },
  mountain: { pattern: "╱╲  ", ink: slate, paper: colour.ink, bare: ["╱╲  ", ash] },
  bridge: { pattern: "═", ink: tan, paper: lighter(bark), bare: ["═", colour.stone] },
  pass: { pattern: "· ", ink: colour.stone, paper: darker(ash), bare: [".", ash] },
  firm: { pattern: "-   ", ink: silver, paper: deep(colour.ice), bare: ["_", silver] },
  cracking: { pattern: "╳   ", ink: silver, paper: slate, bare: ["%_ _", silver] },
};

/** From a corner given in cells, since a patch is not at the world's origin. */
function writeTiles(pen: Pen, country: Country, left: number, top: number): void {
  const tiles = new Tiles(country);
  const { soil, tree, foliage } = countries[tiles.season];
  const [across, down] = [TILE * pen.scale.x, (TILE * pen.scale.y) / 2];
  const open: Texture = {
    pattern: " ",
    ink: soil,
    paper: tiles.season === "winter" ? deep(ash) : soil,
    bare: [" ", soil],
  };
  const woods: Texture = {
    pattern: pen.ascii ? '"' : tree,
    ink: foliage,
    paper: darker(open.paper),
    bare: ['" ', green],
  };
  for (const row of range(Math.round(tiles.rows * down))) {
    for (const column of range(Math.round(tiles.columns * across))) {
      const ground = tiles.at(Math.floor((column + 0.5) / across), Math.floor((row + 0.5) / down));
      const name = ground === "river" ? (country.ice ?? ground) : ground;
      const texture = name === "open" ? open : name === "woods" ? woods : textures[name];
      const [pattern, ink] = pen.fewColours ? texture.bare : [texture.pattern, texture.ink];
      const glyph = pattern.charAt((column + 2 * row) % pattern.length);
      pen.text(left + column, top + row, glyph, ink, pen.fewColours ? undefined : texture.paper);
    }
  }
}

export function writeCountry(pen: Pen, country: Thing<WarLooks, "country">): void {
  writeTiles(pen, country, 0, 0);
}

export function writePatch(pen: Pen, patch: Thing<WarLooks, "patch">): void {
  const { land } = patch;
  writeTiles(pen, patch, -(land[0]?.length ?? 0), -(land.length >> 1));
}
