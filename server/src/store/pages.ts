// A page begins after the last row of the one before, not at an offset, so the last page costs no more than the first.

import type { GenericSchema } from "valibot";
import { Problem } from "../../../src/core/problem.ts";
import { check } from "../../../src/core/schema.ts";

export interface PageWanted {
  limit: number;
  /** What the page before gave as its `next`. */
  next?: string;
}

/** The values that `next` holds. */
export function placeIn<T>(next: string, schema: GenericSchema<unknown, T>): T {
  try {
    return check(schema, JSON.parse(Buffer.from(next, "base64url").toString()));
  } catch {
    throw new Problem("next should be what the page before gave as its next.");
  }
}

/** `rows` were fetched with room for one over, which tells whether there is another page. */
export function pageOf<Row>(rows: Row[], limit: number, placeOf: (last: Row) => unknown[]): [Row[], string | null] {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return [rows.slice(0, limit), last ? Buffer.from(JSON.stringify(placeOf(last))).toString("base64url") : null];
}
