// What each mode costs in a terminal while it is played. Processor and memory are read from Linux's /proc.
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "../src/core/lists.ts";
import { entries } from "../src/games/catalogue.ts";
import { botRun, CLI, scratchFile, sleep } from "../test/support/command.ts";
import { TerminalPlayer } from "../test/support/terminal.ts";
import type { Figure } from "./measure.ts";
import { released } from "./release.ts";
import { outputRate } from "./terminal.ts";

const [WARM_SECONDS, WATCH_SECONDS] = [8, 20];

export function usage(pid: number): { seconds: number; megabytes: number } {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
  const megabytes = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  return { seconds: (user + system) / 100, megabytes };
}

/** With that of its children: 0.1.0 plays its sound in one. */
function familyUsage(pid: number): ReturnType<typeof usage> {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );
  const all = [pid, ...children.map(Number)].map(usage);
  return { seconds: sum(all, ({ seconds }) => seconds), megabytes: sum(all, ({ megabytes }) => megabytes) };
}

/** Of a Node that has printed a line in a pty, and waits. */
async function bareMegabytes(): Promise<number> {
  const script = scratchFile("wait.cjs", 'console.log("hello"); setTimeout(() => {}, 60_000)');
  const node = new TerminalPlayer([], { command: [process.execPath, script] });
  await node.see("hello");
  const { megabytes } = usage(node.pty.pid);
  node.close();
  return megabytes;
}

/** A replay draws what play draws, and has a player who really plays. */
async function watch(file: string, ...command: string[]) {
  const player = new TerminalPlayer(["replay", file], { command: [process.execPath, ...command] });
  await player.see("Take over", 120);
  await sleep(1000 * WARM_SECONDS);
  const before = familyUsage(player.pty.pid);
  const rate = await outputRate(player, WATCH_SECONDS);
  const { seconds, megabytes } = familyUsage(player.pty.pid);
  await player.press("space");
  // A notice that is showing runs out even in a pause.
  await sleep(4000);
  const paused = await outputRate(player, 2);
  player.close();
  return { percent: (100 * (seconds - before.seconds)) / WATCH_SECONDS, megabytes, rate, paused };
}

/** Muted, and with sound. */
function watchBoth(file: string, cli: string) {
  return Promise.all([watch(file, cli, "--mute"), watch(file, cli)]);
}

function* rows(title: string, bare: number, now, then?): Generator<Figure> {
  const both = (show: (watched) => string): string =>
    now.map((watched, index) => show(watched) + (then ? ` (0.1.0: ${show(then[index])})` : "")).join("; ");
  const [{ rate, paused }] = now;
  const output = `${rate.toFixed(1)} kB a second; ${paused ? `${paused.toFixed(1)} kB` : "nothing"}`;
  yield [`${title}: processor, muted; with sound`, "under 6%; none", both(({ percent }) => `${percent.toFixed(1)}%`)];
  yield [
    `${title}: memory against bare Node's ${bare.toFixed(0)} MB, muted; with sound`,
    "under 1.6 times; under 2 times",
    both(({ megabytes }) => `${(megabytes / bare).toFixed(2)} times`),
  ];
  yield [`${title}: output at 80x24; when paused`, "at most 60 kB a second; nothing", output];
}

export async function* measurePlay(): AsyncGenerator<Figure> {
  if (process.platform !== "linux") return;
  const [bare, oldCli] = [await bareMegabytes(), released("dist/cli.cjs")];
  for (const { game } of entries) {
    const deep = game.modes.find((mode) => mode.deep);
    const [usual, busy] = [{}, { mode: deep.name, level: 2 }].map((request) =>
      scratchFile("a.run.json", botRun(game, request, 60)),
    );
    // All six at once, so that they share the machine's drift. Together they leave most of a core idle.
    const [then, now, deeper] = await Promise.all([
      watchBoth(usual, oldCli),
      watchBoth(usual, CLI),
      watchBoth(busy, CLI),
    ]);
    yield* rows(game.title, bare, now, then);
    yield* rows(deep.title, bare, deeper);
  }
}
