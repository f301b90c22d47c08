import type { Command } from "commander";
import { within } from "../core/problem.ts";
import { playbackOf, readLevelFile } from "../games/catalogue.ts";
import { nameOf } from "../games/entry.ts";
import type { LinkContent } from "../runs/link.ts";
import { looksLikeRun, readRun, writeRun } from "../runs/run-file.ts";
import type { TextFile } from "../stage/storage.ts";
import { inputName } from "./argument.ts";
import { print } from "./console.ts";
import { DEFAULT_SITE } from "./site.ts";

function linkContentOf(file: TextFile & { game?: string }): LinkContent {
  if (!looksLikeRun(file))
    return { kind: "level", game: nameOf(readLevelFile(file, file.game).entry), text: file.text };
  const run = readRun(file.text);
  playbackOf(run).finish();
  return { kind: "run", text: writeRun(run) };
}

export function addShare(program: Command): void {
  program
    .command("share")
    .description("print a link that holds a whole run or level")
    .argument("<file>", "a run, a level, a link, or - for standard input")
    .option("--site <url>", "where the browser arcade is hosted", DEFAULT_SITE)
    .action(async (path: string, { site }: { site: string }) => {
      const file = (await import("./input.ts")).readInput(path);
      const { packLink } = await import("../runs/link.ts");
      print(site + within(inputName(path), () => packLink(linkContentOf(file))));
    });
}
