import { Problem, within } from "../core/problem.ts";
import type { Run } from "../runs/run.ts";
import { readRun } from "../runs/run-file.ts";
import { inputName } from "./argument.ts";

/** Reads a run from a path, a shared link or standard input. */
export async function loadRun(argument: string): Promise<Run> {
  const { text, game } = await (await import("./input.ts")).fetchInput(argument);
  return within(inputName(argument), () => {
    if (game) throw new Problem(`it is not a run, but a link to a level. Give it to: quadcade play ${game} --level`);
    return readRun(text);
  });
}
