import { SeededDice } from "./dice.ts";
import type { Bot, Game } from "./game.ts";
import { range } from "./lists.ts";
import type { Match } from "./match.ts";
import { Problem } from "./problem.ts";
import type { Kinds } from "./rules.ts";
import { type Seated, seated } from "./seats.ts";

export const botNames = ["auto", "simple", "idle", "random"] as const;
export type BotName = (typeof botNames)[number];

export const DECISIONS_PER_SECOND = 5;

/** Gives a match's commands for its next tick. */
export type Player<K extends Kinds> = (match: Match<K>) => Seated<K["command"]>[];

/** Whatever plays one seat: a bot, or a person's keys, gamepad and fingers. It is asked before every tick. */
export type InputDevice<K extends Kinds = Kinds> = (match: Match<K>) => K["command"][];

/** Gives a bot the view from its last decision, as a person's reactions lag by about a fifth of a second. */
export function late<K extends Kinds>(bot: Bot<K>): Bot<K> {
  let seen: K["view"] | undefined;
  return (view) => {
    const commands = seen === undefined ? [] : bot(seen);
    seen = view;
    return commands;
  };
}

/** Not the match's own seed: a bot's whims must not echo the game's luck. */
export function botDice(seed: number, seat: number): SeededDice {
  return new SeededDice(~seed + seat);
}

/** A built-in bot for one seat. It decides once in `every` ticks. */
export function botDevice<K extends Kinds>(
  game: Game<K>,
  name: BotName,
  seed: number,
  seat: number,
  every = game.rules.ticksPerSecond / DECISIONS_PER_SECOND,
): InputDevice<K> {
  if (name === "idle") return () => [];
  const bot = game[`${name}Bot`]?.(botDice(seed, seat));
  if (!bot) throw new Problem(`${game.title} has no ${name} bot.`);
  return (match) => (match.tick % every === 0 ? bot(match.viewFor(seat)) : []);
}

/** A built-in bot in every seat, one instance each. */
export function botPlayer<K extends Kinds>(game: Game<K>, name: BotName, seed: number, every?: number): Player<K> {
  let bots: InputDevice<K>[] | undefined;
  return (match) => {
    bots ??= range(match.seats).map((seat) => botDevice(game, name, seed, seat, every));
    const commands: Seated<K["command"]>[] = [];
    for (const [seat, bot] of bots.entries()) for (const command of bot(match)) commands.push(seated(command, seat));
    return commands;
  };
}
