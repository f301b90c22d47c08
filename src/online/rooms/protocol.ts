// What a room and its visitors say to each other: one JSON object a message. No state is sent, only commands.

import * as v from "valibot";
import { MAX_SEED } from "../../core/dice.ts";
import { parseJson } from "../../core/json.ts";
import { difficulties } from "../../core/rules.ts";
import { amount, check, list, whole, words } from "../../core/schema.ts";
import { MOST_SEATS } from "../../core/seats.ts";
import { MAX_COMMANDS, MAX_SECONDS } from "../../runs/run-file.ts";

/** Raised whenever a message changes its meaning. Both ends must have the same. */
export const PROTOCOL = 1;

/** Colyseus sorts messages by a type. Ours are all of this one, and go as the bytes of their JSON. */
export const TEXT = 0;

/** How long a seat is held for a player who has dropped. */
export const HOLD_SECONDS = 60;
/** How long a player may keep others waiting over an offer. */
export const OFFER_SECONDS = 20;
/** A room whose game is predicted reports at once any tick with a command, and otherwise this often. */
export const QUIET_SECONDS = 0.1;

export const emotes = ["Hello!", "Well played!", "Help!", "Oops!", "Thanks!", "One more?"] as const;

/** Nearly 80 bits, so a code cannot be guessed. */
export const CODE_LENGTH = 16;
export const ROOM_CODE = new RegExp(`^[a-z0-9]{${CODE_LENGTH}}$`);

/** What quick match makes. */
export const DUEL = { game: "conquest", mode: "war", players: 2 } as const;

const count = whole(0, Number.MAX_SAFE_INTEGER);
const milliseconds = amount(-1e15, 1e15);
const seatNumber = whole(0, MOST_SEATS - 1);
const emote = whole(0, emotes.length - 1);
const sentence = words(500);
const code = v.pipe(v.string(), v.regex(ROOM_CODE, "should be a room's code"));
/** A tick and a command. The command is checked by its game's own schema. */
const entries = list(v.strictTuple([count, v.unknown()]), 0, MAX_COMMANDS);

/** The body of `POST /api/rooms`. */
export const roomRequestSchema = v.strictObject({
  game: words(40),
  mode: v.optional(words(40)),
  players: v.optional(whole(1, MOST_SEATS)),
  level: v.optional(whole(1, 999)),
  difficulty: v.optional(v.picklist(difficulties)),
  daily: v.optional(v.boolean()),
  /** A game on a chosen seed is not ranked. */
  seed: v.optional(whole(0, MAX_SEED)),
  /** The id of a published level. */
  published: v.optional(words(64)),
  /** Anyone can find it. Otherwise it takes the link. */
  listed: v.optional(v.boolean()),
});
export type RoomRequest = v.InferOutput<typeof roomRequestSchema>;

/** Its answer. */
export const madeRoomSchema = v.object({ code, url: sentence });

/** What a visitor says at the door. */
export const helloSchema = v.object({
  protocol: count,
  /** Drawn by the visitor, and the same on each reconnection. It tells two windows of one player apart. */
  visit: words(40),
  watch: v.boolean(),
  bot: v.boolean(),
});
export type Hello = v.InferOutput<typeof helloSchema>;

const seatSchema = v.object({
  /** `away` is a seat that is being held for its player. */
  status: v.picklist(["empty", "here", "away", "computer"]),
  name: words(100),
  ready: v.boolean(),
  bot: v.boolean(),
  /** When the computer will take it, by the room's clock. */
  heldUntil: v.optional(milliseconds),
});
export type SeatState = v.InferOutput<typeof seatSchema>;

const roomStateSchema = v.object({
  code,
  game: words(40),
  mode: words(40),
  level: v.optional(whole(1, 999)),
  difficulty: v.optional(v.picklist(difficulties)),
  daily: v.boolean(),
  /** The id and the name of a published level. */
  published: v.optional(words(64)),
  title: v.optional(words(300)),
  /** The fingerprint that the server has for this mode, level, difficulty and number of seats. */
  edition: words(8),
  listed: v.boolean(),
  /** Quick match made it. */
  quick: v.boolean(),
  playing: v.boolean(),
  seats: list(seatSchema, 1, MOST_SEATS),
  watchers: count,
});
export type RoomState = v.InferOutput<typeof roomStateSchema>;

