import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { range } from "../src/core/lists.ts";
import { entries, playbackOf } from "../src/games/catalogue.ts";
import type { Entry } from "../src/games/entry.ts";
import { nameOf } from "../src/games/entry.ts";
import { allAtOnce } from "../src/runs/job.ts";
import { readRun } from "../src/runs/run-file.ts";
import { Timeline } from "../src/runs/timeline.ts";
import { botRun, scratchFile } from "../test/support/command.ts";
import { type Figure, median, milliseconds, processorMilliseconds, rounded } from "./measure.ts";
import { released } from "./release.ts";

const LIBRARY = "dist/index.js";

const tickTargets: Record<string, string> = {
  invaders: "at least 1,000,000; none",
  raid: "at least 100,000; at least 2 times",
  conquest: "at least 50,000; at least 2 times",
  rescue: "at least 100,000; at least 2 times",
};

/** Openings that are not timed, while the engine compiles the rules. As many again are timed. */
const WARM_UPS = 60;

/** Built libraries take turns in a process of their own: the first opening is cold, as it is for a player. */
const opener = `
import { readFileSync } from "node:fs";
const [file, times, ...urls] = process.argv.slice(1);
const text = readFileSync(file, "utf8");
const libraries = await Promise.all(urls.map((url) => import(url)));
const milliseconds = ${milliseconds};
const timed = ${processorMilliseconds};
const round = () => libraries.map(({ openRun }) => timed(() => openRun(text)));
console.log(JSON.stringify(Array.from({ length: Number(times) }, round)));`;

/** For each round, the milliseconds that each library took to open the run. */
function rounds(text: string, times: number, libraries: string[]): number[][] {
  const urls = libraries.map((path) => pathToFileURL(path).href);
  const args = ["--input-type=module", "-e", opener, scratchFile("a.run.json", text), String(times), ...urls];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

export function openings(text: string, times: number): number[] {
  return rounds(text, times, [LIBRARY]).flat();
}

function wonRun({ game }: Entry): string {
  for (const seed of range(40)) {
    const text = botRun(game, { seed, difficulty: game.modes[0]?.difficulty && "easy" }, 900);
    if (JSON.parse(text).summary.result === "won") return text;
  }
  throw new Error(`auto won no game of ${game.title}`);
}

/** Opening a run checks its hashes, so this also proves that both play it alike. */
export function* measureTicks(): Generator<Figure> {
  for (const entry of entries) {
    const text = wonRun(entry);
    const timed = rounds(text, 2 * WARM_UPS, [released(LIBRARY), LIBRARY]).slice(WARM_UPS);
    const [then, now] = [0, 1].map((side) => (1000 * readRun(text).ticks) / median(timed.map((round) => round[side])));
    yield [
      `${entry.game.title}: ticks a second, replaying a won game; against 0.1.0`,
      tickTargets[nameOf(entry)],
      `${rounded(now)}; ${(now / then).toFixed(2)} times its ${rounded(then)}`,
    ];
  }
}

export function* measureRuns(): Generator<Figure> {
  for (const entry of entries) {
    const { title } = entry.game;
    const run = readRun(wonRun(entry));
    const save = botRun(entry.game, { seed: run.seed, difficulty: run.summary.difficulty }, 300);
    const resuming = median(range(5).flatMap(() => openings(save, 1)));
    yield [
      `${title}: resuming after ${JSON.parse(save).summary.seconds} s of play, cold`,
      "under 500 ms",
      `${resuming.toFixed(0)} ms`,
    ];

    const timeline = allAtOnce(Timeline.building(playbackOf(run), () => null));
    const seeks = range(200).map((index) =>
      milliseconds(() => allAtOnce(timeline.seeking((index * 7919) % run.ticks))),
    );
    yield [`${title}: the slowest of 200 seeks`, "under 50 ms", `${Math.max(...seeks).toFixed(1)} ms`];
  }
}
