import { GridSearch } from "../../../core/grid-search.ts";
import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { Problem } from "../../../core/problem.ts";
import { type Floor, gridOf, isOpen, OPEN, tileAt, WALL, widthOf } from "../rules/floor.ts";
import { MAX_SIDE } from "../rules/setup.ts";

// The grid benchmarks of the Moving AI Lab: a map file, and a scenario file of queries with their optimal lengths.

const MAX_QUERIES = 100_000;
/** Published lengths are rounded, some to two decimals. */
export const TOLERANCE = 0.01;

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
      throw fault(line, `${quote(stray[0])} in column ${stray.index + 1} is not a terrain; use . G S or @ O T W`);
    }
    if (line.text.length !== width)
      throw fault(line, `the row has ${line.text.length} tiles, but the width is ${width}`);
    floor.push(line.text.replace(/[GS]/g, OPEN).replace(/[@OTW]/g, WALL));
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
  const end = (name: string, index: number): Point => {
    const [x, y] = [at(numbers, index), at(numbers, index + 1)];
    if (isOpen(floor, x, y)) return { x, y };
    throw fault(
      line,
      `the ${name} (${x}, ${y}) is ${x < width && y < height ? "on a blocked tile" : "outside the map"}`,
    );
  };
  return { line: line.number, start: end("start", 2), goal: end("goal", 4), expected: at(numbers, 6) };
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

/** Gives the length of a query's shortest route on this map, or null if there is no route. */
export function measurer(floor: Floor): (query: Query) => number | null {
  const search = new GridSearch(gridOf(floor));
  return ({ start, goal }) => {
    const end = tileAt(floor, goal);
    const length = search
      .begin([tileAt(floor, start)], end)
      .finish()
      .costTo(end);
    return length === Infinity ? null : length;
  };
}
