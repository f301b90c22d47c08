import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { botPlayer } from "../../src/core/bots.ts";
import { sleep } from "../../src/runs/job.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { marked, recordRun } from "../../src/runs/run.ts";
import { writeRun } from "../../src/runs/run-file.ts";

export { sleep };

export const CLI = resolve("dist/cli.cjs");

let scratchRoot;

export function removeScratch() {
  if (scratchRoot) rmSync(scratchRoot, { recursive: true, force: true });
  scratchRoot = undefined;
}

/** A new, empty folder. */
export function scratch() {
  scratchRoot ??= mkdtempSync(join(tmpdir(), "quadcade-"));
  return mkdtempSync(join(scratchRoot, "s"));
}

export function scratchFile(name, content) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

/** Runs the built command with no terminal. */
export function quadcade(args, { home = scratch(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    env: { PATH: process.env.PATH, QUADCADE_HOME: home, ...env },
  });
  const json = () =>
    stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, json };
}

/** The text of a run that a bot has played for so many seconds, or until `until(view, match)` holds. */
export function botRun(game, request, until, bot = "auto") {
  const { match, origin } = startRecording(game, { seed: 1, ...request });
  const player = botPlayer(game, bot, match.seed);
  const second = game.rules.ticksPerSecond;
  const done = () => (typeof until === "number" ? match.tick >= until * second : until(match.view, match));
  while (!match.result && match.tick < 900 * second && !done()) match.step(player(match));
  return writeRun(recordRun(match, marked(origin, "bot")));
}

/** Polls until `look` gives something truthy, and returns it. */
export async function eventually(look, complaint = () => `${look} never held`, seconds = 30, pollMs = 15) {
  for (const deadline = Date.now() + 1000 * seconds; Date.now() < deadline; await sleep(pollMs)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(await complaint());
}
