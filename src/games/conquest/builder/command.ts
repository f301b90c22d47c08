import type { CommandContext, Edited } from "../../context.ts";
import { editFile } from "../../editor/command.ts";
import { builtLevels } from "./kind.ts";
import { openBuilder } from "./screen.ts";

export function edit(cli: CommandContext, edited?: Edited): Promise<void> {
  return editFile(builtLevels, openBuilder, cli, edited);
}
