// What the benchmarks of the deep modes share: playing many seeds, and the targets that all of them have.

import { botPlayer, type Player } from "../src/core/bots.ts";
import type { Choice, Game } from "../src/core/game.ts";
import { range, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import type { Kinds } from "../src/core/rules.ts";
import { clockTime } from "../src/stage/words.ts";
import { playOut } from "../test/support/play.ts";
import { target } from "./check.ts";
import { median } from "./measure.ts";

const HOUR = 3600;
/** Points of win rate by which one choice may beat or trail the usual. */
const WIDEST_SWING = 20;

export interface Tally {
  percent: number;
  /** The median length of a win, in seconds. */
  seconds: number;
  meanScore: number;
}

/** Plays seeds 1 to `seeds`, each with a player of its own. */
export function tally<K extends Kinds>(
  game: Game<K>,
  choice: Choice,
  seeds: number,
  playerFor: (match: Match<K>) => Player<K>,
): Tally {
  const games = range(seeds).map((index) => {
    const match = new Match(game.rules, game.setup(choice, index + 1), index + 1);
    const { result, tick, standing } = playOut(match, playerFor(match), HOUR);
    return { won: result === "won", seconds: tick / game.rules.ticksPerSecond, score: standing.score };
  });
  const wins = games.filter(({ won }) => won);
  return {
    percent: Math.round((100 * wins.length) / seeds),
    seconds: median(wins.map(({ seconds }) => seconds)),
    meanScore: Math.round(sum(games, ({ score }) => score) / seeds),
  };
}

export function report(name: string, { percent, seconds, meanScore }: Tally): void {
  const length = percent > 0 ? `, median win ${clockTime(seconds)}` : "";
  console.log(`${name}: ${percent}% won${length}, mean score ${meanScore}`);
}

/** Skill decides. Returns how `auto` did at medium. */
export function checkSkill<K extends Kinds>(game: Game<K>, choice: Choice, seeds: number): Tally {
  const wanted = [
    ["auto", "medium", 50, 85],
    ["auto", "easy", 90, 100],
    ["auto", "hard", 10, 40],
    ["simple", "medium", 0, 10],
    ["random", "medium", 0, 0],
    ["idle", "medium", 0, 0],
  ] as const;
  const [usual] = wanted.map(([bot, difficulty, least, most]) => {
    const played = tally(game, { ...choice, difficulty }, seeds, ({ seed }) => botPlayer(game, bot, seed));
    report(`${bot} at ${difficulty}`, played);
    target(`${bot} wins ${least} to ${most}% at ${difficulty}`, played.percent >= least && played.percent <= most);
    return played;
  });
  return usual as Tally;
}

/** No choice is always right or always wrong. `forced` plays with that choice made for it. */
export function checkChoices(names: readonly string[], usual: Tally, forced: (name: string) => Tally): void {
  report("with free choice", usual);
  for (const name of names) {
    const played = forced(name);
    report(`with ${name}`, played);
    target(`${name} moves the win rate by at most 20 points`, Math.abs(played.percent - usual.percent) <= WIDEST_SWING);
  }
}
