import { existsSync, readFileSync } from "node:fs";
import { spawn } from "@lydell/node-pty";
import { range } from "../src/core/lists.ts";
import { entries } from "../src/games/catalogue.ts";
import { invaders } from "../src/games/invaders/game.ts";
import { botRun, CLI, scratch, scratchFile, sleep } from "../test/support/command.ts";
import { TerminalPlayer } from "../test/support/terminal.ts";
import { type Figure, median, percentile } from "./measure.ts";

const WATCH_SECONDS = 20;
const NINVADERS = "/usr/games/ninvaders";

/** Milliseconds from starting Node in a pty until it has printed a sign. */
function timeUntil(args: string[], sign: string): Promise<number> {
  const env = { TERM: "xterm-256color", COLORTERM: "truecolor", QUADCADE_HOME: scratch() };
  const start = performance.now();
  const pty = spawn(process.execPath, args, { cols: 80, rows: 24, env });
  let output = "";
  let took = Number.NaN;
  pty.onData((data) => {
    output += data;
    if (!output.includes(sign) || took > 0) return;
    took = performance.now() - start;
    pty.kill("SIGKILL");
  });
  return new Promise((resolve) => pty.onExit(() => resolve(took)));
}

async function firstFrame(screen: string, words: string[]): Promise<Figure> {
  const line = scratchFile("line.cjs", 'console.log("hello")');
  const [bare, ours]: number[][] = [[], []];
  for (const _ of range(61)) {
    bare.push(await timeUntil([line], "hello"));
    ours.push(await timeUntil([CLI, ...words], "Quit"));
  }
  const [base, time] = [median(bare.filter(Boolean)), median(ours)];
  return [
    `First terminal frame of ${screen}, against bare Node printing a line`,
    "at most 1.6 times",
    `${(time / base).toFixed(2)} times (${time.toFixed(0)} and ${base.toFixed(0)} ms)`,
  ];
}

/** Kilobytes a second, while `act` is repeated. */
async function outputRate(player: TerminalPlayer, seconds: number, act = () => sleep(250)): Promise<number> {
  const [before, start] = [Buffer.byteLength(player.output), performance.now()];
  while (performance.now() - start < 1000 * seconds) await act();
  return (Buffer.byteLength(player.output) - before) / (performance.now() - start);
}

export function weaveAndFire(player: TerminalPlayer): () => Promise<void> {
  return async () => {
    for (const key of ["left", "right"]) {
      await player.hold(key, 600);
      await player.press("space", "space");
    }
  };
}

export async function inInvaders(): Promise<TerminalPlayer> {
  const player = new TerminalPlayer(["play", "invaders", "--seed", "1"]);
  await player.see("Start");
  await player.press("space");
  await sleep(2000);
  return player;
}

async function againstNinvaders(): Promise<Figure> {
  const player = await inInvaders();
  const ours = await outputRate(player, WATCH_SECONDS, weaveAndFire(player));
  player.close();
  let theirs = "ninvaders is not installed";
  if (existsSync(NINVADERS)) {
    const rival = new TerminalPlayer([], { command: [NINVADERS] });
    await sleep(1000);
    await rival.press("space");
    const rate = await outputRate(rival, WATCH_SECONDS, weaveAndFire(rival));
    rival.close();
    theirs = `ninvaders ${rate.toFixed(1)}: ${(ours / rate).toFixed(2)} of it`;
  }
  return [
    "Output in Invaders at 80x24, against ninvaders",
    "at most a quarter",
    `${ours.toFixed(1)} kB a second (${theirs})`,
  ];
}

/** From a press of P to the frame that shows the pause menu, or the game again. */
async function keyToScreen(): Promise<Figure> {
  const player = new TerminalPlayer(["resume", scratchFile("a.run.json", botRun(invaders, {}, 0.5, "idle"))]);
  await player.see("Paused");
  const times: number[] = [];
  for (const index of range(100)) {
    const start = performance.now();
    const sign = index % 2 === 0 ? "Bullets" : "Paused";
    const { length } = player.output;
    player.tap("p");
    while (!player.output.includes(sign, length)) await new Promise(setImmediate);
    times.push(performance.now() - start);
    await sleep(140 + (index % 7) * 5);
  }
  player.close();
  return ["Key press to changed screen, 95th percentile", "under 35 ms", `${percentile(times, 0.95).toFixed(0)} ms`];
}

export function usage(pid: number): { seconds: number; megabytes: number } {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
  const megabytes = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  return { seconds: (user + system) / 100, megabytes };
}

/** Of a Node that has printed a line in a pty, and waits. */
async function bareMegabytes(): Promise<number> {
  const script = scratchFile("wait.cjs", 'console.log("hello"); setTimeout(() => {}, 60_000)');
  const node = new TerminalPlayer([], { command: [process.execPath, script] });
  await node.see("hello");
  const megabytes = process.platform === "linux" ? usage(node.pty.pid).megabytes : Number.NaN;
  node.close();
  return megabytes;
}

export async function* measureTerminal(): AsyncGenerator<Figure> {
  yield await firstFrame("the menu", []);
  yield await firstFrame("`play invaders`", ["play", "invaders"]);
  yield await againstNinvaders();
  yield await keyToScreen();

  const bare = await bareMegabytes();
  for (const { game } of entries) {
    // A replay draws what play draws, and has a player who really plays.
    const player = new TerminalPlayer(["replay", scratchFile("a.run.json", botRun(game, {}, 60))]);
    await player.see("Take over");
    await sleep(8000);
    const before = process.platform === "linux" ? usage(player.pty.pid) : null;
    const rate = await outputRate(player, WATCH_SECONDS);
    const after = before && usage(player.pty.pid);
    await player.press("space");
    const paused = await outputRate(player, 2);
    player.close();
    yield [
      `${game.title}: output at 80x24; when paused`,
      "at most 60 kB a second; nothing",
      `${rate.toFixed(1)} kB a second; ${paused || "nothing"}`,
    ];
    const cost =
      before &&
      after &&
      `${((100 * (after.seconds - before.seconds)) / WATCH_SECONDS).toFixed(1)}%; ${(after.megabytes / bare).toFixed(2)} times (${after.megabytes.toFixed(0)} and ${bare.toFixed(0)} MB)`;
    yield [
      `${game.title}: processor; memory against bare Node`,
      "under 8%; under 1.6 times",
      cost ?? "measured on Linux only",
    ];
  }
}
