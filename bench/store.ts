import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { at, range } from "../src/core/lists.ts";
import { invaders } from "../src/games/invaders/game.ts";
import { readRun, writeRun } from "../src/runs/run-file.ts";
import { figure } from "../src/stage/words.ts";
import { openBrowser } from "../test/support/browser.ts";
import { botRun, CLI, scratch } from "../test/support/command.ts";
import { TerminalPlayer } from "../test/support/terminal.ts";
import type { Figure } from "./measure.ts";

const SCORES = Number(process.env.SCORES ?? 10_000);
const TARGET = "under 300 ms; under 150 MB";
const crowded = `with ${figure(SCORES)} scores`;
const request = { mode: "classic", level: 5 };
const PLACED = /Number [\d,]+ of|A new best|The first score/;

/** As 0.1.0 stored a person's game. */
function asPlayed(text: string): string {
  const run = readRun(text);
  return writeRun({ ...run, summary: { ...run.summary, marks: [], edition: undefined } });
}

/** Short games in one table. */
function scoreFiles(): string[] {
  return range(20).map((seed) => asPlayed(botRun(invaders, { ...request, seed }, 900, "random")));
}

/** An autosave of a game in that table, a moment before it is lost. */
function nearlyOver(): string {
  const { ticks } = readRun(botRun(invaders, request, 900, "idle"));
  return asPlayed(botRun(invaders, request, ticks / 60 - 0.1, "idle"));
}

/** A data folder with no index. */
function homeWith(scores: number): string {
  const [home, texts] = [scratch(), scoreFiles()];
  for (const folder of ["scores", "autosaves"]) mkdirSync(join(home, folder));
  for (const index of range(scores)) writeFileSync(join(home, `scores/${index}.run.json`), at(texts, index % 20));
  writeFileSync(join(home, "autosaves/a.run.json"), nearlyOver());
  return home;
}

/** Processor time of the main thread in milliseconds, and the peak of resident memory in megabytes. */
type Usage = [number, number];

function usageOf(pid: number): Usage {
  const nanoseconds = Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10);
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
  return [nanoseconds / 1e6, Number(kilobytes) / 1024];
}

function row(what: string, [milliseconds, megabytes]: Usage): Figure {
  return [`${what} ${crowded}`, TARGET, `${milliseconds.toFixed(0)} ms; ${megabytes.toFixed(0)} MB`];
}

type Step = [key: string, shown: string | RegExp];

/** What the last step costs. With no steps, what the menu costs from the start of the process. */
async function inTerminal(home: string, ...steps: Step[]): Promise<Usage> {
  const player = new TerminalPlayer([], { home });
  let before = 0;
  await player.see("High scores");
  for (const [key, shown] of steps) {
    [before] = usageOf(player.pty.pid);
    player.tap(key);
    await player.see(shown, 120);
  }
  const [after, megabytes] = usageOf(player.pty.pid);
  await player.press("ctrl+c");
  await player.exited();
  return [after - before, megabytes];
}

/** A result comes after two seconds of animation, which cost the same with no scores. */
function beyond([milliseconds, megabytes]: Usage, [baseline]: Usage): Usage {
  return [milliseconds - baseline, megabytes];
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

/** The menu has found the best scores, for which it needs the index. */
const BEST = /Best +\d/;
const table: Step = ["h", /Anonymous/];
const finishing: Step[] = [
  ["c", "Paused"],
  ["p", PLACED],
];

export async function* measureStore(): AsyncGenerator<Figure> {
  const home = homeWith(SCORES);
  yield row("The menu", await inTerminal(home));
  const withNoIndex = (...steps: Step[]): Promise<Usage> => {
    rmSync(join(home, "cache"), { recursive: true, force: true });
    return inTerminal(home, ...steps);
  };
  yield row("A score table, asked for at once with no index yet,", await withNoIndex(table));
  yield row("The same, once the menu shows its best scores,", await withNoIndex(["", BEST], table));
  yield row("A score table", await inTerminal(home, table));
  yield row("A title card", await inTerminal(home, ["1", "Daily"]));
  yield row("The list of replays", await inTerminal(home, ["r", /1 to 100 of/]));
  yield row("A result", beyond(await inTerminal(home, ...finishing), await inTerminal(homeWith(0), ...finishing)));
  yield [`\`quadcade scores\` ${crowded}, the first time`, "under 150 MB", listing(home)];
  yield [`\`quadcade scores\` ${crowded}, the second time`, "under 2 s", listing(home)];
}

/** Runs in the page. */
function fillStorage([scores, texts, autosave]: [number, string[], string]): Promise<unknown> {
  return new Promise((resolve) => {
    const opening = indexedDB.open("quadcade");
    opening.onsuccess = () => {
      const files = opening.result.transaction("files", "readwrite").objectStore("files");
      for (let index = 0; index < scores; index++) {
        files.put(texts[index % 20], `scores/${index}.run.json`);
        files.put(String(index), `stamps/scores/${index}.run.json`);
      }
      files.put(autosave, "autosaves/a.run.json");
      files.transaction.oncomplete = () => resolve(null);
    };
  });
}

export async function* measureBrowserStore(): AsyncGenerator<Figure> {
  const browser = await openBrowser();
  /** Gives a function like `inTerminal`, for a page's main thread and its script's heap. */
  const visitWith = async (scores: number) => {
    const player = await browser.visit({ viewport: { width: 640, height: 480 } });
    await player.page.evaluate(fillStorage, [scores, scoreFiles(), nearlyOver()]);
    const session = await player.page.context().newCDPSession(player.page);
    await session.send("Performance.enable");
    const usage = async (): Promise<Usage> => {
      const { metrics } = await session.send("Performance.getMetrics");
      const { ThreadTime, JSHeapTotalSize } = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
      return [1000 * ThreadTime, JSHeapTotalSize / 2 ** 20];
    };
    return async (...steps: Step[]): Promise<Usage> => {
      await player.page.reload();
      await player.see("High scores");
      let before = 0;
      for (const [key, shown] of steps) {
        [before] = await usage();
        if (key) await player.page.keyboard.press(key);
        await player.see(shown, 120);
      }
      const [after, megabytes] = await usage();
      await player.page.goto(browser.url);
      return [after - before, megabytes];
    };
  };
  const baseline = await (await visitWith(0))(...finishing);
  yield row("Browser: a score table, asked for at once with no index yet,", await (await visitWith(SCORES))(table));
  const inBrowser = await visitWith(SCORES);
  yield row("Browser: the same, once the menu shows its best scores,", await inBrowser(["", BEST], table));
  yield row("Browser: a score table", await inBrowser(table));
  yield row("Browser: a result", beyond(await inBrowser(...finishing), baseline));
  await browser.close();
}
