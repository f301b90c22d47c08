import * as v from "valibot";
import { type Choose, chooseSchema } from "../../../core/offer.ts";
import type { Steer } from "./helm.ts";

export type InvadersCommand = Steer | { type: "fire" } | { type: "dash" } | Choose;

export const commandSchema: v.GenericSchema<unknown, InvadersCommand> = v.variant("type", [
  v.strictObject({ type: v.literal("steer"), direction: v.picklist([-1, 0, 1]), creep: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal("fire") }),
  v.strictObject({ type: v.literal("dash") }),
  chooseSchema,
]);
