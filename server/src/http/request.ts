// What every route is written with.

import type { HttpBindings } from "@hono/node-server";
import type { Context, Hono, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { GenericSchema } from "valibot";
import { parseJson } from "../../../src/core/json.ts";
import { within } from "../../../src/core/problem.ts";
import { check } from "../../../src/core/schema.ts";
import type { Player } from "../../../src/online/answers.ts";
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

export async function bodyOf<T>(call: Call, schema: GenericSchema<unknown, T>): Promise<T> {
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
