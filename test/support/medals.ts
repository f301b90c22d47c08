import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { invaders } from "../../src/games/invaders/game.ts";
import { Playback } from "../../src/runs/playback.ts";
import { originOf, recordRun } from "../../src/runs/run.ts";
import { readRun, writeRun } from "../../src/runs/run-file.ts";
import { scratch } from "./command.ts";

export const CORPUS = "test/corpus/0.1.0";

export function corpusFiles() {
  const paths = readdirSync(CORPUS, { recursive: true }).filter((path) => statSync(join(CORPUS, path)).isFile());
  return new Map(paths.map((path) => [path, readFileSync(join(CORPUS, path), "utf8")]));
}

/** The text of a run, with those changes to its summary. By default it passes for a person's. */
export function signed(text, changes = {}) {
  const run = readRun(text);
  return writeRun({ ...run, summary: { ...run.summary, marks: [], ...changes } });
}

/** A game of Classic that is won in its next tick, with no key. It earns four medals. */
export function allButWon() {
  const run = readRun(readFileSync(join(CORPUS, "scores/20261225-152003057-invaders-9w24.run.json"), "utf8"));
  const playback = new Playback(invaders.rules, run);
  return writeRun(recordRun(playback.playTo(playback.start(), run.ticks - 1), originOf(run)));
}

/** A data folder with that game waiting to be continued. */
export function folderWith(autosave) {
  const home = scratch();
  mkdirSync(join(home, "autosaves"));
  writeFileSync(join(home, "autosaves/1.run.json"), autosave);
  return home;
}
