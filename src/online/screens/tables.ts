import { backdrop } from "../../arcade/backdrop.ts";
import { heading } from "../../arcade/screens/dialogs.ts";
import { at, range } from "../../core/lists.ts";
import { entries } from "../../games/catalogue.ts";
import { type Entry, nameOf } from "../../games/entry.ts";
import { dailyMode } from "../../runs/dailies.ts";
import { dayAfter } from "../../runs/days.ts";
import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { gap, group, type Picker, type Row, text, type Widget } from "../../stage/widget.ts";
import { figure, plain } from "../../stage/words.ts";
import { type Ratings, ratingsSchema } from "../answers.ts";
import { playButton } from "../rooms/screens/enter.ts";
import { backButton, gamePicker, levelPicker, listKeys, type Online, picker, Remote, withQuery } from "./common.ts";
import { type Filters, myId, placeColour, ScoreList } from "./score-list.ts";

interface TableFilters extends Filters {
  level?: number;
  daily?: string;
  /** Absent for the one that the server plays. */
  edition?: string;
}

/** So many days of daily tables can be chosen. */
const DAYS_BACK = 7;

class TablesScreen implements Screen {
  private readonly list: ScoreList<TableFilters>;
  /** Those of the table shown, which stay while another edition of it loads. */
  private editions: string[] = [];

  /** With `today`, it shows that day's challenge, and those before it. */
  constructor(
    private readonly online: Online,
    private entry: Entry,
    private readonly today?: string,
  ) {
    const filters = { difficulty: dailyMode(entry.game).difficulty, players: 1, bots: false, daily: today };
    this.list = new ScoreList<TableFilters>(
      online,
      filters,
      () => `api/scores/${nameOf(this.entry)}/${dailyMode(this.entry.game).name}`,
    );
  }

  page(): Page {
    const { list, entry, today } = this;
    const { app } = this.online;
    const showGame = (chosen: Entry): void => {
      this.entry = chosen;
      list.change({ level: undefined, edition: undefined, players: 1 });
    };
    const widgets: Widget[] = [
      ...gamePicker(entry, showGame),
      ...(today ? this.dayPicker(today) : levelPicker(entry, list.filters.level, (level) => list.change({ level }))),
      ...list.pickers(dailyMode(entry.game).players),
      ...this.editionPicker(),
      gap,
      ...list.widgets(),
      gap,
      group(...this.wayIn(), ...list.buttons(), backButton(app)),
    ];
    return {
      playfield: backdrop,
      panel: { title: today ? "Daily tables" : "Ranked tables", widgets },
      keys: listKeys(app, "Watch"),
    };
  }

  uncover(): void {
    this.list.update();
  }

  /** For a table that a game begun now would go into. */
  private wayIn(): Widget[] {
    const { level, difficulty, players, daily, edition } = this.list.filters;
    if (edition || daily !== this.today) return [];
    const request = { game: nameOf(this.entry), level, difficulty, players, daily: daily !== undefined };
    return [playButton(this.online, request)];
  }

  private dayPicker(today: string): Picker[] {
    const { list } = this;
    const days = range(DAYS_BACK).map((back): [string, string] => {
      const date = dayAfter(today, -back);
      return [["Today", "Yesterday"][back] ?? date, date];
    });
    return picker<string | undefined>("Day", days, list.filters.daily, (daily) => list.change({ daily }));
  }

  private editionPicker(): Picker[] {
    const { list } = this;
    this.editions = list.value?.editions ?? this.editions;
    const { edition } = list.filters;
    // The one chosen stays on offer in a table that never had it, so that there is a way back.
    const earlier = [...new Set([...this.editions.slice(1), ...(edition ? [edition] : [])])];
    const options = earlier.map((each): [string, string] => [`Earlier (${plain(each)})`, each]);
    return picker<string | undefined>("Edition", [["Current", undefined], ...options], edition, (each) =>
      list.change({ edition: each }),
    );
  }
}

export function showTables(online: Online, entry = at(entries, 0), today?: string): void {
  online.app.open(new TablesScreen(online, entry, today));
}

export function showRatings(online: Online): void {
  const { app, api } = online;
  let bots = false;
  const me = myId(online);
  const ratings = new Remote(app, () => api.call("GET", withQuery("api/ratings", { bots }), ratingsSchema));
  const table = ({ entries: rated }: Ratings): Widget[] => {
    if (rated.length === 0) return [text("No duels yet. A duel is a War between two, played online.")];
    const rows = rated.map(
      ({ rank, name, rating, duels, player }): Row => ({
        cells: [String(rank), plain(name), String(rating), figure(duels)],
        colour: placeColour(rank, player === me.value),
        // A terminal scrolls a table only by its focus.
        onPress: () => app.notify(`${name} is rated ${rating}`),
      }),
    );
    const columns = [
      { title: "#", right: true },
      { title: "Name" },
      { title: "Rating", right: true },
      { title: "Duels", right: true },
    ];
    return [{ type: "table", label: "Ratings", columns, rows }];
  };
  const choose = (chosen: boolean): void => {
    bots = chosen;
    ratings.reload();
  };
  ratings.refresh();
  app.open({
    page: () => ({
      playfield: backdrop,
      panel: {
        widgets: [
          heading("Duels", colour.gold),
          gap,
          ...picker(
            "Between",
            [
              ["Players", false],
              ["Bots", true],
            ],
            bots,
            choose,
          ),
          gap,
          ...ratings.show(table),
          gap,
          group(backButton(app)),
        ],
      },
      keys: listKeys(app, "Select"),
    }),
  });
}
