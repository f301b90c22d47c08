import { at } from "../../core/lists.ts";
import { entries, lookUp } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import { nameOf } from "../../games/entry.ts";
import { listingOf } from "../../games/listings.ts";
import type { ListedRun } from "../../runs/run-index.ts";
import { type ScoreTable, scoreTables } from "../../runs/scores.ts";
import { colour } from "../../stage/palette.ts";
import type { Playfield } from "../../stage/playfield.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, text, type Widget } from "../../stage/widget.ts";
import { plain } from "../../stage/words.ts";
import type { App } from "../app.ts";
import { backdrop } from "../backdrop.ts";
import { MAX_NAME_LENGTH } from "../rivalry.ts";
import { stillOf } from "../still.ts";
import { askText, backKey, heading } from "./dialogs.ts";
import { ScoreBoard } from "./score-board.ts";

class ScoresScreen implements Screen {
  private listed: ListedRun[] | undefined;
  private tables: ScoreTable[] = [];
  private titles: string[] = [];
  private tableIndex = 0;
  private board: ScoreBoard | undefined;
  private still: Playfield | undefined;

  /** With no game named, it shows the one last played. */
  constructor(
    private readonly app: App,
    private entry: Entry | undefined,
  ) {
    this.uncover();
  }

  page(): Page {
    const { app, entry = at(entries, 0), titles, board } = this;
    const gamePicker: Widget = {
      type: "choice",
      label: "Game",
      options: entries.map(({ game }) => game.title),
      value: entries.map(nameOf).indexOf(nameOf(entry)),
      onChange: (index) => this.showGame(at(entries, index)),
    };
    const tablePicker: Widget = {
      type: "choice",
      label: "Table",
      options: titles,
      value: this.tableIndex,
      onChange: (index) => this.showTable(entry, index),
    };
    const widgets: Widget[] = [
      heading("High scores", listingOf(nameOf(entry))?.colour ?? colour.gold),
      gap,
      gamePicker,
      titles.length > 0 ? tablePicker : text(this.listed ? "No scores yet. Finish a game to set one." : "…"),
      gap,
      ...(board ? [board.fullTable(), gap] : []),
      group(
        ...(board && titles.length > 0 ? [button("Change a name", "n", () => this.chooseToRename(board))] : []),
        button("Back", "escape", () => app.back()),
      ),
    ];
    return {
      playfield: this.still ?? backdrop,
      panel: { widgets },
      keys: [
        { keys: [], shown: "↑↓", label: "Choose" },
        { keys: [], shown: "←→", label: "Change" },
        { keys: ["enter"], label: "Watch" },
        backKey(app),
      ],
    };
  }

  uncover(): void {
    this.app.attempt(async () => {
      this.listed = await this.app.archive.list("scores", "replays");
      const lastPlayed = this.listed.find(({ run }) => lookUp(run.game))?.run.game ?? "";
      this.showGame(this.entry ?? lookUp(lastPlayed) ?? at(entries, 0), this.titles[this.tableIndex]);
    });
  }

  async keep(): Promise<void> {
    this.board?.stop();
  }

  private showGame(entry: Entry, title = ""): void {
    this.entry = entry;
    if (!this.listed) return;
    this.tables = scoreTables(entry.game, this.listed);
    this.titles = this.tables.map((table) => plain(table.title));
    this.showTable(entry, Math.max(0, this.titles.indexOf(title)));
  }

  private showTable({ game }: Entry, index: number): void {
    const table = this.tables[index] ?? { title: "", runs: [] };
    const board = new ScoreBoard(this.app, game, table);
    this.board?.stop();
    this.board = board;
    this.tableIndex = index;
    this.app.meanwhile(async () => {
      await board.verify();
      const still = board === this.board && (await stillOf(this.app, table.runs[0]));
      if (board === this.board && still !== false) this.still = still;
    });
  }

  private chooseToRename(board: ScoreBoard): void {
    const { app } = this;
    const askName = ({ path, run }: ListedRun): void => {
      const rename = async (name: string): Promise<void> => {
        await app.archive.rename(path, plain(name));
        this.uncover();
      };
      app.back();
      askText(app, "Whose score is it?", run.summary.player ?? "", rename, { maxLength: MAX_NAME_LENGTH });
    };
    app.open({
      page: () => ({
        panel: {
          title: "Change a name",
          widgets: [gap, board.fullTable(askName), gap, group(button("Back", "escape", () => app.back()))],
        },
        keys: [{ keys: [], shown: "↑↓", label: "Choose" }, { keys: ["enter"], label: "Change its name" }, backKey(app)],
      }),
    });
  }
}

/** Opens at one game's tables, or else at those of the game last played. */
export function showScores(app: App, entry?: Entry): void {
  app.open(new ScoresScreen(app, entry));
}
