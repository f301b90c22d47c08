import * as v from "valibot";
import type { Point } from "../../../core/maths.ts";
import { type Choose, chooseSchema } from "../../../core/offer.ts";
import { type Difficulty, difficulties } from "../../../core/rules.ts";
import { list, whole } from "../../../core/schema.ts";
import { MAX_CITIES, MAX_POPULATION, MAX_TROOPS, placeFields, type Weather, weathers } from "./setup.ts";
import { type Work, workNames } from "./war/rows.ts";

/** A city's id, or a point of open ground. */
export type Target = number | Point;

/** Sends some of each city's troops that have no orders yet. It takes either `percent` or `count`. */
export interface Send {
  type: "send";
  from: number[];
  to: Target;
  /** Rounded down, but at least one. */
  percent?: number;
  /** From each city; all that it has, if that is fewer. */
  count?: number;
}

/** Gives troops in the field, by id, a new target. */
export interface Move {
  type: "move";
  troops: number[];
  to: Target;
}

export type Order = Send | Move;

/** Marks the game as cheated. `population` goes to each of the player's cities. */
export type Cheat =
  { type: "cheat"; cheat: "win" | "lose" | "population" } | { type: "cheat"; cheat: "weather"; kind?: Weather };

/** Spends some of a city's people on raising it a level, or on turning it into something else. */
export interface Build {
  type: "build";
  city: number;
  work: Work;
}

/** A standing order: each city sends on whoever it has above `keep`. A `to` of null ends it. */
export interface Supply {
  type: "supply";
  from: number[];
  to: number | null;
  keep?: number;
}

/** Uses the commander's power, on whatever it aims at. */
export interface Power {
  type: "power";
  to?: Target;
}

/** Shows allies a city to attack or to help. Null takes the mark away. */
export interface MarkCity {
  type: "mark";
  city: number | null;
}

/** What only War has. */
export type WarCommand = Choose | Build | Supply | Power | MarkCity | { type: "surrender" };

export type ConquestCommand = Order | WarCommand | Cheat | { type: "difficulty"; difficulty: Difficulty };

const cityId = whole(0, MAX_CITIES - 1);
const target = v.union([cityId, v.strictObject(placeFields)], "should be a city's id, or an x and y on the field");

export const commandSchema: v.GenericSchema<unknown, ConquestCommand> = v.variant("type", [
  v.pipe(
    v.strictObject({
      type: v.literal("send"),
      from: list(cityId, 1, MAX_CITIES),
      to: target,
      percent: v.optional(whole(1, 100)),
      count: v.optional(whole(1, MAX_POPULATION)),
    }),
    v.check(
      ({ percent, count }) => (percent === undefined) !== (count === undefined),
      "should have either a percent or a count",
    ),
  ),
  v.strictObject({ type: v.literal("move"), troops: list(whole(0, 0x7fff_ffff), 1, MAX_TROOPS), to: target }),
  v.strictObject({ type: v.literal("difficulty"), difficulty: v.picklist(difficulties) }),
  chooseSchema,
  v.strictObject({ type: v.literal("build"), city: cityId, work: v.picklist(workNames) }),
  v.strictObject({
    type: v.literal("supply"),
    from: list(cityId, 1, MAX_CITIES),
    to: v.nullable(cityId),
    keep: v.optional(whole(0, MAX_POPULATION)),
  }),
  v.strictObject({ type: v.literal("power"), to: v.optional(target) }),
  v.strictObject({ type: v.literal("mark"), city: v.nullable(cityId) }),
  v.strictObject({ type: v.literal("surrender") }),
  v.variant("cheat", [
    v.strictObject({ type: v.literal("cheat"), cheat: v.picklist(["win", "lose", "population"]) }),
    v.strictObject({ type: v.literal("cheat"), cheat: v.literal("weather"), kind: v.optional(v.picklist(weathers)) }),
  ]),
]);
