// Usage: npx tsx bench/conquest.ts. Exits with 1 if a target is missed.
import { SeededDice } from "../src/core/dice.ts";
import { range, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { conquest } from "../src/games/conquest/game.ts";
import { tuning } from "../src/games/conquest/levels/tuning.ts";
import { officialMaps } from "../test/conquest/duel.ts";
import { battle, blow, blue, enlist, red } from "../test/conquest/scenario.ts";
import { botGame } from "../test/support/play.ts";

function report(name, figure, met) {
  console.log(`${met ? "ok    " : "MISSED"} ${name}: ${figure}`);
  if (!met) process.exitCode = 1;
}

/** Both armies mixed at random, among cities and storms, on a share of the field that keeps the density the same. */
function melee(troops) {
  const scale = Math.sqrt(troops / 10_000);
  const dice = new SeededDice(1);
  const place = () => [(dice.roll(100_000) / 100) * scale, (dice.roll(50_000) / 100) * scale];
  const cities = range(troops / 250).map((index) => (index % 2 ? red : blue)(...place(), 9000));
  const match = battle(cities, { fire: tuning.fire });
  for (const index of range(troops)) {
    enlist(match, index % 2 ? "enemy" : "player", ...place(), { kind: "strong", to: dice.roll(cities.length) });
  }
  for (const kind of ["rain", "blizzard", "lightning"]) blow(match, kind, ...place());
  return match;
}

/** A fresh battle for every sample, or the armies would soon have killed each other. */
function timeOneTick(troops) {
  const match = melee(troops);
  const start = performance.now();
  match.step();
  return performance.now() - start;
}

// The two sizes take turns, so that whatever else the machine is doing falls on both. The first rounds warm up.
const rounds = range(250)
  .map(() => [1000, 10_000].map(timeOneTick))
  .slice(50);
const [small, large] = [0, 1].map((size) => rounds.map((round) => round[size]).sort((a, b) => a - b)[100]);
report("median tick with 10,000 troops (under 10 ms)", `${large.toFixed(2)} ms`, large < 10);
report(`against ${small.toFixed(2)} ms with 1,000 (at most 15 times)`, (large / small).toFixed(1), large <= 15 * small);

function replay({ setup, seed, log, tick: last }) {
  const match = new Match(conquest.rules, setup, seed);
  for (let next = 0; match.tick < last; ) {
    const commands = [];
    while (log[next]?.[0] === match.tick) commands.push(log[next++][1]);
    match.step(commands);
  }
  return match.tick;
}

for (const difficulty of ["medium", "hard"]) {
  const games = officialMaps.flatMap((map) => range(4).map((seed) => botGame(conquest, { ...map, difficulty }, seed)));
  const won = games.filter((game) => game.result === "won");
  const before = process.cpuUsage();
  const ticks = sum(won, replay);
  const { user, system } = process.cpuUsage(before);
  const speed = Math.round((ticks * 1e6) / (user + system));
  report(
    `replaying ${won.length} games won against ${difficulty} (50,000 or more)`,
    `${speed} ticks a second`,
    speed >= 50_000,
  );
}
