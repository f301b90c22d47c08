import { botPlayer } from "../src/core/bots.ts";
import { range } from "../src/core/lists.ts";
import { entries } from "../src/games/catalogue.ts";
import { startRecording } from "../src/runs/match-request.ts";
import { figure } from "../src/stage/words.ts";
import { byTurns, type Figure, processorMilliseconds, rounded } from "./measure.ts";
import { thenAndNow } from "./release.ts";

/** Rounds that are not counted, while the engine compiles and collects what playing has left behind. */
const WARM_UPS = 3;
const ROUNDS = 7;
/** Milliseconds of forking in each round. */
const ROUND = 15;
const BATCH = 20;
const LONGEST_SECONDS = 900;
/** A bot that gives an order on every tick makes a log this long in a quarter of an hour. */
const LONG_LOG = 50_000;

function microsecondsAFork(match): number {
  let [spent, forks] = [0, 0];
  for (; spent < ROUND; forks += BATCH) {
    spent += processorMilliseconds(() => {
      for (let index = 0; index < BATCH; index++) match.fork();
    });
  }
  return (1000 * spent) / forks;
}

function timed(matches): number[] {
  const sides = matches.map((match) => () => microsecondsAFork(match));
  return byTurns(sides, ROUNDS, WARM_UPS);
}

/** The commands of each tick of a game that `auto` plays. */
function script(game) {
  const { match } = startRecording(game, { seed: 1 });
  const player = botPlayer(game, "auto", match.seed);
  const ticks = [];
  while (!match.result && match.tick < LONGEST_SECONDS * game.rules.ticksPerSecond) {
    ticks.push(player(match));
    match.step(ticks.at(-1));
  }
  return ticks;
}

export async function* measureFork(): AsyncGenerator<Figure> {
  const libraries = await thenAndNow("dist/index.js");
  for (const { game } of entries) {
    const ticks = script(game);
    const matches = libraries.map(({ createMatch }) => createMatch({ game: game.rules.game, seed: 1 }));
    const figures = [0.1, 0.5, 0.9].map((share) => {
      for (const match of matches) while (match.tick < share * ticks.length) match.step(ticks[match.tick]);
      if (matches[0].hash() !== matches[1].hash()) throw new Error(`0.1.0 plays ${game.title} differently.`);
      const [then, now] = timed(matches);
      return `${(then / now).toFixed(1)} times (${rounded(now)} µs)`;
    });
    const measure = `${game.title}: \`fork()\` against 0.1.0, a tenth; half; nine tenths into a game`;
    yield [measure, "at least 5 times", figures.join("; ")];
  }

  // Late in a game the state may be larger. These two differ only in the length of their logs.
  const [short, long] = timed(
    [0, LONG_LOG].map((commands) => {
      const match = libraries[1].createMatch({ game: "invaders", seed: 1 });
      const steering = range(commands / 500).map((index) => ({ type: "steer", direction: index % 2 ? 0 : 1 }));
      while (match.tick < 500) match.step(steering);
      return match;
    }),
  );
  const measure = `Invaders: the time of \`fork()\` after ${figure(LONG_LOG)} commands, against none`;
  yield [measure, "at most 1 times", `${(long / short).toFixed(1)} times`];
}
