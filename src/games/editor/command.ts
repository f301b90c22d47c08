import { within } from "../../core/problem.ts";
import { stemOf } from "../../stage/storage.ts";
import type { CommandContext, Edited, GameContext } from "../context.ts";
import { fileSource, type LevelKind, type Named, type Source } from "./library.ts";

/** Without a source, it goes back to a level that was left with unsaved work, or starts a new one. */
export type OpenBuilder<T> = (context: GameContext, source?: Source<T>, notices?: string[]) => void;

/** `quadcade edit`. A file that is not there yet is made by the first save. */
export function editFile<T extends Named>(
  { codec, blank, longestName, foreign }: LevelKind<T>,
  open: OpenBuilder<T>,
  cli: CommandContext,
  edited?: Edited,
): Promise<void> {
  if (!edited) return cli.open((context) => open(context));
  const nameOf = (file: string): string => stemOf(file).slice(0, longestName);
  const { path } = edited;
  const file = edited.file ?? { name: path, text: codec.write({ ...blank, name: nameOf(path) }) };
  const { level, notices } = within(cli.nameOf(path), () => codec.read(file.text, nameOf(file.name)));
  // Only a level file is written over, and never a link.
  const isOwn = file.name === path && !foreign?.recognises(file.text);
  const writeFile = isOwn ? (text: string): Promise<void> => cli.write(path, text) : undefined;
  return cli.open((context) => open(context, { ...fileSource(level, file), writeFile }, notices));
}
