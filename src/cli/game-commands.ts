import type { Command } from "commander";
import { showTitle } from "../arcade/screens/title.ts";
import { entries } from "../games/catalogue.ts";
import type { CommandContext } from "../games/context.ts";
import type { Entry } from "../games/entry.ts";
import { exists, read, write } from "../terminal/files.ts";
import { print, progress, WrongCall } from "./console.ts";
import { openArcade } from "./interactive.ts";

function commandContext(entry: Entry, command: Command): CommandContext {
  return {
    exists,
    read,
    write,
    print,
    progress,
    wrongCall(message): never {
      throw new WrongCall(message);
    },
    open: (begin) => openArcade(command.optsWithGlobals(), async (arcade) => begin(await showTitle(arcade, entry, {}))),
  };
}

/** Adds the commands that the games bring with them. */
export function addGameCommands(program: Command): void {
  for (const entry of entries) {
    for (const own of entry.commands ?? []) {
      const command = program.command(own.usage).description(own.description);
      for (const [flags, description] of own.options ?? []) command.option(flags, description);
      command.action(() => own.run(command.args, command.opts(), commandContext(entry, command)));
    }
  }
}
