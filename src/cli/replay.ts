import type { Command } from "commander";
import { openSentRun } from "../arcade/screens/challenge.ts";
import { showReplays } from "../arcade/screens/runs.ts";
import { within, withinAsync } from "../core/problem.ts";
import { playbackOf } from "../games/catalogue.ts";
import { inputName } from "./argument.ts";
import { openArcade } from "./interactive.ts";
import { loadRun } from "./run-argument.ts";

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("watch a run, rewind it or take it over")
    .argument("[file]", "a run or a link to one; by default, choose from a list")
    .action(async (file: string | undefined, _flags: unknown, command: Command) => {
      if (file === undefined) return openArcade(command.optsWithGlobals(), async (arcade) => showReplays(arcade));
      const run = await loadRun(file);
      within(inputName(file), () => playbackOf(run));
      return openArcade(command.optsWithGlobals(), (arcade) =>
        withinAsync(inputName(file), () => openSentRun(arcade, run)),
      );
    });
}
