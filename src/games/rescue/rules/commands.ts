import * as v from "valibot";
import { type Choose, chooseSchema } from "../../../core/offer.ts";
import { whole } from "../../../core/schema.ts";
import { MAX_SIDE } from "./setup.ts";

export type Lean = -1 | 0 | 1;

/** In the lab. Here `x` and `y` are a tile's column and row. */
export type LabCommand =
  /** Draws a wall, or erases one. */
  | { type: "wall"; x: number; y: number; solid: boolean }
  /** Moves an end of the search: it runs from the seeker to the hero. */
  | { type: "place"; who: "hero" | "seeker"; x: number; y: number }
  /** Whether the creature of the maze walks to the hero. */
  | { type: "follow"; on: boolean }
  /** How many tiles the search examines in a second; 0 holds it still. */
  | { type: "pace"; tiles: number }
  /** Holds the search still and examines one more tile. */
  | { type: "step" }
  /** Shows the search again from its first tile. */
  | { type: "restart" };

export type RescueCommand =
  /** Walks this way until told otherwise; 0, 0 stops. With `creep`, very slowly. */
  | { type: "steer"; x: Lean; y: Lean; creep?: boolean }
  /** Swings the sword. During a swing, it swings again as soon as that one ends. */
  | { type: "strike" }
  /** Stops and hides under the bed, or comes out. */
  | { type: "hide" }
  /** Goes straight to the last room, with the bed and the other puppies. The run is not ranked. */
  | { type: "skip" }
  /** In Haunt: a quick roll in which nothing hurts. It goes this way, or else the way of the walk, or else ahead. */
  | { type: "roll"; x?: Lean; y?: Lean }
  | Choose
  | LabCommand;

export const MAX_PACE = 1_000_000;

const lean = v.picklist([-1, 0, 1]);
const tile = { x: whole(0, MAX_SIDE - 1), y: whole(0, MAX_SIDE - 1) };

export const commandSchema: v.GenericSchema<unknown, RescueCommand> = v.variant("type", [
  v.strictObject({ type: v.literal("steer"), x: lean, y: lean, creep: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal("strike") }),
  v.strictObject({ type: v.literal("hide") }),
  v.strictObject({ type: v.literal("skip") }),
  v.strictObject({ type: v.literal("roll"), x: v.optional(lean), y: v.optional(lean) }),
  chooseSchema,
  v.strictObject({ type: v.literal("wall"), ...tile, solid: v.boolean() }),
  v.strictObject({ type: v.literal("place"), who: v.picklist(["hero", "seeker"]), ...tile }),
  v.strictObject({ type: v.literal("follow"), on: v.boolean() }),
  v.strictObject({ type: v.literal("pace"), tiles: whole(0, MAX_PACE) }),
  v.strictObject({ type: v.literal("step") }),
  v.strictObject({ type: v.literal("restart") }),
]);
