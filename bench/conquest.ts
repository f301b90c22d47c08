import { SeededDice } from "../src/core/dice.ts";
import { range } from "../src/core/lists.ts";
import { tuning } from "../src/games/conquest/levels/tuning.ts";
import { battle, blow, blue, enlist, red } from "../test/conquest/scenario.ts";
import { type Figure, median } from "./measure.ts";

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
function timeOneTick(troops: number): number {
  const match = melee(troops);
  // Processor time: by the clock, a busy machine interrupts the long tick far more often than the short one.
  const before = process.cpuUsage();
  match.step();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function* measureConquest(): Generator<Figure> {
  // The two sizes take turns, so that whatever else the machine is doing falls on both. The first rounds warm up.
  const rounds = range(250)
    .map(() => ({ small: timeOneTick(1000), large: timeOneTick(10_000) }))
    .slice(50);
  const small = median(rounds.map((round) => round.small));
  const large = median(rounds.map((round) => round.large));
  yield ["City Conquest: the median tick with 10,000 troops", "under 10 ms", `${large.toFixed(1)} ms`];
  yield [
    "City Conquest: that against 1,000 troops at equal density",
    "at most 15 times",
    `${(large / small).toFixed(1)} times`,
  ];
}
