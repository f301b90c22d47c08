import type { Command } from "commander";
import { showTitle } from "../arcade/screens/title.ts";
import { entries } from "../games/catalogue.ts";
import type { CommandContext } from "../games/context.ts";
import type { Entry } from "../games/entry.ts";
import { write } from "../terminal/files.ts";
import { inputName } from "./argument.ts";
import { print, progress, WrongCall } from "./console.ts";
import { openArcade } from "./interactive.ts";

export async function commandContext(entry: Entry, command: Command): Promise<CommandContext> {
  const { readInput } = await import("./input.ts");
  return {
    read: readInput,
    nameOf: inputName,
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
      command.action(async () => own.run(command.args, command.opts(), await commandContext(entry, command)));
    }
  }
}
