// What a server's HTTP routes answer. The server is typed by these, and a client checks them: a server may be anybody's.

import * as v from "valibot";
import { amount, whole, words } from "../core/schema.ts";

export const MAX_PLAYER_NAME = 24;

/** Of a player, a run or a level. */
export const idSchema = v.pipe(v.string("should be an id"), v.regex(/^[a-z0-9]{14}$/, "should be an id"));

export const playerSchema = v.object({
  id: idSchema,
  name: words(100),
  /** A program, which has tables and ratings of its own. */
  bot: v.boolean(),
  rating: amount(-1e6, 1e6),
  duels: whole(0, 1e9),
});
export type Player = v.InferOutput<typeof playerSchema>;

export const secretSchema = v.pipe(v.string(), v.regex(/^[\w-]{43}$/, "should be a player's secret"));

/** A player, with the secret that the server has just made for this device and cannot tell again. */
export const welcomeSchema = v.object({ ...playerSchema.entries, secret: secretSchema });
export type Welcome = v.InferOutput<typeof welcomeSchema>;
