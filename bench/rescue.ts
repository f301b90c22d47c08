// Replay speed, and the search against the `pathfinding` package: npx tsx bench/rescue.ts [MAP SCENARIO]
// Times are CPU time, so that a busy machine does not skew them.
import { readFileSync } from "node:fs";
import PF from "pathfinding";
import { botPlayer, playOut } from "../src/core/bots.ts";
import { chance, pick, SeededDice } from "../src/core/dice.ts";
import { range, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { rescue } from "../src/games/rescue/game.ts";
import { measurer, type Query, readMap, readScenario, TOLERANCE } from "../src/games/rescue/lab/moving-ai.ts";
import { type Floor, OPEN, openPlaces, WALL } from "../src/games/rescue/rules/floor.ts";

const QUERIES = 100;

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The best of three, after one run to warm up. */
function best(work: () => void): number {
  work();
  return Math.min(...range(3).map(() => cpuSeconds(work)));
}

function replaySpeed(): number {
  const wins = range(10)
    .map((seed) => new Match(rescue.rules, rescue.setup({ mode: "story" }, seed), seed))
    .map((match) => playOut(match, botPlayer(rescue, "auto", match.seed), 900))
    .filter(({ result }) => result === "won");
  const seconds = best(() => {
    for (const { setup, seed, log, tick } of wins) {
      const replay = new Match(rescue.rules, setup, seed);
      for (let next = 0; replay.tick < tick; ) {
        const first = next;
        while (log[next]?.[0] === replay.tick) next++;
        replay.step(log.slice(first, next).map(([, command]) => command));
      }
    }
  });
  return sum(wins, ({ tick }) => tick) / seconds;
}

/** 256x256 tiles in rooms of 8, with most doors open. */
function madeUp(): [Floor, Query[]] {
  const dice = new SeededDice(1);
  const tile = (x: number, y: number): string =>
    (x % 8 !== 0 && y % 8 !== 0) || ((x + y) % 8 === 4 && chance(dice, 80)) ? OPEN : WALL;
  const floor = range(256).map((y) => range(256).reduce((row, x) => row + tile(x, y), ""));
  const tiles = openPlaces(floor).map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
  return [
    floor,
    range(QUERIES).map((line) => ({ line, start: pick(dice, tiles), goal: pick(dice, tiles), expected: 0 })),
  ];
}

function published(mapFile: string, scenarioFile: string): [Floor, Query[]] {
  const floor = readMap(readFileSync(mapFile, "utf8"));
  const all = readScenario(readFileSync(scenarioFile, "utf8"), floor);
  return [floor, all.filter((_, index) => index % Math.ceil(all.length / QUERIES) === 0)];
}

function race([floor, queries]: [Floor, Query[]]): void {
  const measure = measurer(floor);
  const ours = best(() => queries.forEach(measure));
  const grid = new PF.Grid(floor.map((row) => [...row].map((tile) => Number(tile === WALL))));
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  const lengths: number[] = [];
  const theirs = cpuSeconds(() => {
    for (const { start, goal } of queries) {
      // The package spoils the grid that it searches, so each query needs a copy.
      lengths.push(PF.Util.pathLength(finder.findPath(start.x, start.y, goal.x, goal.y, grid.clone())));
    }
  });
  const differing = queries.filter(
    (query, index) => Math.abs((measure(query) ?? 0) - (lengths[index] ?? 0)) > TOLERANCE,
  );
  const each = (seconds: number): string => `${((seconds * 1000) / queries.length).toFixed(3)} ms a query`;
  console.log(`search: ${each(ours)}; pathfinding: ${each(theirs)}; ${(theirs / ours).toFixed(1)} times as fast`);
  console.log(`${differing.length} of ${queries.length} lengths differ`);
}

const [mapFile, scenarioFile] = process.argv.slice(2);
if (mapFile && scenarioFile) race(published(mapFile, scenarioFile));
else {
  console.log(`replay: ${Math.round(replaySpeed()).toLocaleString("en")} ticks a second`);
  race(madeUp());
}
