import { type Command, InvalidArgumentError, Option } from "commander";
import type { ArenaFlags } from "./arena/plan.ts";
import { withPace } from "./bot-flags.ts";
import { wholeNumber, withSetup } from "./setup.ts";

function folderNamed(path: string): string {
  if (path === "") throw new InvalidArgumentError("Name a folder.");
  return path;
}

function pairSize(text: string): number {
  if (text !== "2") throw new InvalidArgumentError("Entries meet in pairs, so it can only be 2.");
  return 2;
}

export function addArena(program: Command): void {
  withPace(withSetup(program.command("arena").description("let bots play each other in conquest, and rate them")))
    .option("--entry <entry...>", "NAME=COMMAND for a program, or a built-in bot or difficulty; two or more")
    .option("--protocol <n...>", "2 keeps programs running, and tells them more; NAME=2 does so for one entry")
    .addOption(new Option("--players <n>").argParser(pairSize).default(2).hideHelp())
    .option("--games <n>", "for each pair, two on each seed", wholeNumber(1, 1_000_000), 20)
    .option("--jobs <n>", "games at once (default: one for each core)", wholeNumber(1, 256))
    .option("--record <dir>", "write each game there as a run", folderNamed)
    .option("--json", "one line of JSON an entry")
    .action(async (game: string, flags: ArenaFlags) => (await import("./arena/tournament.ts")).hold(game, flags));
  // The arena starts one of these for each of its jobs.
  program.command("arena-job", { hidden: true }).action(async () => (await import("./arena/job.ts")).work());
}
