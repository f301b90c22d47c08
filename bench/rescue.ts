// The monsters' search against the A* of the `pathfinding` package, in CPU time so that a busy machine does not skew it.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import PF from "pathfinding";
import { botPlayer, playOut } from "../src/core/bots.ts";
import { chance, pick, SeededDice } from "../src/core/dice.ts";
import { at, range } from "../src/core/lists.ts";
import { rescue } from "../src/games/rescue/game.ts";
import { measurer, type Query, readMap, readScenario, TOLERANCE } from "../src/games/rescue/lab/moving-ai.ts";
import { type Floor, OPEN, openPlaces, WALL } from "../src/games/rescue/rules/floor.ts";
import { ui } from "../src/games/rescue/ui.ts";
import { startRecording } from "../src/runs/match-request.ts";
import { recordRun } from "../src/runs/run.ts";
import { readRun, writeRun } from "../src/runs/run-file.ts";
import { figure } from "../src/stage/words.ts";
import { type Figure, median } from "./measure.ts";
import { busiestSecond } from "./output.ts";
import { openings } from "./runs.ts";

const QUERIES = 100;
const HOUR = 3600;

function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function race(name: string, floor: Floor, queries: Query[]): Figure {
  const grid = new PF.Grid(floor.map((row) => [...row].map((tile) => Number(tile === WALL))));
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  // The package spoils the grid that it searches, so each query needs a copy.
  const rival = ({ start, goal }: Query): number =>
    PF.Util.pathLength(finder.findPath(start.x, start.y, goal.x, goal.y, grid.clone()));
  const measure = measurer(floor);
  // This also warms both up.
  const wrong = queries.find((query) => Math.abs((measure(query) ?? 0) - rival(query)) > TOLERANCE);
  if (wrong) throw new Error(`The two searches disagree on ${JSON.stringify(wrong)}`);
  // By turns, so that a machine whose speed drifts slows both alike.
  const rounds = range(9).map(() => [measure, rival].map((search) => cpuMilliseconds(() => queries.forEach(search))));
  const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => at(round, side))) / queries.length);
  return [
    `A* on ${name}, against the pathfinding package with its grid copy`,
    "5 times as fast",
    `${(theirs / ours).toFixed(1)} times (${ours.toFixed(2)} and ${theirs.toFixed(2)} ms a query)`,
  ];
}

/** 256x256 tiles in rooms of 8, with most doors open. */
function rooms(): [Floor, Query[]] {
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
    const spent = cpuMilliseconds(() => queries.forEach(measurer(floor)));
    yield [`A*: 100,000 ${kind} queries on an open map of 2,048 a side`, "under 2 s", `${(spent / 1000).toFixed(2)} s`];
  }
}

/** Of the first seed from this one on that `auto` wins. */
function wonRun(seed: number): string {
  const { match, origin } = startRecording(rescue, { mode: "haunt", seed });
  playOut(match, botPlayer(rescue, "auto", seed), HOUR);
  return match.result === "won" ? writeRun(recordRun(match, origin)) : wonRun(seed + 1);
}

function* haunt(): Generator<Figure> {
  const text = wonRun(1);
  const { ticks, summary } = readRun(text);
  const speed = ticks / median(openings(text, 10).slice(5));
  yield [`Haunt: ticks a second, replaying a ${summary.result} game`, "100,000", figure(1000 * Math.round(speed))];
  const cold = median(range(5).flatMap(() => openings(text, 1)));
  yield [`Haunt: resuming after ${summary.seconds} s of play, cold`, "under 1 s", `${cold.toFixed(0)} ms`];
  const floors = [1, 2, 3].map((level) => ({ mode: "haunt", level, seed: 1 }));
  const { measured } = busiestSecond(rescue, ui, floors);
  yield ["Haunt: output at 80x24 in the busiest second of three floors", "under 60 kB", measured];
}

/** Set MOVING_AI_MAP to a benchmark map, with its `.scen` beside it, to race on that as well. */
export function* measureRescue(): Generator<Figure> {
  yield race("a 256x256 map of rooms", ...rooms());
  yield* shortQueries();
  yield* haunt();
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
