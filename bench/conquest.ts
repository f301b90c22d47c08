import { botPlayer } from "../src/core/bots.ts";
import { SeededDice } from "../src/core/dice.ts";
import { range, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { conquest } from "../src/games/conquest/game.ts";
import { tuning } from "../src/games/conquest/levels/tuning.ts";
import { battle, blow, blue, enlist, red } from "../test/conquest/scenario.ts";
import { playOut } from "../test/support/play.ts";
import { type Figure, median, processorMilliseconds } from "./measure.ts";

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
  return processorMilliseconds(() => match.step());
}

/** `auto` in Four corners, with every number of people multiplied by `scale`. */
function fourCorners(seed, difficulty, scale = 1) {
  const setup = conquest.setup({ mode: "war", level: 3, difficulty }, seed);
  const [{ map, cities, ...level }] = new Match(conquest.rules, setup, seed).state.levels;
  const larger = ({ population, growth = 1, cap = 30, ...site }) => {
    return { ...site, population: population * scale, growth: growth * scale, cap: cap * scale };
  };
  const battles = [{ ...level, cities: cities.map(larger) }];
  return playOut(new Match(conquest.rules, { ...setup, battles }, seed), botPlayer(conquest, "auto", seed), 240);
}

/** Replays the battles, so that the opponents think and the bot does not. The best of five rounds counts. */
function replay(battles) {
  const ticks = sum(battles, ({ tick }) => tick);
  let troops = 0;
  const rounds = range(5).map(() => {
    troops = 0;
    return sum(battles, ({ setup, seed, log, tick }) => {
      const match = new Match(conquest.rules, setup, seed);
      return processorMilliseconds(() => {
        for (let next = 0; match.tick < tick; match.endTick()) {
          while (log[next]?.[0] === match.tick) match.obey(log[next++][1]);
          troops += match.state.troops.length;
        }
      });
    });
  });
  return { speed: (1000 * ticks) / Math.min(...rounds), troops: troops / ticks };
}

export function* measureWar(): Generator<Figure> {
  const play = (difficulty, scale) => replay([1, 2, 3].map((seed) => fourCorners(seed, difficulty, scale)));
  const [hard, medium, crowded] = [play("hard", 1), play("medium", 1), play("medium", 10)];
  const thousands = ({ speed }) => `${Math.round(speed / 1000)},000`;
  yield [
    "War: ticks a second with four sides, medium; hard",
    "at least 50,000",
    `${thousands(medium)}; ${thousands(hard)}`,
  ];
  const [cost, troops] = [medium.speed / crowded.speed, crowded.troops / medium.troops];
  yield [
    "War: a tick's cost with ten times the people",
    "about in step with the troops",
    `${cost.toFixed(1)} times, for ${troops.toFixed(1)} times the ${Math.round(medium.troops)} troops`,
  ];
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
