// What every route is written with.

import type { HttpBindings } from "@hono/node-server";
import type { Context, Hono, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { parseJson } from "../../../src/core/json.ts";
import { within } from "../../../src/core/problem.ts";
import { check } from "../../../src/core/schema.ts";
import { idSchema, type Player } from "../../../src/online/answers.ts";
import { Refusal } from "../refusal.ts";

interface Caller {
  Bindings: HttpBindings;
  Variables: {
    /** What the caller's limits are counted under. */
    address: string;
    /** Whose secret came as `Authorization: Bearer`, if one did. One that nobody holds is refused before any route. */
    player: Player | undefined;
  };
}

/** A route throws a Problem or a Refusal, and the caller gets `{"error": "a sentence"}`. */
export type Routes = Hono<Caller>;
export type Call = Context<Caller>;

/** Goes before a route that takes a body. */
export function atMost(kilobytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: 1024 * kilobytes,
    onError: () => {
      throw new Refusal(413, `That is larger than ${kilobytes} kB, the most that this server takes.`);
    },
  });
}

export async function bodyOf<T>(call: Call, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const text = await call.req.text();
  return check(
    schema,
    within("The request", () => parseJson(text)),
  );
}

/** For a route that only a player may call. */
export function playerOf(call: Call): Player {
  const player = call.get("player");
  if (!player) throw new Refusal(401, "This needs a player's secret, sent as Authorization: Bearer SECRET.");
  return player;
}

/** Parameters that the schema does not name are ignored. */
export function queryOf<T>(call: Call, schema: v.GenericSchema<unknown, T>): T {
  return check(schema, call.req.query());
}

/** What `find` gives for the route's `:id`, or a 404. */
export async function named<T>(call: Call, what: string, find: (id: string) => Promise<T | undefined>): Promise<T> {
  const id = call.req.param("id");
  const found = v.is(idSchema, id) ? await find(id) : undefined;
  if (found === undefined) throw new Refusal(404, `This server has no such ${what}. It may have been deleted.`);
  return found;
}
