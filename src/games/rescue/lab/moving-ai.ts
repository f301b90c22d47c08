import type { Grid } from "../../../core/grid-search.ts";
import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { Problem } from "../../../core/problem.ts";
import { type Floor, gridOf, OPEN, tileAt, WALL, widthOf } from "../rules/floor.ts";
import { MAX_SIDE } from "../rules/setup.ts";
import { JumpSearch } from "./jump-search.ts";
import { regionsOf } from "./regions.ts";

// The grid benchmarks of the Moving AI Lab: a map file, and a scenario file of queries with their optimal lengths.

const MAX_QUERIES = 100_000;
/** Published lengths are rounded, some to two decimals. */
export const TOLERANCE = 0.01;
/** Water is crossed from water. As in HOG2, which measured the published lengths, no step joins it to land. */
export const WATER = "W";

export interface Query {
  /** In the scenario file, from 1. */
  line: number;
  /** A tile's column and row. */
  start: Point;
  goal: Point;
  expected: number;
}

interface Line {
  number: number;
  text: string;
}

/** The lines that are not blank, made one at a time so that a wrong file is refused at its first. */
function* linesOf(source: string): Generator<Line, undefined> {
  let number = 0;
  for (const [whole] of source.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++;
    // `trim` takes a byte order mark too.
    const text = whole.trim();
    if (text !== "") yield { number, text };
  }
}

function fault({ number }: Line, cause: string): Problem {
  return new Problem(`line ${number}: ${cause}.`);
}

function quote(text: string): string {
  return JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}...` : text);
}

function readHeader(lines: Iterator<Line, undefined>): { width: number; height: number; end: Line } {
  const size = { width: 0, height: 0 };
  let last: Line | undefined;
  for (let line = lines.next().value; line; line = lines.next().value) {
    last = line;
    const [key, value = "", extra] = line.text.toLowerCase().split(/\s+/, 3);
    if (key === "map" && value === "") {
      if (size.width && size.height) return { ...size, end: line };
      throw fault(line, `the map begins before its ${size.height ? "width" : "height"} is given`);
    }
    if (key === "type") {
      if (value !== "octile") throw fault(line, `the type should be "octile", not ${quote(value)}`);
    } else if ((key === "width" || key === "height") && extra === undefined) {
      size[key] = /^\d+$/.test(value) ? Number(value) : 0;
      if (size[key] >= 1 && size[key] <= MAX_SIDE) continue;
      throw fault(line, `the ${key} should be a whole number from 1 to ${MAX_SIDE}, not ${quote(value)}`);
    } else {
      const hint = key === "version" ? " (this looks like a scenario, which goes after --scen)" : "";
      throw fault(line, `expected "type octile", "height H", "width W" or "map", not ${quote(line.text)}${hint}`);
    }
  }
  throw last ? fault(last, 'the file ends before the line "map"') : new Problem("it is empty.");
}

export function readMap(text: string): Floor {
  const lines = linesOf(text);
  const { width, height, end } = readHeader(lines);
  const floor: Floor = [];
  let last = end;
  for (const line of lines) {
    if (floor.length === height) throw fault(line, `there are more rows than the height of ${height}`);
    const stray = /[^.GS@OTW]/u.exec(line.text);
    if (stray) {
      throw fault(line, `${quote(stray[0])} in column ${stray.index + 1} is not a terrain; use . G S W or @ O T`);
    }
    if (line.text.length !== width)
      throw fault(line, `the row has ${line.text.length} tiles, but the width is ${width}`);
    floor.push(line.text.replace(/[GS]/g, OPEN).replace(/[@OT]/g, WALL));
    last = line;
  }
  if (floor.length < height) throw fault(last, `the map ends after ${floor.length} of its ${height} rows`);
  return floor;
}

const FIELDS = ["map width", "map height", "start x", "start y", "goal x", "goal y", "length"] as const;

function readQuery(line: Line, floor: Floor): Query {
  const fields = line.text.split(/\s+/, 100);
  if (fields.length < FIELDS.length + 2) {
    throw fault(line, `expected 9 fields (bucket, map, ${FIELDS.join(", ")}) between tabs, but found ${fields.length}`);
  }
  // Counted from the end, because a map's name may have spaces in it.
  const numbers = fields.slice(-FIELDS.length).map((field, index) => {
    const name = at(FIELDS, index);
    const form = name === "length" ? /^\d+(\.\d*)?(e[+-]?\d{1,2})?$/i : /^\d+$/;
    if (field.length < 40 && form.test(field)) return Number(field);
    throw fault(line, `the ${name} should be a ${name === "length" ? "" : "whole "}number, not ${quote(field)}`);
  });
  const [width, height] = numbers;
  if (width !== widthOf(floor) || height !== floor.length) {
    throw fault(
      line,
      `the query is for a map of ${width}x${height}, but this one is ${widthOf(floor)}x${floor.length}`,
    );
  }
  const end = (index: number): Point => ({ x: at(numbers, index), y: at(numbers, index + 1) });
  return { line: line.number, start: end(2), goal: end(4), expected: at(numbers, 6) };
}

export function readScenario(text: string, floor: Floor): Query[] {
  const queries: Query[] = [];
  for (const line of linesOf(text)) {
    if (queries.length === 0 && /^version\s+[\d.]+$/i.test(line.text)) continue;
    if (queries.length === MAX_QUERIES) throw fault(line, `a scenario may hold up to ${MAX_QUERIES} queries`);
    queries.push(readQuery(line, floor));
  }
  if (queries.length === 0) throw new Problem("it holds no queries.");
  return queries;
}

/** What is wrong with a query's ends; undefined if a route could begin and end there. */
export function misplacement(floor: Floor, query: Query): string | undefined {
  for (const name of ["start", "goal"] as const) {
    const { x, y } = query[name];
    const tile = floor[y]?.[x];
    if (tile === undefined) return `the ${name} (${x}, ${y}) is outside the map`;
    if (tile === WALL) return `the ${name} (${x}, ${y}) is on a blocked tile`;
  }
  return undefined;
}

/** Lengths between open tiles. Knowing the regions spares a search of all of one for a goal that lies in another. */
function router(grid: Grid): (start: number, goal: number) => number | null {
  const search = new JumpSearch(grid);
  const regions = new Int32Array(grid.costs.length);
  let count = 0;
  for (const region of regionsOf(grid)) {
    count++;
    for (const tile of region) regions[tile] = count;
  }
  return (start, goal) => (regions[start] === regions[goal] ? search.begin([start], goal).finish().costTo(goal) : null);
}

/** Gives the length of a query's shortest route on this map, or null if there is no route. */
export function measurer(floor: Floor): (query: Query) => number | null {
  const overLand = router(gridOf(floor));
  let overWater: typeof overLand | undefined;
  return (query) => {
    if (misplacement(floor, query)) return null;
    const { start, goal } = query;
    const ends = [tileAt(floor, start), tileAt(floor, goal)] as const;
    if (floor[start.y]?.[start.x] !== WATER) return overLand(...ends);
    overWater ??= router(gridOf(floor.map((row) => row.replaceAll(OPEN, WALL).replaceAll(WATER, OPEN))));
    return overWater(...ends);
  };
}

/** A scenario says "no route" by a length of 0 between different ends. */
export function agrees({ start, goal, expected }: Query, length: number | null): boolean {
  if (length !== null) return Math.abs(length - expected) <= TOLERANCE;
  return expected === 0 && (start.x !== goal.x || start.y !== goal.y);
}
