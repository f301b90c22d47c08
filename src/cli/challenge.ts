import type { Command } from "commander";
import { openChallenge } from "../arcade/screens/challenge.ts";
import { within, withinAsync } from "../core/problem.ts";
import { playbackOf } from "../games/catalogue.ts";
import { inputName } from "./argument.ts";
import { openArcade } from "./interactive.ts";
import { loadRun } from "./run-argument.ts";

export function addChallenge(program: Command): void {
  program
    .command("challenge")
    .description("race a friend's challenge, or any finished run")
    .argument("<file>", "a run, a link, or - for standard input")
    .action(async (file: string, _flags: unknown, command: Command) => {
      const run = await loadRun(file);
      within(inputName(file), () => playbackOf(run));
      return openArcade(command.optsWithGlobals(), (arcade) =>
        withinAsync(inputName(file), () => openChallenge(arcade, run)),
      );
    });
}
