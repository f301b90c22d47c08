import { within } from "../../../core/problem.ts";
import { stemOf } from "../../../stage/storage.ts";
import type { CommandContext } from "../../context.ts";
import { fileSource } from "../../editor/library.ts";
import { isLevelFile, openLevel, writeLevel } from "../levels/level-file.ts";
import { MAX_NAME } from "../rules/setup.ts";
import { builtLevels } from "./kind.ts";
import { openBuilder } from "./screen.ts";

/** `quadcade edit`. A file that is not there yet is made by the first save. */
export function edit(cli: CommandContext, path: string | undefined): Promise<void> {
  if (path === undefined) return cli.open((context) => openBuilder(context));
  const name = stemOf(path).slice(0, MAX_NAME);
  const file = cli.exists(path) ? cli.read(path) : { name: path, text: writeLevel({ ...builtLevels.blank, name }) };
  const { level, notices } = within(cli.nameOf(path), () => openLevel(file.text, stemOf(file.name).slice(0, MAX_NAME)));
  // Only a level file is written over: a link or a Planet Wars map could not hold what the builder adds.
  const writeFile =
    file.name === path && isLevelFile(file.text) ? (text: string): Promise<void> => cli.write(path, text) : undefined;
  return cli.open((context) => openBuilder(context, { ...fileSource(level, file), writeFile }, notices));
}
