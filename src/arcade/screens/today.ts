import { at } from "../../core/lists.ts";
import { entries } from "../../games/catalogue.ts";
import { type Entry, nameOf } from "../../games/entry.ts";
import { listingOf } from "../../games/listings.ts";
import { Dailies, dailyMode, inDays, stateOf } from "../../runs/dailies.ts";
import { dayAfter, today, untilTomorrow } from "../../runs/days.ts";
import { colour } from "../../stage/palette.ts";
import type { Help, Page, Screen, Shortcut } from "../../stage/screen.ts";
import { button, gap, group, type Row, rowId, type Table, text, type Widget } from "../../stage/widget.ts";
import { capitalised, clockTime, figure } from "../../stage/words.ts";
import { type App, loadGame } from "../app.ts";
import { backdrop } from "../backdrop.ts";
import { calendarOf, dayName, monthName, monthOf } from "../calendar.ts";
import { playDaily } from "../daily.ts";
import { showDailyResult } from "./daily-result.ts";
import { backKey, heading } from "./dialogs.ts";

const TABLE = "Challenges";

const help: Help = {
  title: "Today",
  goal: "Each game has a new challenge at midnight UTC, the same for everyone. Your first try counts, however it ends; you can leave it and continue. Later tries, and past days, are practice. Play any one each day to keep your streak.",
  controls: [
    [`1-${entries.length} Enter`, "Play it, or see your result"],
    ["← →", "Another day"],
    ["[ ]", "Another month"],
  ],
};

/** The day's four challenges, and a calendar that shows any earlier day's in their place. */
class TodayScreen implements Screen {
  /** Undefined for today, so that the screen follows it past midnight. */
  private earlier: string | undefined;
  /** The table's rows have no use for Left and Right, so there too they choose the day. */
  private isInTable = true;

  constructor(
    private readonly app: App,
    private dailies: Dailies,
    /** The row that has the focus at first. */
    private readonly first: number,
  ) {}

  page(): Page {
    const { app, dailies, day } = this;
    const rows = entries.map((entry) => this.row(entry));
    const columns = [false, false, false, true, true].map((right) => ({ title: "", right }));
    const table: Table = { type: "table", label: TABLE, columns, rows };
    const calendar = calendarOf(dailies, day);
    const terms = day === today() ? `The first try counts. Next in ${untilTomorrow()}.` : "A past day is practice.";
    const stepping = (key: string, days: number): Shortcut => ({
      keys: [key],
      repeats: true,
      onPress: () => this.turnTo(dayAfter(day, days)),
    });
    const widgets: Widget[] = [
      heading("Today", colour.gold),
      text(`${dayName(day)}. ${terms}`, colour.white),
      gap,
      table,
      gap,
      { ...calendar, onChange: (index: number) => this.turnTo(dayAfter(day, index - calendar.value)) },
      gap,
      group({ type: "stat", label: "Streak", value: inDays(dailies.streak(today())), colour: colour.gold }, gap, {
        type: "stat",
        label: "Longest",
        value: inDays(dailies.longestStreak),
      }),
      group(
        ...this.turns(),
        button("Back", "escape", () => app.back()),
      ),
    ];
    return {
      playfield: backdrop,
      panel: { widgets, focus: rowId(table, this.first) },
      keys: [
        { keys: [], shown: "↑↓", label: "Choose" },
        { keys: [], shown: "←→", label: "Day" },
        { keys: ["enter"], label: "Select" },
        ...rows.map(({ onPress }, index) => ({ keys: [String(index + 1)], onPress })),
        ...(this.isInTable ? [stepping("left", -1), stepping("right", 1)] : []),
        backKey(app),
      ],
    };
  }

  focused(id: string): void {
    this.isInTable = id.startsWith(TABLE);
  }

  help(): Help {
    return help;
  }

  uncover(): void {
    this.app.attempt(async () => {
      this.dailies = await Dailies.read(this.app.archive);
    });
  }

  private get day(): string {
    return this.earlier ?? today();
  }

  private turnTo(day: string): void {
    this.earlier = day < today() ? day : undefined;
  }

  private turns(): Widget[] {
    const days = monthOf(this.day);
    const [before, after] = [dayAfter(at(days, 0), -1), dayAfter(at(days, days.length - 1))];
    return [
      { ...button(monthName(before), "[", () => this.turnTo(before)), id: "earlier" },
      {
        ...button(after > today() ? "Today" : monthName(after), "]", () => this.turnTo(after)),
        id: "later",
        spent: !this.earlier,
      },
    ];
  }

  private row(entry: Entry): Row {
    const { app, day } = this;
    const name = nameOf(entry);
    const firstTry = this.dailies.firstTry(day, name);
    const play = (): void => app.attempt(async () => playDaily(app, await loadGame(entry), { day }));
    const titles = [entry.game.title, dailyMode(entry.game).title];
    const shade = listingOf(name)?.colour;
    if (!firstTry)
      return { cells: [...titles, day === today() ? "Play" : "Not played", "", ""], colour: shade, onPress: play };
    const { summary, autosave } = firstTry;
    return {
      cells: [
        ...titles,
        autosave ? "Continue" : capitalised(stateOf(firstTry)),
        figure(summary.score),
        clockTime(summary.seconds),
      ],
      colour: shade,
      onPress: autosave ? play : () => app.attempt(() => showDailyResult(app, entry, day, { practise: play })),
    };
  }
}

/** The focus begins on that game's challenge, or else on the first that is still to be finished. */
export async function showToday(app: App, game?: string): Promise<void> {
  const dailies = await Dailies.read(app.archive);
  const isWanted = (name: string): boolean => {
    const firstTry = dailies.firstTry(today(), name);
    return game ? name === game : !firstTry || firstTry.autosave !== undefined;
  };
  app.open(new TodayScreen(app, dailies, Math.max(0, entries.map(nameOf).findIndex(isWanted))));
}
