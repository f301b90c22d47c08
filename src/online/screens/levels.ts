import { backdrop } from "../../arcade/backdrop.ts";
import { entries, lookUp } from "../../games/catalogue.ts";
import { nameOf } from "../../games/entry.ts";
import { listingOf } from "../../games/listings.ts";
import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { gap, group, type Row, text, type Widget } from "../../stage/widget.ts";
import { figure, plain } from "../../stage/words.ts";
import { type LevelOrder, type Levels, levelsSchema } from "../answers.ts";
import { backButton, listKeys, type Online, Pages, picker, withQuery } from "./common.ts";
import { showLevel } from "./level.ts";

const ROWS = 12;

type Shelf = LevelOrder | "mine";
const shelves: [string, Shelf][] = [
  ["New", "new"],
  ["Most played", "played"],
  ["Hardest", "hardest"],
  ["Yours", "mine"],
];

class LevelsScreen implements Screen {
  private game: string | undefined;
  private shelf: Shelf = "new";
  private readonly pages: Pages<Levels>;

  constructor(private readonly online: Online) {
    this.pages = new Pages(online.app, (next) => this.fetch(next));
    this.uncover();
  }

  page(): Page {
    const { pages } = this;
    const { app } = this.online;
    const games = entries.filter(({ edit }) => edit).map((each): [string, string] => [each.game.title, nameOf(each)]);
    const widgets: Widget[] = [
      ...picker<string | undefined>("Game", [["All", undefined], ...games], this.game, (game) => {
        this.game = game;
        pages.restart();
      }),
      ...picker("Show", shelves, this.shelf, (shelf) => {
        this.shelf = shelf;
        pages.restart();
      }),
      gap,
      ...pages.show((page) => [this.table(page)]),
      gap,
      group(...pages.buttons(), backButton(app)),
    ];
    return { playfield: backdrop, panel: { title: "Players' levels", widgets }, keys: listKeys(app, "Open") };
  }

  uncover(): void {
    this.pages.refresh();
  }

  private async fetch(next: string | undefined): Promise<Levels> {
    const { online, game, shelf } = this;
    const player = shelf === "mine" ? (await online.known())?.player.id : undefined;
    if (shelf === "mine" && !player) return { levels: [], next: null };
    const query = { game, player, order: shelf === "mine" ? "new" : shelf, limit: ROWS, next };
    return online.api.call("GET", withQuery("api/levels", query), levelsSchema);
  }

  private table({ levels }: Levels): Widget {
    const { online } = this;
    if (levels.length === 0) return text("No levels here yet. Publish one from a builder's File menu.");
    const rows = levels.map(
      ({ id, game, title, maker, plays, wins }): Row => ({
        cells: [
          plain(title),
          plain(maker ?? "Anonymous"),
          lookUp(game)?.game.title ?? plain(game),
          figure(plays),
          plays > 0 ? `${Math.round((100 * wins) / plays)}%` : "-",
        ],
        colour: listingOf(game)?.colour ?? colour.steel,
        onPress: () => online.app.attempt(() => showLevel(online, id)),
      }),
    );
    const columns = ["Level", "By", "Game", "Plays", "Won"].map((title, index) => ({ title, right: index > 2 }));
    return { type: "table", label: "Levels", columns, rows };
  }
}

export function showLevels(online: Online): void {
  online.app.open(new LevelsScreen(online));
}
