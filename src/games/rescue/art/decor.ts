import type { Box, Size } from "../../../core/maths.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import { type Floor, WALL, widthOf } from "../rules/floor.ts";
import type { Theme } from "../rules/kinds.ts";
import type { HangingKind } from "./figures/hangings.ts";
import { deep } from "./legend.ts";

export interface Rug extends Box {
  field: Colour;
  trim: Colour;
  /** Its field and its edge in a terminal. */
  quiet: [Colour, Colour];
  round?: true;
}

/** The tiles that a room is made to fit. */
export const ROOM: Size = { width: 20, height: 11 };
/** Tiles that a hanging keeps from the next, and from the middle of a doorway. */
const ELBOW_ROOM = 1.45;

/** How a room is done up. Places are in the tiles of a ROOM. */
export interface Decor {
  flooring: "planks" | "checks" | "parquet" | "flags" | "cobbles" | "grid";
  /** The floor's colour, its second colour, and that of its joints. */
  floor: [Colour, Colour, Colour];
  /** In a terminal: dark and all but flat, so that four pixels of anything stand out. */
  quiet: { floor: Colour; shade: Colour; light: Colour; wall: Colour };
  paper: "stripes" | "diamonds" | "tiles" | "stone";
  /** The wall's colour, and that of its pattern. */
  wall: [Colour, Colour];
  /** Specks of whatever has been dropped on the floor. */
  litter: Colour[];
  rugs: Rug[];
  hangings: [kind: HangingKind, x: number][];
}

const { ash, bark, blue, brown, cream, crimson, dusk, gold, green, ink, leaf, navy, night, pine, pink, plum } = colour;
const { red, sand, silver, sky, slate, steel, stone, tan, teal, violet, white, wine } = colour;

const lab: Decor = {
  flooring: "grid",
  floor: [night, night, dusk],
  quiet: { floor: night, shade: darker(night), light: dusk, wall: dusk },
  paper: "tiles",
  wall: [slate, dusk],
  litter: [],
  rugs: [],
  hangings: [
    ["jars", 3],
    ["window", 6.5],
    ["board", 10],
    ["window", 13.5],
    ["jars", 17],
  ],
};

/** In a room's `walls`, beside the rules' own letters. */
export const SLICK = "~";

export type Setting = Theme | "cellar" | "sewer" | "vault" | "tower" | "belfry" | "roost" | "home";

const cellar: Decor = {
  flooring: "cobbles",
  floor: [darker(darker(brown)), deep(ash), darker(bark)],
  quiet: { floor: deep(bark), shade: deep(night), light: darker(bark), wall: deep(brown) },
  paper: "stone",
  wall: [brown, bark],
  litter: [sand, leaf, tan],
  rugs: [],
  hangings: [
    ["chains", 2.6],
    ["torch", 4.8],
    ["casks", 7.2],
    ["casks", 12.8],
    ["torch", 15.2],
    ["grate", 17.4],
  ],
};

const tower: Decor = {
  flooring: "flags",
  floor: [dusk, deep(slate), night],
  quiet: { floor: darker(dusk), shade: night, light: deep(slate), wall: deep(navy) },
  paper: "stone",
  wall: [slate, dusk],
  litter: [silver, sky],
  rugs: [
    {
      x: 6.5,
      y: 2.3,
      width: 7,
      height: 6.4,
      field: darker(navy),
      trim: darker(sand),
      quiet: [night, darker(dusk)],
      round: true,
    },
  ],
  hangings: [
    ["window", 3],
    ["cogs", 6.5],
    ["cogs", 13.5],
    ["window", 17],
  ],
};

