import { type Colour, colour, darker, lighter } from "../../../../stage/palette.ts";
import type { ClimateName, Ramp } from "../looks.ts";

export type Crop = "wheat" | "cabbages" | "flax" | "pumpkins" | "pasture" | "orchard";

/** The colours and the crops of one sort of country. */
export interface Climate {
  grass: Ramp;
  earth: Ramp;
  paving: Ramp;
  rock: Ramp;
  leaves: Ramp;
  water: Ramp;
  tree: "oak" | "fir" | "dead";
  crops: readonly Crop[];
  /** In a terminal: the paper of the grass, and the ink of what grows on it. Papers are black in sixteen colours. */
  turf: readonly [paper: Colour, ink: Colour];
}

const round = (shade: Colour): Ramp => [lighter(shade), shade, darker(shade)];
const deep = (shade: Colour): Colour => darker(darker(shade));
const shaded = (shade: Colour): Ramp => round(darker(shade));

const meadow: Climate = {
  grass: round(colour.green),
  earth: [colour.sand, darker(colour.sand), colour.tan],
  paving: shaded(colour.stone),
  rock: [colour.stone, darker(colour.stone), colour.ash],
  leaves: [colour.leaf, colour.green, colour.pine],
  water: [colour.sky, colour.blue, darker(colour.blue)],
  tree: "oak",
  crops: ["wheat", "cabbages", "pasture", "orchard", "flax", "wheat", "pasture", "pumpkins"],
  turf: [colour.pine, colour.green],
};

export const climates: Readonly<Record<ClimateName, Climate>> = {
  meadow,
  autumn: {
    ...meadow,
    grass: shaded(colour.olive),
    paving: shaded(colour.tan),
    leaves: [colour.gold, colour.orange, colour.rust],
    crops: ["wheat", "pumpkins", "orchard", "wheat"],
    turf: [darker(colour.pine), darker(colour.orange)],
  },
  forest: {
    ...meadow,
    grass: [colour.green, darker(colour.green), deep(colour.green)],
    earth: round(colour.tan),
    paving: round(colour.ash),
    leaves: [colour.green, colour.pine, deep(colour.pine)],
    tree: "fir",
    crops: ["pumpkins", "cabbages", "pasture"],
    turf: [deep(colour.green), colour.green],
  },
  marsh: {
    ...meadow,
    grass: shaded(colour.teal),
    earth: round(colour.tan),
    paving: round(colour.ash),
    leaves: [colour.olive, deep(colour.olive), colour.pine],
    crops: ["flax", "cabbages", "pumpkins"],
    turf: [deep(colour.teal), colour.teal],
  },
  snow: {
    ...meadow,
    grass: [lighter(colour.silver), colour.silver, darker(colour.ice)],
    earth: round(colour.steel),
    paving: round(colour.ash),
    leaves: [colour.white, colour.teal, deep(colour.teal)],
    tree: "fir",
    crops: ["pasture", "orchard"],
    turf: [colour.dusk, colour.steel],
  },
  valley: {
    ...meadow,
    paving: shaded(colour.sand),
    leaves: [colour.lime, darker(colour.leaf), colour.pine],
    crops: ["flax", "orchard", "cabbages", "wheat"],
  },
  desert: {
    ...meadow,
    grass: shaded(colour.sand),
    earth: round(colour.tan),
    paving: shaded(colour.tan),
    rock: [lighter(colour.rust), darker(colour.rust), deep(colour.rust)],
    leaves: [lighter(colour.olive), darker(colour.olive), colour.pine],
    crops: ["pasture", "orchard", "wheat"],
    turf: [deep(colour.brown), darker(colour.tan)],
  },
  waste: {
    ...meadow,
    grass: shaded(colour.brown),
    earth: round(colour.ash),
    paving: shaded(colour.stone),
    rock: [colour.slate, colour.dusk, colour.night],
    leaves: [colour.stone, colour.ash, colour.bark],
    tree: "dead",
    crops: ["pumpkins"],
    turf: [deep(colour.bark), colour.ash],
  },
};
