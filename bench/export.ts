// An export's peak memory should not grow with the length of the film.
import { statSync } from "node:fs";
import { join } from "node:path";
import { rescue } from "../src/games/rescue/game.ts";
import { botRun, quadcade, scratch, scratchFile } from "../test/support/command.ts";
import type { Figure } from "./measure.ts";

const REPORT_PEAK = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));';

function exported(run: string, name: string, until: string): string {
  const file = join(scratch(), name);
  const env = { NODE_OPTIONS: `--require ${scratchFile("peak.cjs", REPORT_PEAK)}` };
  const { status, stderr } = quadcade(["export", run, "--to", file, "--until", until], { env });
  if (status !== 0) throw new Error(stderr);
  return `${Math.round(Number(stderr) / 1024)} MB for a file of ${(statSync(file).size / 2 ** 20).toFixed(1)}`;
}

export function* measureExport(): Generator<Figure> {
  const run = scratchFile("lab.run.json", botRun(rescue, { mode: "lab" }, 900, "random"));
  // A GIF takes about a second of processor for every eight that it shows.
  for (const [name, short, long] of [
    ["a.cast", "1:00", "15:00"],
    ["a.gif", "0:20", "2:00"],
  ] as const) {
    yield [
      `Export as ${name.slice(1)}: peak memory over ${short} of play; over ${long}`,
      "under 150 MB",
      `${exported(run, name, short)}; ${exported(run, name, long)}`,
    ];
  }
}
