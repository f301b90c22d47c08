import { colour } from "../../stage/palette.ts";
import type { Screen, Shortcut } from "../../stage/screen.ts";
import { stemOf } from "../../stage/storage.ts";
import { type Button, gap, type Row, text, type Widget } from "../../stage/widget.ts";
import { plain } from "../../stage/words.ts";
import type { GameContext } from "../context.ts";
import { type Damaged, type LevelKind, Library, type Named, opens, type Stored } from "./library.ts";

export function panelScreen(context: GameContext, title: string, widgets: Widget[]): Screen {
  const keys: Shortcut[] = [
    { keys: [], shown: "↑↓", label: "Choose" },
    { keys: ["enter"], label: "Select" },
    { keys: ["escape"], label: "Back", onPress: () => context.back() },
  ];
  return { page: () => ({ panel: { title, widgets: [gap, ...widgets, gap] }, keys }) };
}

/** A menu that closes when an entry is chosen. */
export function menuScreen(context: GameContext, title: string, entries: Button[]): Screen {
  const closing = (entry: Button): Button => ({
    ...entry,
    onPress(): void {
      context.back();
      entry.onPress();
    },
  });
  return panelScreen(context, title, entries.map(closing));
}

export function playLevel<T extends Named>(
  context: GameContext,
  kind: LevelKind<T>,
  level: T,
  how: "play" | "testPlay",
): void {
  const reason = kind.whyUnplayable(level);
  if (reason) context.notify(`This level cannot be played: ${reason}.`);
  else context[how]({ difficulty: context.difficulty, custom: kind.codec.playable({ level, notices: [] }) });
}

interface Group<T> {
  files: (Stored<T> | Damaged)[];
  onChoose(chosen: Stored<T>): void;
  /** In place of whether it can be played. */
  state?: string;
}

/** A file that will not open is listed too. When chosen it says why, and can be deleted. */
export function levelList<T extends Named>(
  context: GameContext,
  kind: LevelKind<T>,
  title: string,
  groups: Group<T>[],
): Screen {
  const deleted = new Set<string>();
  const askToDelete = ({ path, trouble }: Damaged): void => {
    const remove = async (): Promise<void> => {
      await context.storage.remove(path);
      deleted.add(path);
    };
    context.ask(plain(trouble), [
      { label: "Keep the file", key: "k" },
      { label: "Delete it for good", key: "y", onPress: () => context.attempt(remove) },
    ]);
  };
  const row = (file: Stored<T> | Damaged, { onChoose, state }: Group<T>): Row => {
    if (!opens(file)) {
      const cells = [plain(stemOf(file.path)), ...kind.columns.map(() => ""), "Will not open"];
      return { cells, colour: colour.salmon, onPress: () => askToDelete(file) };
    }
    const { level } = file;
    const name = plain(level.author ? `${level.name}, by ${level.author}` : level.name);
    const readiness = kind.whyUnplayable(level) ? "Unfinished" : "Ready";
    const cells = [name, ...kind.columns.map(({ cell }) => cell(level)), state ?? readiness];
    return { cells, onPress: () => onChoose(file) };
  };
  const all = groups.flatMap((group) => group.files.map((file) => ({ path: file.path, row: row(file, group) })));
  const columns = [{ title: "Name" }, ...kind.columns, { title: "State" }];
  const none = text("No levels yet. Make one in the level builder, and save it.");
  const table = (): Widget => {
    const rows = all.filter(({ path }) => !deleted.has(path)).map((each) => each.row);
    return rows.length > 0 ? { type: "table", label: title, columns, rows } : none;
  };
  return { page: (smooth) => panelScreen(context, title, [table()]).page(smooth) };
}

export function showBuiltGames<T extends Named>(context: GameContext, kind: LevelKind<T>): void {
  const onChoose = ({ level }: Stored<T>): void => playLevel(context, kind, level, "play");
  context.attempt(async () => {
    const files = await new Library(context.storage, kind).levels();
    context.open(levelList(context, kind, "Play built game", [{ files, onChoose }]));
  });
}
