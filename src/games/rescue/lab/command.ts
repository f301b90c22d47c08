import { Problem, within } from "../../../core/problem.ts";
import { stemOf } from "../../../stage/storage.ts";
import type { CommandContext, GameCommand } from "../../context.ts";
import type { Floor } from "../rules/floor.ts";
import { chartLevel } from "./chart.ts";
import { measurer, type Query, readMap, readScenario, TOLERANCE } from "./moving-ai.ts";

/** So many wrong lengths are listed, and the rest only counted. */
const LISTED = 10;

function rounded(length: number | null): number | null {
  return length === null ? null : Number(length.toFixed(5));
}

function runQueries(floor: Floor, queries: Query[], json: boolean, cli: CommandContext): void {
  const measure = measurer(floor);
  const faults: string[] = [];
  queries.forEach((query, index) => {
    const { line, start, goal, expected } = query;
    const length = measure(query);
    if (json) cli.print(JSON.stringify({ length: rounded(length), expected }));
    cli.progress(index + 1, queries.length);
    if (length !== null && Math.abs(length - expected) <= TOLERANCE) return;
    const found = length === null ? "there is no route" : `the shortest route is ${rounded(length)}`;
    faults.push(`line ${line}: from (${start.x}, ${start.y}) to (${goal.x}, ${goal.y}) ${found}, not ${expected}`);
  });
  if (!json) {
    for (const fault of faults.slice(0, LISTED)) cli.print(fault);
    cli.print(`${queries.length - faults.length} of ${queries.length} lengths agree with the scenario's.`);
  }
  if (faults.length === 0) return;
  const count = faults.length === 1 ? "1 length differs" : `${faults.length} lengths differ`;
  throw new Problem(`${count}, first at ${faults[0]}. Is it the scenario for this map?`);
}

export const astar: GameCommand["run"] = async ([map], { scen, json }, cli) => {
  if (json && scen === undefined) cli.wrongCall("--json prints a scenario's lengths, so it needs --scen FILE.");
  if (map === undefined) {
    if (scen !== undefined) cli.wrongCall("--scen needs the map that it is for: quadcade astar MAP --scen FILE.");
    return cli.open((context) => context.play({ mode: "lab" }));
  }
  const mapText = cli.read(map).text;
  const floor = within(map, () => readMap(mapText));
  if (typeof scen === "string") {
    const { text } = cli.read(scen);
    return within(scen, () => runQueries(floor, readScenario(text, floor), json === true, cli));
  }
  const custom = within(map, () => chartLevel(floor, stemOf(map)));
  return cli.open((context) => context.play({ mode: "lab", custom }));
};
