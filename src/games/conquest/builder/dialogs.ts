import { colour } from "../../../stage/palette.ts";
import type { Screen, Shortcut } from "../../../stage/screen.ts";
import { stemOf } from "../../../stage/storage.ts";
import { type Button, gap, type Row, text, type Widget } from "../../../stage/widget.ts";
import { capitalised, plain } from "../../../stage/words.ts";
import type { GameContext } from "../../context.ts";
import { customLevel } from "../game.ts";
import { whyUnplayable } from "../levels/layout.ts";
import type { Level } from "../rules/setup.ts";
import { listLevels, type Stored } from "./library.ts";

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

export function playLevel(context: GameContext, level: Level, how: "play" | "testPlay"): void {
  const reason = whyUnplayable(level);
  if (reason) context.notify(`This level cannot be played: ${reason}.`);
  else context[how]({ difficulty: context.difficulty, custom: customLevel({ level, notices: [] }) });
}

/** Lists the built levels. A file that will not open is listed too, and says why when chosen. */
export function chooseLevel(
  context: GameContext,
  title: string,
  onChoose: (chosen: { level: Level; path: string }) => void,
): void {
  const row = (stored: Stored): Row => {
    if (!stored.level) {
      const cells = [plain(stemOf(stored.path)), "", "", "Will not open"];
      return { cells, colour: colour.salmon, onPress: () => context.notify(stored.trouble) };
    }
    const { name, season, cities } = stored.level;
    const state = whyUnplayable(stored.level) ? "Unfinished" : "Ready";
    return { cells: [plain(name), capitalised(season), String(cities.length), state], onPress: () => onChoose(stored) };
  };
  context.attempt(async () => {
    const rows = (await listLevels(context.storage, "levels")).map(row);
    const columns = [{ title: "Name" }, { title: "Season" }, { title: "Cities", right: true }, { title: "State" }];
    const none = text("No levels yet. Make one in the level builder, and save it.");
    context.open(
      panelScreen(context, title, [rows.length > 0 ? { type: "table", label: title, columns, rows } : none]),
    );
  });
}
