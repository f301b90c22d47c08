import type { Game } from "../../core/game.ts";
import { at, range } from "../../core/lists.ts";
import { entries, lookUp, nameOf } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import type { StoredRun } from "../../runs/archive.ts";
import { rankTable, type ScoreEntry, type ScoreTable, scoreTables } from "../../runs/scores.ts";
import { colour } from "../../stage/palette.ts";
import type { Playfield } from "../../stage/playfield.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, type Row, type Table, text, type Widget } from "../../stage/widget.ts";
import { clockTime, dayOf, figure, plain } from "../../stage/words.ts";
import type { App } from "../app.ts";
import { backdrop } from "../backdrop.ts";
import { stillOf } from "../still.ts";
import { backKey, heading } from "./dialogs.ts";
import { watch } from "./replay.ts";

const PLACES = 10;
/** Shown after a game, and left open on the board until somebody takes them. */
const TOP_PLACES = 5;
const medals = [colour.gold, colour.silver, colour.orange];

function scoreRow(app: App, { rank, marks, run }: ScoreEntry): Row {
  const { player, score, result, stars, seconds, date } = run.summary;
  const outcome = stars ? `${result} ${stars}★` : result;
  const note = rank ? dayOf(date) : `unranked: ${marks.join(", ")}`;
  return {
    cells: [String(rank ?? "-"), plain(player ?? "Anonymous"), figure(score), outcome, clockTime(seconds), note],
    colour: rank ? (medals[rank - 1] ?? colour.sky) : colour.steel,
    onPress: () => watch(app, run),
  };
}

function scoreTable(rows: Row[]): Table {
  const columns = ["#", "Name", "Score", "Result", "Time", ""].map((title, index) => ({
    title,
    right: index % 2 === 0,
  }));
  return { type: "table", label: "High scores", columns, rows };
}

/** The ranked runs, the top places that are still open, and the runs that are only listed. */
function board(app: App, shown: ScoreEntry[]): Table {
  const rows = shown.map((entry) => scoreRow(app, entry));
  const taken = shown.filter(({ rank }) => rank).length;
  // Nobody is ever ranked on a level of their own.
  const open = range(shown[0]?.run.summary.title === undefined ? TOP_PLACES : 0)
    .slice(taken)
    .map((place): Row => ({ cells: [String(place + 1), "- - -", "-", "", "", ""], colour: colour.steel }));
  return scoreTable(rows.toSpliced(taken, 0, ...open));
}

async function tableOf(app: App, game: Game, own: StoredRun): Promise<ScoreTable | undefined> {
  const others = (await app.archive.list("scores")).filter(({ path }) => path !== own.path);
  return scoreTables(game, [own, ...others]).find(({ runs }) => runs.includes(own));
}

/** A line on where a game that has just ended stands. It takes the others at their word, so as not to keep the player waiting. */
export async function placingOf(app: App, game: Game, own: StoredRun): Promise<Widget> {
  const { marks } = own.run.summary;
  if (marks.length > 0) return text(`Not ranked: ${marks.join(", ")}`, colour.steel);
  const runs = (await tableOf(app, game, own))?.runs ?? [own];
  if (runs.length === 1) return text("The first score in this table", colour.sky);
  const place = runs.indexOf(own) + 1;
  return place === 1
    ? text("A new best!", colour.lime)
    : text(`Number ${place} of ${runs.length} in this table`, colour.sky);
}

/** The top of the table that a game has just entered, with that game in it. */
export async function standingsOf(app: App, game: Game, own: StoredRun): Promise<Widget[]> {
  const table = await tableOf(app, game, own);
  if (!table) return [];
  const best = rankTable(game, table, PLACES);
  const mine = best.find(({ path }) => path === own.path);
  const top = best.filter(({ rank }) => rank).slice(0, TOP_PLACES);
  const shown = !mine || top.includes(mine) ? top : [...top.slice(0, TOP_PLACES - 1), mine];
  const rows = shown.map((entry) => ({ ...scoreRow(app, entry), ...(entry === mine && { colour: colour.lime }) }));
  return [text(`High scores: ${plain(table.title)}`, colour.steel), scoreTable(rows), gap];
}

class ScoresScreen implements Screen {
  private tables: ScoreTable[] = [];
  private tableIndex = 0;
  private shown: ScoreEntry[] = [];
  private still: Playfield | undefined;

  constructor(
    private readonly app: App,
    private readonly stored: StoredRun[],
    private gameIndex: number,
  ) {
    this.turnTo(gameIndex, 0);
  }

  page(): Page {
    const { app, gameIndex, tables } = this;
    const games = entries.map(({ game }) => game.title);
    const titles = tables.map(({ title }) => plain(title));
    const tablePicker: Widget = {
      type: "choice",
      label: "Table",
      options: titles,
      value: this.tableIndex,
      onChange: (index) => this.turnTo(gameIndex, index),
    };
    const widgets: Widget[] = [
      heading("High scores", at(entries, gameIndex).colour),
      gap,
      { type: "choice", label: "Game", options: games, value: gameIndex, onChange: (index) => this.turnTo(index, 0) },
      tables.length > 0 ? tablePicker : text("No scores yet. Finish a game to set one."),
      gap,
      board(app, this.shown),
      gap,
      group(button("Back", "escape", () => app.back())),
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

  private turnTo(gameIndex: number, tableIndex: number): void {
    const { game } = at(entries, gameIndex);
    this.gameIndex = gameIndex;
    this.tableIndex = tableIndex;
    this.tables = scoreTables(game, this.stored);
    const table = this.tables[tableIndex];
    this.shown = table ? rankTable(game, table, PLACES) : [];
    this.app.attempt(async () => {
      const { shown } = this;
      const still = await stillOf(shown[0]?.run);
      if (shown === this.shown) this.still = still;
    });
  }
}

/** Opens at one game's tables, or else at those of the game last played. */
export function showScores(app: App, entry?: Entry): void {
  app.attempt(async () => {
    const stored = await app.archive.list("scores", "replays");
    const name = entry ? nameOf(entry) : stored.find(({ run }) => lookUp(run.game))?.run.game;
    app.open(new ScoresScreen(app, stored, Math.max(0, entries.map(nameOf).indexOf(name ?? ""))));
  });
}
