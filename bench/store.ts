import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../src/core/lists.ts";
import { invaders } from "../src/games/invaders/game.ts";
import { readRun, writeRun } from "../src/runs/run-file.ts";
import { figure } from "../src/stage/words.ts";
import { botRun, CLI, scratch } from "../test/support/command.ts";
import { TerminalPlayer } from "../test/support/terminal.ts";
import type { Figure } from "./measure.ts";

const SCORES = Number(process.env.SCORES ?? 10_000);
const at = `with ${figure(SCORES)} scores`;

/** A data folder as 0.1.0 left it: short games in one table, and no index. */
function crowdedHome(): string {
  const home = scratch();
  const runs = range(20).map((seed) => readRun(botRun(invaders, { seed, level: 5 }, 900, "random")));
  const texts = runs.map((run) => writeRun({ ...run, summary: { ...run.summary, marks: [], edition: undefined } }));
  mkdirSync(join(home, "scores"));
  for (const index of range(SCORES)) writeFileSync(join(home, `scores/${index}.run.json`), texts[index % 20] ?? "");
  return home;
}

/** Processor time of the main thread in milliseconds, and the peak of resident memory in megabytes. */
function usageOf(pid: number): [number, number] {
  const nanoseconds = Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10);
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
  return [nanoseconds / 1e6, Number(kilobytes) / 1024];
}

async function opening(home: string, what: string, key: string, shown: RegExp): Promise<Figure> {
  const player = new TerminalPlayer([], { home });
  await player.see("High scores");
  const [before] = usageOf(player.pty.pid);
  player.tap(key);
  await player.see(shown, 120);
  const [after, megabytes] = usageOf(player.pty.pid);
  player.close();
  return [`${what} ${at}`, "under 300 ms; 150 MB", `${(after - before).toFixed(0)} ms; ${megabytes.toFixed(0)} MB`];
}

function listing(home: string): string {
  const report = "process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";
  const { stderr } = spawnSync(process.execPath, ["--import", `data:text/javascript,${report}`, CLI, "scores"], {
    env: { QUADCADE_HOME: home },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(stderr));
  return `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s; ${(maxRSS / 1024).toFixed(0)} MB`;
}

export async function* measureStore(): AsyncGenerator<Figure> {
  const home = crowdedHome();
  yield await opening(home, "A score table, with no index yet,", "h", /Anonymous/);
  yield await opening(home, "A score table", "h", /Anonymous/);
  yield await opening(home, "The list of replays", "r", /1 to 100 of/);
  yield [`\`quadcade scores\` ${at}, the first time`, "bounded memory", listing(home)];
  yield [`\`quadcade scores\` ${at}, the second time`, "under 2 s", listing(home)];
}
