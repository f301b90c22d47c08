import type { Command } from "commander";
import { openReplay } from "../arcade/screens/replay.ts";
import { showReplays } from "../arcade/screens/runs.ts";
import { within } from "../core/problem.ts";
import { playbackOf } from "../games/catalogue.ts";
import { openArcade } from "./interactive.ts";
import { loadRun, runName } from "./run-argument.ts";

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("watch a run, rewind it or take it over")
    .argument("[file]", "a run or a link to one; by default, choose from a list")
    .action(async (file: string | undefined, _flags: unknown, command: Command) => {
      if (file === undefined) return openArcade(command.optsWithGlobals(), async (arcade) => showReplays(arcade));
      const run = await loadRun(file);
      within(runName(file), () => playbackOf(run));
      return openArcade(command.optsWithGlobals(), (arcade) => openReplay(arcade, run));
    });
}
