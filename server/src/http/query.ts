// Schemas for query parameters, which are all text.

import * as v from "valibot";
import { whole, words } from "../../../src/core/schema.ts";

export function count(least: number, most: number): v.GenericSchema<unknown, number> {
  // Anything else stays text, so that the complaint can quote it.
  const read = (text: string): unknown => (/^\d+$/.test(text) ? Number(text) : text);
  return v.pipe(v.string(), v.transform(read), whole(least, most));
}

/** `?bots` alone is true. */
export const flag: v.GenericSchema<unknown, boolean> = v.pipe(
  v.picklist(["true", "1", "", "false", "0"], "should be true or false"),
  v.transform((text) => text !== "false" && text !== "0"),
);

export const paging = { limit: v.optional(count(1, 100), "25"), next: v.optional(words(200)) };
