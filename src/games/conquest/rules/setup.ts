import * as v from "valibot";
import type { Point } from "../../../core/maths.ts";
import { type Difficulty, difficulties } from "../../../core/rules.ts";
import { amount, list, table, whole, words } from "../../../core/schema.ts";
import type { MapKind } from "./war/rows.ts";

export const TICKS_PER_SECOND = 20;
export const FIELD = { width: 1000, height: 500 } as const;
export const CENTRE = { x: FIELD.width / 2, y: FIELD.height / 2 } as const;
export const CITY_RADIUS = 35;
export const MAX_CITIES = 64;
export const MAX_POPULATION = 9999;
export const MAX_GROWTH = 100;
export const MAX_NAME = 60;
/** For each side. Beyond it, troops wait at their gates. */
export const MAX_TROOPS = 6000;
export const MAX_STORMS = 24;

/** Blue and red, by the names that level files give them. A view names owners afresh, as its own seat sees them. */
export const duelSides = ["player", "enemy"] as const;
export const duelOwners = [...duelSides, "neutral"] as const;
/** Only War has the last two. A side's number is its place here. */
export const sides = [...duelSides, "green", "gold"] as const;
export const owners = [...sides, "neutral"] as const;
export const buildings = ["town", "tower", "forge"] as const;
export const MAX_LEVEL = 3;
export const kinds = ["standard", "strong", "fast"] as const;
export const seasons = ["spring", "summer", "autumn", "winter"] as const;
export const landscapes = [...seasons, "night"] as const;
export const weathers = ["rain", "blizzard", "lightning"] as const;

export type Side = (typeof sides)[number];
export type DuelSide = (typeof duelSides)[number];
export type Building = (typeof buildings)[number];
export type Owner = (typeof owners)[number];
export type Kind = (typeof kinds)[number];
export type Season = (typeof seasons)[number];
export type Landscape = (typeof landscapes)[number];
export type Weather = (typeof weathers)[number];

/** Its place in `sides`. It is asked of every troop on every tick, where `indexOf` is too slow. */
export function numberOf(side: Side): number {
  return side === "player" ? 0 : side === "enemy" ? 1 : side === "green" ? 2 : 3;
}

export function foeOf(side: Side): DuelSide {
  return side === "player" ? "enemy" : "player";
}

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A city as a level places it. */
export interface Site extends Point {
  owner: Owner;
  kind: Kind;
  population: number;
  /** People a second; without it, the tuning's. */
  growth?: number;
  cap?: number;
  /** Turns a minute about the middle of the field; clockwise if positive. */
  orbit?: number;
  /** In War, as are the next two. Without it, a town. */
  building?: Building;
  /** A town's, from 1. `growth` and `cap` are those of level 1. */
  level?: number;
  /** Holding it for long enough wins. A level has one at most. */
  hill?: true;
}

export interface Level {
  name: string;
  /** What the level is about, in one line. */
  idea?: string;
  season: Landscape;
  neutralsGrow: boolean;
  cities: Site[];
  /** In War, as is `teams`: a row of letters for each row of tiles. Without it, open ground. */
  land?: string[];
  /** Each list is an alliance. A side that is in none fights alone. */
  teams?: Side[][];
  /** The kind of map that the seed made. */
  map?: MapKind;
}

/** Times are in seconds, lengths in field units, speeds in units a second. */
export interface Tuning {
  score: number;
  /** What a lost game keeps for each city taken. */
  consolation: number;
  growth: number;
  cap: number;
  /** `rank` is the largest army that still leaves in single file. */
  gate: { interval: number; rank: number };
  troops: Record<Kind, { speed: number; health: number }>;
  collision: number;
  fire: { range: number; interval: number; speed: number };
  /** `slowing` is the share of its speed that a troop keeps in a blizzard; `strike` is lightning's chance in percent. */
  weather: { interval: number; radius: number; speed: number; slowing: number; strike: number };
  /** The odds of each weather. */
  climate: Record<Landscape, Record<Weather, number>>;
  /** The time between the opponent's decisions. */
  thinking: Record<Difficulty, number>;
}

/** Of every mode but War. */
export interface Setup {
  levels: Level[];
  difficulty: Difficulty;
  /** Absent for one. */
  players?: number;
  tuning: Tuning;
}

export const placeFields = { x: amount(0, FIELD.width), y: amount(0, FIELD.height) };
export const growthFields = { growth: v.optional(amount(0, MAX_GROWTH)), cap: v.optional(whole(0, MAX_POPULATION)) };

export const siteSchema = v.strictObject({
  ...placeFields,
  owner: v.picklist(duelOwners),
  kind: v.picklist(kinds),
  population: whole(0, MAX_POPULATION),
  ...growthFields,
  orbit: v.optional(amount(-4, 4)),
});

export const levelSchema = v.strictObject({
  name: words(MAX_NAME),
  idea: v.optional(words(80)),
  season: v.picklist(landscapes),
  neutralsGrow: v.boolean(),
  cities: list(siteSchema, 1, MAX_CITIES),
});

export const tuningSchema = v.strictObject({
  score: whole(1, 3600),
  consolation: whole(0, 100),
  growth: amount(0, MAX_GROWTH),
  cap: whole(0, MAX_POPULATION),
  gate: v.strictObject({ interval: amount(0.05, 5), rank: whole(5, MAX_POPULATION) }),
  troops: table(kinds, v.strictObject({ speed: amount(10, 120), health: whole(1, 4) })),
  collision: amount(0, 8),
  fire: v.strictObject({ range: amount(0, 150), interval: amount(0.2, 3600), speed: amount(150, 1000) }),
  weather: v.strictObject({
    interval: amount(1, 3600),
    radius: amount(1, 100),
    speed: amount(10, 300),
    slowing: amount(0.1, 1),
    strike: whole(0, 100),
  }),
  climate: table(landscapes, table(weathers, whole(1, 100))),
  thinking: table(difficulties, amount(0.5, 3600)),
});

export const setupSchema: v.GenericSchema<unknown, Setup> = v.pipe(
  v.strictObject({
    levels: list(levelSchema, 1, 16),
    difficulty: v.picklist(difficulties),
    tuning: tuningSchema,
    players: v.optional(whole(2, duelSides.length)),
  }),
  v.check(({ levels, players }) => !players || levels.length === 1, "should have one level, as it has several players"),
);
