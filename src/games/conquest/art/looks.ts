import type { Point } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Kind, Landscape, Owner, Side, Weather } from "../rules/setup.ts";

/** `age` runs from 0 to 1; lengths are in field units. */
export type ConquestLooks = {
  /** `seed` varies the scenery, which keeps clear of the `sites`. */
  land: { season: Landscape; seed: number; sites: Point[] };
  /** What drifts over the land: petals, leaves, snow. */
  air: { season: Landscape };
  castle: { owner: Owner; kind: Kind; season: Landscape; struck?: boolean; chosen?: boolean };
  /** A city's population and key, drawn over everything else. `perk` tells of unusual growth. */
  plate: { owner: Owner; population: number; label: string; perk: string; state?: "chosen" | "aimed" };
  troop: {
    owner: Side;
    kind: Kind;
    /** 1 is to the right. */
    facing: 1 | -1;
    /** Puts neighbours out of step; null when it stands still. */
    gait: number | null;
    wounded?: boolean;
    chosen?: boolean;
    slowed?: boolean;
    season: Landscape;
  };
  shot: { owner: Side };
  storm: { kind: Weather; radius: number };
  /** The path that a storm has yet to cross. */
  track: { kind: Weather; radius: number; way: Point; length: number; pale?: boolean };
  cursor: object;
  bolt: { age: number };
  ripple: { age: number; shade: Colour; radius: number };
};

/** Art goes by side, so red is red from every seat. */
export const livery: Readonly<Record<Owner, { name: string; light: Colour; main: Colour; dark: Colour }>> = {
  player: { name: "blue", light: colour.sky, main: colour.blue, dark: colour.navy },
  enemy: { name: "red", light: colour.salmon, main: colour.red, dark: colour.crimson },
  neutral: { name: "grey", light: colour.silver, main: colour.stone, dark: colour.ash },
};

export const weatherColour: Readonly<Record<Weather, Colour>> = {
  rain: colour.aqua,
  blizzard: colour.white,
  lightning: colour.gold,
};

/** Sand and snow, where bright colours would be lost. */
export function isPale(season: Landscape): boolean {
  return season === "summer" || season === "winter";
}
