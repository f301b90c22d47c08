import type { Command } from "commander";
import { Problem, withinAsync } from "../core/problem.ts";
import { playbackOf } from "../games/catalogue.ts";
import { inSlices } from "../runs/job.ts";
import { inputName } from "./argument.ts";
import { complain, print, printJson, progress } from "./console.ts";
import { loadRun } from "./run-argument.ts";
import { verdictLine, verdictOf } from "./verdict.ts";

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("play runs again from their seeds, and check that they end as they claim")
    .argument("<file...>", "runs, links to them, or - for standard input")
    .option("--json", "one line of JSON a run")
    .action(async (files: string[], { json }: { json?: boolean }) => {
      for (const [index, file] of files.entries()) {
        progress(index, files.length);
        try {
          const run = await loadRun(file);
          const onProgress = (done: number): void => progress(index + done, files.length);
          const match = await withinAsync(inputName(file), () => inSlices(playbackOf(run).finishing(), onProgress));
          if (json) printJson(verdictOf(match, run.summary));
          else print(`${inputName(file)} verifies: ${verdictLine(match, run.summary)}`);
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
          complain(error.message);
          process.exitCode = 1;
        }
      }
    });
}