/** The answer to `GET /api/rooms`. */
export const roomListSchema = v.object({ rooms: list(roomStateSchema, 0, 1000) });

const toRoomSchema = v.variant("type", [
  v.strictObject({ type: v.literal("ping"), sent: milliseconds, lag: whole(0, 9999) }),
  v.strictObject({ type: v.literal("ready"), ready: v.boolean() }),
  /** Ready, and the computer is to take the empty seats. */
  v.strictObject({ type: v.literal("fill") }),
  v.strictObject({
    type: v.literal("orders"),
    round: count,
    /** Each with the tick that it is meant for. */
    commands: entries,
    /** A player alone keeps the time: they have played this many ticks. */
    upTo: v.optional(count),
    /** They have turned the game's speed down. */
    slowed: v.optional(v.boolean()),
  }),
  v.strictObject({ type: v.literal("emote"), emote }),
  /** Gives the seat up. A connection that merely closes has it held. */
  v.strictObject({ type: v.literal("leave") }),
]);
export type ToRoom = v.InferOutput<typeof toRoomSchema>;

/** By seat: how many of its player's commands have been obeyed or refused. */
const settled = list(count, 1, MOST_SEATS);
/** By seat: the tick at which the room will answer its offer, or 0 if it knows of none. */
const deadlines = list(count, 1, MOST_SEATS);

const fromRoomSchema = v.variant("type", [
  v.object({ type: v.literal("room"), room: roomStateSchema, seat: v.nullable(seatNumber) }),
  /** The whole game so far, as the text of a run file. It comes at the start, on joining and at the end. */
  v.object({
    type: v.literal("game"),
    round: count,
    seat: v.nullable(seatNumber),
    /** When tick 0 begins, by the room's clock. */
    startsAt: milliseconds,
    run: v.string(),
    settled,
    deadlines,
    over: v.boolean(),
  }),
  /** The room has played `to` ticks. The lists hold what is new since the last message. */
  v.object({
    type: v.literal("ticks"),
    to: whole(0, 60 * MAX_SECONDS),
    commands: v.optional(entries),
    checkpoints: v.optional(list(words(8), 1, MAX_SECONDS)),
    settled: v.optional(settled),
    deadlines: v.optional(deadlines),
  }),
  v.object({ type: v.literal("refused"), reason: sentence }),
  /** `now` is the room's clock as the ping came. `lags` are round trips by seat, in milliseconds. */
  v.object({ type: v.literal("pong"), sent: milliseconds, now: milliseconds, lags: list(count, 1, MOST_SEATS) }),
  v.object({ type: v.literal("emote"), seat: seatNumber, emote }),
  /** The finished game has been stored. `note` says what came of it: a rank, a rating, or why there is none. */
  v.object({ type: v.literal("receipt"), round: count, note: sentence, url: v.optional(sentence) }),
  /** The visit is over, and reconnecting would not help. */
  v.object({ type: v.literal("closed"), reason: sentence }),
]);
export type FromRoom = v.InferOutput<typeof fromRoomSchema>;

export type Message<Type extends (FromRoom | ToRoom)["type"]> = Extract<FromRoom | ToRoom, { type: Type }>;

export function readToRoom(text: string): ToRoom {
  return check(toRoomSchema, parseJson(text), "message");
}

export function readFromRoom(text: string): FromRoom {
  return check(fromRoomSchema, parseJson(text), "message");
}

/** Whether one's own moves are predicted. A game that ticks as often as a screen draws is played by reflex. */
export function isPredicted({ ticksPerSecond }: { ticksPerSecond: number }): boolean {
  return ticksPerSecond >= 60;
}
