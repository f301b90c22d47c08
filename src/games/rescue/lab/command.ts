import { Problem, within } from "../../../core/problem.ts";
import { stemOf } from "../../../stage/storage.ts";
import type { CommandContext, GameCommand } from "../../context.ts";
import type { Floor } from "../rules/floor.ts";
import { chartLevel } from "./chart.ts";
import { agrees, measurer, misplacement, type Query, readMap, readScenario } from "./moving-ai.ts";

/** So many queries are reported, and the rest only counted. */
const LISTED = 10;

function rounded(length: number | null): number | null {
  return length === null ? null : Number(length.toFixed(5));
}

function runQueries(floor: Floor, queries: Query[], json: boolean, cli: CommandContext): void {
  const measure = measurer(floor);
  const reports: string[] = [];
  const faults: string[] = [];
  queries.forEach((query, index) => {
    const { line, start, goal, expected } = query;
    const [length, fault] = [measure(query), misplacement(floor, query)];
    if (json) cli.print(JSON.stringify({ length: rounded(length), expected, fault }));
    cli.progress(index + 1, queries.length);
    const agreed = agrees(query, length);
    if (agreed && !fault) return;
    const found = length === null ? "there is no route" : `the shortest route is ${rounded(length)}`;
    const report = `line ${line}: ${fault ?? `from (${start.x}, ${start.y}) to (${goal.x}, ${goal.y}) ${found}, not ${expected}`}`;
    reports.push(report);
    if (!agreed) faults.push(report);
  });
  if (!json) {
    for (const report of reports.slice(0, LISTED)) cli.print(report);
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
  const file = cli.read(map);
  const floor = within(cli.nameOf(map), () => readMap(file.text));
  if (typeof scen === "string") {
    const { text } = cli.read(scen);
    return within(cli.nameOf(scen), () => runQueries(floor, readScenario(text, floor), json === true, cli));
  }
  const custom = within(cli.nameOf(map), () => chartLevel(floor, stemOf(file.name)));
  return cli.open((context) => context.play({ mode: "lab", custom }));
};
