import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import { type Kind, type Landscape, type Owner, sides, type Weather } from "../rules/setup.ts";
import type { CityView } from "../rules/view.ts";
import { sideColours } from "../rules/war/rows.ts";
import type { Flag, Holder } from "./flags.ts";
import type { WarLooks } from "./war/looks.ts";

/** So many troops of one side. */
export interface Force {
  flag: Flag;
  count: number;
}

/** `age` runs from 0 to 1; lengths are in field units. */
export type ConquestLooks = WarLooks & {
  /** `seed` varies the scenery, which keeps clear of the `sites`. */
  land: { season: Landscape; seed: number; sites: Point[] };
  /** What drifts over the land: petals, leaves, snow. */
  air: { season: Landscape };
  castle: { flag: Holder; kind: Kind; season: Landscape; struck?: boolean; chosen?: boolean };
  /** A city's population and key, drawn over everything else. */
  plate: {
    flag: Holder;
    population: number;
    label: string;
    /** Tells of unusual growth. */
    perk: string;
    state?: "chosen" | "aimed";
    /** Whose it is to the viewer. */
    owner?: CityView["owner"];
    /** The troops that it raises, where its walls do not show that. */
    kind?: Kind;
    soil?: "rich" | "poor";
    /** The march to it from what is chosen. */
    seconds?: number;
    /** The armies that are on their way to it, the largest first. */
    incoming?: Force[];
  };
  troop: {
    flag: Flag;
    kind: Kind;
    /** 1 is to the right. */
    facing: 1 | -1;
    /** Puts neighbours out of step; null when it stands still. */
    gait: number | null;
    wounded?: boolean;
    chosen?: boolean;
    slowed?: boolean;
    /** On a forced march. */
    hurried?: boolean;
    season: Landscape;
  };
  shot: { flag: Flag };
  storm: { kind: Weather; radius: number };
  /** The path that a storm has yet to cross. */
  track: { kind: Weather; radius: number; way: Point; length: number };
  /** The way that an order would send troops; or, with a flag, the way that a standing order does. */
  route: { path: Point[]; flag?: Flag };
  /** Over the target of an order: how many would go and in what time, or what is amiss. */
  tag: { text: string; seconds?: number; shade: Colour };
  /** Both have a player's colour where several play at one screen. */
  cursor: { flag?: Flag };
  /** Beside the cursor, or the city under it: `reach` is that thing's radius. */
  pennant: { name: string; flag: Flag; reach: number };
  bolt: { age: number };
  ripple: { age: number; shade: Colour; radius: number };
};

/** `badge` stands for the side in a line of text, and is its foot soldier in a terminal. */
export const livery: Readonly<Record<Holder, { badge: string; light: Colour; main: Colour; dark: Colour }>> = {
  blue: { badge: "●", light: colour.sky, main: colour.blue, dark: colour.navy },
  red: { badge: "♦", light: colour.salmon, main: colour.red, dark: colour.crimson },
  green: { badge: "▲", light: colour.lime, main: colour.leaf, dark: colour.green },
  gold: { badge: "★", light: colour.cream, main: colour.gold, dark: darker(colour.orange) },
  grey: { badge: "", light: colour.silver, main: colour.stone, dark: colour.ash },
};

/** The shade of each side that is plainest on a dark ground. */
export const inks: Readonly<Record<Holder, Colour>> = {
  blue: colour.sky,
  red: colour.red,
  green: lighter(colour.leaf),
  gold: colour.gold,
  grey: colour.stone,
};

export function flagOf(side: number): Flag {
  return at(sideColours, side);
}

export function holderOf(side: number | null): Holder {
  return side === null ? "grey" : flagOf(side);
}

/** Levels and events name their owners as the first seat would. */
export function wornBy(owner: Owner): Holder {
  return holderOf(owner === "neutral" ? null : sides.indexOf(owner));
}

export const weatherColour: Readonly<Record<Weather, Colour>> = {
  rain: colour.aqua,
  blizzard: colour.white,
  lightning: colour.gold,
};

/** Sand and snow, where bright colours would be lost. */
export function isPale(season: Landscape): boolean {
  return season === "summer" || season === "winter";
}
