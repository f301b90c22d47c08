// What a server's HTTP routes answer. The server is typed by these, and a client checks them: a server may be anybody's.

import * as v from "valibot";
import { amount, list, whole, words } from "../core/schema.ts";

export const MAX_PLAYER_NAME = 24;

/** The name of a player who has given none. */
export const MADE_UP_NAME = /^Player \d{4}$/;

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

/** Of a list that comes a page at a time: sent back as `next`, it gives the page after. Null on the last. */
const next = v.nullable(words(200));
const MOST_ROWS = 100;

export const scoresSchema = v.object({
  entries: list(
    v.object({
      rank: whole(1, 1e12),
      name: words(100),
      score: amount(-1e15, 1e15),
      result: v.picklist(["won", "lost"]),
      run: idSchema,
      player: idSchema,
      date: words(40),
    }),
    0,
    MOST_ROWS,
  ),
  next,
  /** The editions that this table has had: the one that the server plays, and then the others from the latest. */
  editions: list(words(40), 0, 1000),
});
export type Scores = v.InferOutput<typeof scoresSchema>;

export const ratingsSchema = v.object({
  entries: list(
    v.object({
      rank: whole(1, 1e12),
      name: words(100),
      rating: amount(-1e6, 1e6),
      duels: whole(0, 1e9),
      player: idSchema,
    }),
    0,
    MOST_ROWS,
  ),
});
export type Ratings = v.InferOutput<typeof ratingsSchema>;

export const levelOrders = ["new", "played", "hardest"] as const;
export type LevelOrder = (typeof levelOrders)[number];

export const levelSchema = v.object({
  id: idSchema,
  game: words(40),
  /** The listed mode whose rules it has. */
  mode: words(40),
  title: words(600),
  /** The name and the id of who published it; null if they sent no secret. */
  maker: v.nullable(words(100)),
  player: v.nullable(idSchema),
  /** Of the games played on it in rooms. */
  plays: whole(0, 1e12),
  wins: whole(0, 1e12),
  date: words(40),
  /** The run that won it, unless that has been removed. */
  proof: v.nullable(idSchema),
});
export type Level = v.InferOutput<typeof levelSchema>;

export const levelsSchema = v.object({ levels: list(levelSchema, 0, MOST_ROWS), next });
export type Levels = v.InferOutput<typeof levelsSchema>;

export const levelFileSchema = v.object({ ...levelSchema.entries, text: v.string() });
export type LevelFile = v.InferOutput<typeof levelFileSchema>;

/** A short link. */
export const linkSchema = v.object({ id: idSchema, url: words(1000) });
export type Link = v.InferOutput<typeof linkSchema>;

export const uploadsSchema = v.object({
  runs: list(v.object({ id: idSchema, title: words(1000), caption: words(200), date: words(40) }), 0, MOST_ROWS),
});
export type Uploads = v.InferOutput<typeof uploadsSchema>;

export const carryCodeSchema = v.object({ code: words(40), seconds: whole(0, 86_400) });
export type CarryCode = v.InferOutput<typeof carryCodeSchema>;

export const dailySchema = v.object({
  /** By the server's clock, in UTC. */
  date: v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/, "should be a date")),
  games: list(
    v.object({
      game: words(40),
      mode: words(40),
      /** The player who asks has used their first try. */
      tried: v.boolean(),
      /** Of those who played alone, at the usual difficulty. */
      leader: v.nullable(v.object({ name: words(100), score: amount(-1e15, 1e15) })),
    }),
    0,
    MOST_ROWS,
  ),
});
export type Daily = v.InferOutput<typeof dailySchema>;
