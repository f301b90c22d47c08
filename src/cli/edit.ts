import { type Command, Option } from "commander";
import { entries, findEntry, gameOf, lookUp } from "../games/catalogue.ts";
import { type Entry, nameOf } from "../games/entry.ts";
import { DEFAULT_BUILDER } from "../games/listings.ts";
import { readShortLink } from "../online/links.ts";
import type { TextFile } from "../stage/storage.ts";
import { exists } from "../terminal/files.ts";
import { inputName } from "./argument.ts";
import { commandContext } from "./game-commands.ts";

/** Whether there is something to read. A link and standard input always have something. */
function isThere(argument: string): boolean {
  return inputName(argument) !== argument || exists(argument) || readShortLink(argument) !== undefined;
}

/** The game whose level a file is. One that is not there yet can tell only by its ending. */
function ownerOf(path: string, file: (TextFile & { game?: string }) | undefined): Entry | undefined {
  return file?.game ? lookUp(file.game) : gameOf(file ?? { name: path, text: "" });
}

export function addEdit(program: Command): void {
  const builders = entries.filter(({ edit }) => edit);
  program
    .command("edit [file]")
    .description("build a level, or open a level file in its game's builder")
    .addOption(
      new Option("--game <name>", `whose builder; by default the file's, or else ${DEFAULT_BUILDER}'s`).choices(
        builders.map(nameOf),
      ),
    )
    .action(async (path: string | undefined, { game }: { game?: string }, command: Command) => {
      const { fetchInput } = await import("./input.ts");
      // Only once, since it may be a pipe.
      const file = path !== undefined && isThere(path) ? await fetchInput(path) : undefined;
      const owner = game === undefined && path !== undefined ? ownerOf(path, file) : undefined;
      const entry = owner?.edit ? owner : findEntry(game ?? DEFAULT_BUILDER);
      await entry.edit?.(await commandContext(entry, command), path === undefined ? undefined : { path, file });
    });
}
