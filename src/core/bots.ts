import { SeededDice } from "./dice.ts";
import type { Bot, Game } from "./game.ts";
import { range } from "./lists.ts";
import type { Match } from "./match.ts";
import type { Kinds } from "./rules.ts";
import { type Seated, seated } from "./seats.ts";

export const botNames = ["auto", "idle", "random"] as const;
export type BotName = (typeof botNames)[number];

const DECISIONS_PER_SECOND = 5;

/** Gives a match's commands for its next tick. */
export type Player<K extends Kinds> = (match: Match<K>) => Seated<K["command"]>[];

/** A built-in bot in every seat, one instance each, asked once in `every` ticks. */
export function botPlayer<K extends Kinds>(
  game: Game<K>,
  name: BotName,
  seed: number,
  every = game.rules.ticksPerSecond / DECISIONS_PER_SECOND,
): Player<K> {
  if (name === "idle") return () => [];
  const botFor = (seat: number): Bot<K> => {
    // Not the match's own seed: the bot's whims must not echo the game's luck.
    const dice = new SeededDice(~seed + seat);
    return name === "auto" ? game.autoBot(dice) : game.randomBot(dice);
  };
  let bots: Bot<K>[] | undefined;
  return (match) => {
    if (match.tick % every !== 0) return [];
    bots ??= range(match.seats).map(botFor);
    return bots.flatMap((bot, seat) => bot(match.viewFor(seat)).map((command) => seated(command, seat)));
  };
}

export function playOut<K extends Kinds>(match: Match<K>, player: Player<K>, maxSeconds: number): Match<K> {
  const lastTick = maxSeconds * match.rules.ticksPerSecond;
  while (!match.result && match.tick < lastTick) match.step(player(match));
  return match;
}
