import { Problem, within } from "../core/problem.ts";
import type { Run } from "../runs/run.ts";
import { readRun } from "../runs/run-file.ts";
import { exists, read } from "../terminal/files.ts";

/** What to call a run in a message. */
export function runName(argument: string): string {
  return argument.includes("#run=") && !exists(argument) ? "the link" : argument;
}

/** Reads a run from a path, or from a shared link. Nothing is fetched: the link holds the run. */
export async function loadRun(argument: string): Promise<Run> {
  const name = runName(argument);
  if (name === argument) {
    const { text } = read(argument);
    return within(name, () => readRun(text));
  }
  const { unpackLink } = await import("../runs/link.ts");
  return within(name, () => {
    const content = unpackLink(argument);
    if (content?.kind !== "run") throw new Problem("it holds no run.");
    return readRun(content.text);
  });
}
