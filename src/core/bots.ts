import { SeededDice } from "./dice.ts";
import type { Bot, Game } from "./game.ts";
import type { Match } from "./match.ts";
import type { Kinds } from "./rules.ts";

export const botNames = ["auto", "idle", "random"] as const;
export type BotName = (typeof botNames)[number];

const DECISIONS_PER_SECOND = 5;

/** Gives a match's commands for its next tick. */
export type Player<K extends Kinds> = (match: Match<K>) => K["command"][];

/** A built-in bot, asked once in `every` ticks. */
export function botPlayer<K extends Kinds>(
  game: Game<K>,
  name: BotName,
  seed: number,
  every = game.rules.ticksPerSecond / DECISIONS_PER_SECOND,
): Player<K> {
  if (name === "idle") return () => [];
  // Not the match's own seed: the bot's whims must not echo the game's luck.
  const dice = new SeededDice(~seed);
  const bot: Bot<K> = name === "auto" ? game.autoBot(dice) : game.randomBot(dice);
  return (match) => (match.tick % every === 0 ? bot(match.view) : []);
}

export function playOut<K extends Kinds>(match: Match<K>, player: Player<K>, maxSeconds: number): Match<K> {
  const lastTick = maxSeconds * match.rules.ticksPerSecond;
  while (!match.result && match.tick < lastTick) match.step(player(match));
  return match;
}
