import type { Command } from "commander";
import { within } from "../core/problem.ts";
import { nameOf, playbackOf, readLevelFile } from "../games/catalogue.ts";
import type { LinkContent } from "../runs/link.ts";
import { looksLikeRun, readRun, writeRun } from "../runs/run-file.ts";
import type { TextFile } from "../stage/storage.ts";
import { read } from "../terminal/files.ts";
import { print } from "./console.ts";
import { DEFAULT_SITE } from "./site.ts";

function linkContentOf(file: TextFile): LinkContent {
  if (!looksLikeRun(file)) return { kind: "level", game: nameOf(readLevelFile(file).entry), text: file.text };
  const run = readRun(file.text);
  playbackOf(run).finish();
  return { kind: "run", text: writeRun(run) };
}

export function addShare(program: Command): void {
  program
    .command("share")
    .description("print a link that holds a whole run or level")
    .argument("<file>", "a run or a level")
    .option("--site <url>", "where the browser arcade is hosted", DEFAULT_SITE)
    .action(async (path: string, { site }: { site: string }) => {
      const file = read(path);
      const { packLink } = await import("../runs/link.ts");
      print(site + within(path, () => packLink(linkContentOf(file))));
    });
}
