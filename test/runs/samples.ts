import { invaders } from "../../src/games/invaders/game.ts";
import { readRun, writeRun } from "../../src/runs/run-file.ts";
import { botRun } from "../support/command.ts";

/** The text of a run, with some of its summary replaced. */
export function summarised(text, changes) {
  const run = readRun(text);
  return writeRun({ ...run, summary: { ...run.summary, ...changes } });
}

/** A quick loss that ranks. */
export const score = summarised(botRun(invaders, { level: 5 }, 900, "idle"), { marks: [], player: "ann" });

export function saveAt(seconds) {
  return summarised(botRun(invaders, {}, seconds), { marks: [] });
}
