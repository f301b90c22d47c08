// Times the library's `fork()` against that of another build, by turns and in processor time:
// npx tsx bench/fork.ts OTHER/dist/index.js [THIS/dist/index.js]

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { botPlayer } from "../src/core/bots.ts";
import { range } from "../src/core/lists.ts";
import { findEntry } from "../src/games/catalogue.ts";
import { startRecording } from "../src/runs/match-request.ts";
import { median } from "./measure.ts";

/** Rounds that are not counted, while the engine compiles and collects what playing has left behind. */
const WARM_UPS = 3;
const ROUNDS = 7;
/** Microseconds of forking in each round. */
const ROUND = 15_000;
const LONGEST_SECONDS = 900;
/** A bot that gives an order on every tick makes a log this long in a quarter of an hour. */
const LONG_LOG = 50_000;

const [other, own = "dist/index.js"] = process.argv.slice(2);
if (!other) throw new Error("Name the dist/index.js of a build to compare with.");
const libraries = await Promise.all([other, own].map((path) => import(pathToFileURL(resolve(path)).href)));

function microsecondsAFork(match): number {
  const start = process.cpuUsage();
  for (let forks = 20; ; forks += 20) {
    for (let index = 0; index < 20; index++) match.fork();
    const { user, system } = process.cpuUsage(start);
    if (user + system >= ROUND) return (user + system) / forks;
  }
}

function report(name: string, matches): void {
  if (matches[0].hash() !== matches[1].hash()) throw new Error(`The builds play ${name} differently.`);
  const rounds = range(WARM_UPS + ROUNDS)
    .map(() => matches.map(microsecondsAFork))
    .slice(WARM_UPS);
  const [before, after] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  console.log(`| ${name} | ${before.toFixed(0)} | ${after.toFixed(1)} | ${(before / after).toFixed(1)} |`);
}

/** The commands of each tick of a game that `auto` plays. */
function script(options) {
  const { game } = findEntry(options.game);
  const { match } = startRecording(game, options);
  const player = botPlayer(game, "auto", match.seed);
  const ticks = [];
  while (!match.result && match.tick < LONGEST_SECONDS * game.rules.ticksPerSecond) {
    ticks.push(player(match));
    match.step(ticks.at(-1));
  }
  return ticks;
}

console.log("| Game, and how far in | Other, µs | This, µs | Times as quick |\n| --- | --- | --- | --- |");
for (const [game, mode] of [
  ["invaders", "classic"],
  ["raid", "campaign"],
  ["conquest", "campaign"],
  ["conquest", "random"],
  ["rescue", "story"],
]) {
  const options = { game, mode, seed: 1 };
  const ticks = script(options);
  const matches = libraries.map(({ createMatch }) => createMatch(options));
  for (const percent of [10, 50, 90]) {
    for (const match of matches) while (match.tick < (ticks.length * percent) / 100) match.step(ticks[match.tick]);
    report(`${game} ${mode}, ${percent}%`, matches);
  }
}

// Late in a game the state may be larger. These two differ only in the length of their logs.
for (const commands of [0, LONG_LOG]) {
  const matches = libraries.map(({ createMatch }) => createMatch({ game: "invaders", seed: 1 }));
  const steering = range(commands / 500).map((index) => ({ type: "steer", direction: index % 2 ? 0 : 1 }));
  for (const match of matches) while (match.tick < 500) match.step(steering);
  report(`invaders, after ${commands} commands`, matches);
}
