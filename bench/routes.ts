// The search of `quadcade astar --scen` against the A* of the `pathfinding` package, and against 0.1.0's.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import PF from "pathfinding";
import { chance, pick, SeededDice } from "../src/core/dice.ts";
import { range } from "../src/core/lists.ts";
import { measurer, type Query, readMap, readScenario, TOLERANCE } from "../src/games/rescue/lab/moving-ai.ts";
import { type Floor, OPEN, openPlaces, WALL } from "../src/games/rescue/rules/floor.ts";
import { byTurns, type Figure, processorMilliseconds, rounded } from "./measure.ts";
import { thenAndNow } from "./release.ts";

const SIDE = 512;
const QUERIES = 20;
const ROUNDS = 3;

async function race(name: string, floor: Floor, queries: Query[]): Promise<Figure> {
  const grid = new PF.Grid(floor.map((row) => [...row].map((tile) => Number(tile === WALL))));
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  // The package spoils the grid that it searches, so each query needs a copy.
  const rival = ({ start, goal }: Query): number =>
    PF.Util.pathLength(finder.findPath(start.x, start.y, goal.x, goal.y, grid.clone()));
  const [plain, jumping] = (await thenAndNow("src/games/rescue/lab/moving-ai.ts")).map((lab) => lab.measurer(floor));
  const wrong = queries.find((query) => Math.abs((jumping(query) ?? 0) - rival(query)) > TOLERANCE);
  if (wrong) throw new Error(`The two searches disagree on ${JSON.stringify(wrong)}`);
  const timed = (search) => () => processorMilliseconds(() => queries.forEach(search)) / queries.length;
  // The middle of five, since the first to follow the package also pays for collecting its garbage.
  const steadied = (search) => () => byTurns([timed(search)], 5)[0];
  const [theirs, then, now] = byTurns([timed(rival), steadied(plain), steadied(jumping)], ROUNDS);
  return [
    `Routes on ${name}, against the pathfinding package with its grid copy`,
    "at least 50 times",
    `${rounded(theirs / now)} times (${rounded(now)} and ${rounded(theirs)} ms a query, 0.1.0: ${rounded(theirs / then)} times)`,
  ];
}

/** SIDE by SIDE tiles in rooms of 8, with most doors open. */
function rooms(): [Floor, Query[]] {
  const dice = new SeededDice(1);
  const tile = (x: number, y: number): string =>
    (x % 8 !== 0 && y % 8 !== 0) || ((x + y) % 8 === 4 && chance(dice, 80)) ? OPEN : WALL;
  const floor = range(SIDE).map((y) => range(SIDE).reduce((row, x) => row + tile(x, y), ""));
  const tiles = openPlaces(floor).map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
  return [
    floor,
    range(QUERIES).map((line) => ({ line, start: pick(dice, tiles), goal: pick(dice, tiles), expected: 0 })),
  ];
}

/** Queries that need next to no search, on the largest map: open but for a wall that cuts off its last row. */
function* shortQueries(): Generator<Figure> {
  const side = 2048;
  const floor = range(side).map((y) => (y === side - 2 ? WALL : OPEN).repeat(side));
  const starts = range(100_000).map((index) => ({ x: index % side, y: Math.floor(index / side) }));
  const goals = { "one-step": (y: number) => y + 1, unreachable: () => side - 1 };
  for (const [kind, rowOfGoal] of Object.entries(goals)) {
    const queries = starts.map((start) => ({
      line: 0,
      start,
      goal: { x: start.x, y: rowOfGoal(start.y) },
      expected: 0,
    }));
    const spent = processorMilliseconds(() => queries.forEach(measurer(floor)));
    yield [`100,000 ${kind} routes on an open map of 2,048 a side`, "under 2 s", `${(spent / 1000).toFixed(2)} s`];
  }
}

/** Set MOVING_AI_MAP to a benchmark map, with its `.scen` beside it, to race on that as well. */
export async function* measureRoutes(): AsyncGenerator<Figure> {
  yield race(`a ${SIDE}x${SIDE} map of rooms`, ...rooms());
  yield* shortQueries();
  const path = process.env.MOVING_AI_MAP;
  if (!path) return;
  const floor = readMap(readFileSync(path, "utf8"));
  const all = readScenario(readFileSync(`${path}.scen`, "utf8"), floor);
  yield race(
    basename(path),
    floor,
    all.filter((_, index) => index % Math.ceil(all.length / QUERIES) === 0),
  );
}