const decor: Readonly<Record<Setting, Decor>> = {
  cellar,
  sewer: {
    ...cellar,
    floor: [deep(ash), darker(pine), deep(pine)],
    quiet: { floor: deep(pine), shade: deep(night), light: darker(pine), wall: deep(teal) },
    wall: [darker(teal), deep(pine)],
    hangings: [
      ["grate", 3],
      ["chains", 5.2],
      ["torch", 7.5],
      ["torch", 12.5],
      ["grate", 14.8],
      ["grate", 17],
    ],
  },
  vault: {
    ...cellar,
    flooring: "flags",
    floor: [bark, deep(brown), darker(bark)],
    quiet: { floor: darker(bark), shade: deep(bark), light: deep(brown), wall: deep(ash) },
    wall: [ash, deep(ash)],
    hangings: [
      ["casks", 3],
      ["casks", 5.4],
      ["torch", 7.6],
      ["torch", 12.4],
      ["jars", 14.6],
      ["chains", 17.2],
    ],
  },
  tower,
  belfry: {
    ...tower,
    flooring: "planks",
    floor: [deep(slate), dusk, night],
    quiet: { floor: deep(slate), shade: night, light: darker(dusk), wall: darker(navy) },
    wall: [navy, night],
    rugs: [],
    hangings: [
      ["cogs", 3],
      ["bell", 5.4],
      ["window", 7.6],
      ["window", 12.4],
      ["bell", 14.6],
      ["cogs", 17],
    ],
  },
  roost: {
    ...tower,
    flooring: "checks",
    floor: [darker(plum), darker(dusk), night],
    quiet: { floor: deep(plum), shade: deep(night), light: darker(plum), wall: darker(dusk) },
    rugs: [],
    hangings: [
      ["banner", 2],
      ["torch", 5.8],
      ["torch", 14.2],
      ["banner", 18],
    ],
  },
  home: {
    flooring: "planks",
    floor: [tan, darker(tan), brown],
    quiet: { floor: bark, shade: darker(bark), light: darker(brown), wall: deep(sky) },
    paper: "stripes",
    wall: [darker(sky), darker(colour.ice)],
    litter: [pink, sky, gold, leaf],
    rugs: [
      { x: 1.4, y: 4, width: 17.2, height: 4.2, field: darker(teal), trim: sand, quiet: [deep(pine), deep(teal)] },
    ],
    hangings: [
      ["bunting", 2.6],
      ["bunting", 4.9],
      ["bunting", 7.2],
      ["hearth", 10],
      ["bunting", 12.8],
      ["bunting", 15.1],
      ["bunting", 17.4],
    ],
  },
  parlour: {
    flooring: "planks",
    floor: [darker(brown), brown, bark],
    quiet: { floor: darker(bark), shade: deep(bark), light: deep(brown), wall: darker(wine) },
    paper: "stripes",
    wall: [plum, darker(violet)],
    litter: [tan],
    rugs: [
      { x: 6, y: 2.6, width: 8, height: 5, field: darker(navy), trim: darker(tan), quiet: [deep(navy), deep(teal)] },
    ],
    hangings: [
      ["window", 5],
      ["hearth", 10],
      ["portrait", 13.9],
      ["window", 17.6],
    ],
  },
  kitchen: {
    flooring: "checks",
    floor: [darker(ash), darker(darker(stone)), darker(darker(ash))],
    quiet: { floor: darker(dusk), shade: deep(dusk), light: deep(slate), wall: deep(teal) },
    paper: "tiles",
    wall: [teal, darker(teal)],
    litter: [cream, colour.orange, leaf],
    rugs: [{ x: 1.3, y: 4.6, width: 2, height: 1.8, field: darker(teal), trim: sand, quiet: [deep(pine), deep(teal)] }],
    hangings: [
      ["pans", 4],
      ["hearth", 6.5],
      ["jars", 9],
      ["window", 13],
      ["pans", 18],
    ],
  },
  library: {
    flooring: "parquet",
    floor: [bark, darker(brown), darker(bark)],
    quiet: { floor: deep(bark), shade: deep(night), light: darker(bark), wall: darker(pine) },
    paper: "diamonds",
    wall: [pine, green],
    litter: [cream, sand],
    rugs: [
      { x: 7.3, y: 5.2, width: 7.4, height: 4.2, field: pine, trim: darker(tan), quiet: [darker(pine), deep(green)] },
    ],
    hangings: [
      ["portrait", 4.6],
      ["window", 6.2],
      ["window", 12.8],
      ["map", 14.3],
    ],
  },
  nursery: {
    flooring: "planks",
    floor: [darker(darker(tan)), darker(brown), bark],
    quiet: { floor: darker(bark), shade: deep(bark), light: deep(brown), wall: darker(plum) },
    paper: "diamonds",
    wall: [darker(darker(pink)), darker(pink)],
    litter: [red, sky, gold, leaf],
    rugs: [
      {
        x: 10.8,
        y: 2,
        width: 5.4,
        height: 3.6,
        field: navy,
        trim: darker(pink),
        quiet: [deep(navy), deep(teal)],
        round: true,
      },
      {
        x: 2.5,
        y: 4,
        width: 5,
        height: 4.4,
        field: darker(darker(teal)),
        trim: darker(sand),
        quiet: [deep(plum), darker(plum)],
        round: true,
      },
    ],
    hangings: [
      ["window", 7.8],
      ["window", 11],
      ["bunting", 14],
      ["portrait", 17.6],
    ],
  },
  armoury: {
    flooring: "flags",
    floor: [darker(darker(ash)), darker(ash), darker(bark)],
    quiet: { floor: darker(dusk), shade: deep(dusk), light: deep(ash), wall: deep(slate) },
    paper: "stone",
    wall: [ash, darker(darker(ash))],
    litter: [sand, steel],
    rugs: [
      { x: 2.5, y: 4.4, width: 15, height: 2.2, field: navy, trim: darker(blue), quiet: [deep(navy), deep(teal)] },
    ],
    hangings: [
      ["torch", 3.3],
      ["arms", 6],
      ["window", 9],
      ["arms", 12],
      ["torch", 14.5],
      ["torch", 16.5],
    ],
  },
  crypt: {
    flooring: "checks",
    floor: [darker(darker(plum)), darker(dusk), ink],
    quiet: { floor: night, shade: deep(night), light: darker(dusk), wall: deep(plum) },
    paper: "stone",
    wall: [darker(slate), night],
    litter: [silver, crimson, white],
    rugs: [
      {
        x: 6,
        y: 2.3,
        width: 8,
        height: 6.4,
        field: darker(darker(teal)),
        trim: darker(tan),
        quiet: [deep(plum), darker(plum)],
        round: true,
      },
    ],
    hangings: [
      ["banner", 2.5],
      ["window", 5.5],
      ["torch", 8.4],
      ["torch", 11.6],
      ["window", 14.5],
      ["banner", 17.5],
    ],
  },
  lab,
  chart: { ...lab, hangings: [] },
};

/** A theme's decor, spread over a room of any shape. */
export function decorOf(theme: Setting, walls: Floor, bare = false): Decor {
  const style = decor[theme];
  const [across, down] = [widthOf(walls) / ROOM.width, walls.length / ROOM.height];
  const hangings: Decor["hangings"] = [];
  for (const [kind, place] of style.hangings) {
    const x = place * across;
    const blocked = [-0.9, 0, 0.9].some((aside) => walls[0]?.[Math.floor(x + aside)] !== WALL);
    if (!blocked && x - (hangings.at(-1)?.[1] ?? 0) >= ELBOW_ROOM) hangings.push([kind, x]);
  }
  const rugs = (bare ? [] : style.rugs).map((rug) => {
    return { ...rug, x: rug.x * across, y: rug.y * down, width: rug.width * across, height: rug.height * down };
  });
  return { ...style, hangings, rugs };
}
