import { existsSync } from "node:fs";
import { spawn } from "@lydell/node-pty";
import { range } from "../src/core/lists.ts";
import { invaders } from "../src/games/invaders/game.ts";
import { botRun, CLI, scratch, scratchFile, sleep } from "../test/support/command.ts";
import { TerminalPlayer } from "../test/support/terminal.ts";
import { type Figure, median, percentile } from "./measure.ts";
import { released } from "./release.ts";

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
  const [bare, before, ours]: number[][] = [[], [], []];
  for (const _ of range(41)) {
    bare.push(await timeUntil([line], "hello"));
    before.push(await timeUntil([released("dist/cli.cjs"), ...words], "Quit"));
    ours.push(await timeUntil([CLI, ...words], "Quit"));
  }
  const [base, then, time] = [bare.filter(Boolean), before, ours].map(median);
  return [
    `First terminal frame of ${screen}, against bare Node printing a line`,
    "at most 1.6 times",
    `${(time / base).toFixed(2)} times (${time.toFixed(0)} and ${base.toFixed(0)} ms, 0.1.0: ${then.toFixed(0)} ms)`,
  ];
}

/** Kilobytes a second, while `act` is repeated. */
export async function outputRate(player: TerminalPlayer, seconds: number, act = () => sleep(250)): Promise<number> {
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
  let measured = `${ours.toFixed(1)} kB a second, and ninvaders is not installed`;
  if (existsSync(NINVADERS)) {
    const rival = new TerminalPlayer([], { command: [NINVADERS] });
    await sleep(1000);
    await rival.press("space");
    const rate = await outputRate(rival, WATCH_SECONDS, weaveAndFire(rival));
    rival.close();
    measured = `${(ours / rate).toFixed(2)} times (${ours.toFixed(1)} and ${rate.toFixed(1)} kB a second)`;
  }
  return ["Output in Invaders at 80x24, against ninvaders", "at most 0.25 times", measured];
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

export async function* measureTerminal(): AsyncGenerator<Figure> {
  yield await firstFrame("the menu", []);
  yield await firstFrame("`play invaders`", ["play", "invaders"]);
  yield await againstNinvaders();
  yield await keyToScreen();
}
