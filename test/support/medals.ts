import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { invaders } from "../../src/games/invaders/game.ts";
import { readRun, writeRun } from "../../src/runs/run-file.ts";
import { botRun, scratch } from "./command.ts";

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

/** A game of Classic whose last alien has fallen, so that it is won with no further key. It earns Earthguard. */
export function allButWon() {
  return signed(botRun(invaders, { mode: "classic" }, ({ stage, phase }) => stage === 5 && phase === "cleared"));
}

/** A data folder with that game waiting to be continued. */
export function folderWith(autosave) {
  const home = scratch();
  mkdirSync(join(home, "autosaves"));
  writeFileSync(join(home, "autosaves/1.run.json"), autosave);
  return home;
}
