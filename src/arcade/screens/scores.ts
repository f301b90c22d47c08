import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { entries, lookUp, nameOf } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import type { StoredRun } from "../../runs/archive.ts";
import { rankTable, type ScoreEntry, type ScoreTable, scoreTables } from "../../runs/scores.ts";
import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, type Table, text, type Widget } from "../../stage/widget.ts";
import { clockTime, figure, plain } from "../../stage/words.ts";
import type { House } from "../house.ts";
import { backKey } from "./dialogs.ts";
import { watch } from "./replay.ts";

const PLACES = 10;
const PLACES_AFTER_A_GAME = 5;

function scoreTable(house: House, shown: ScoreEntry[], own?: string): Table {
  const rows = shown.map(({ rank, marks, run, path }) => {
    const { player, score, result, stars, seconds, date } = run.summary;
    const outcome = stars ? `${result} ${stars}★` : result;
    const note = rank ? (date?.slice(0, 10) ?? "") : `unranked: ${marks.join(", ")}`;
    return {
      cells: [String(rank ?? "-"), plain(player ?? "Anonymous"), figure(score), outcome, clockTime(seconds), note],
      colour: path === own ? colour.lime : rank === 1 ? colour.gold : rank ? colour.white : colour.steel,
      onPress: () => watch(house, run),
    };
  });
  const columns = ["#", "Name", "Score", "Result", "Time", "Note"].map((title, index) => ({
    title,
    right: index % 2 === 0,
  }));
  return { type: "table", label: "High scores", columns, rows };
}

/** The top of the table that a game has just entered, with that game in it. */
export async function standingsOf(house: House, game: Game, own: StoredRun): Promise<Widget[]> {
  const others = (await house.archive.list("scores")).filter(({ path }) => path !== own.path);
  const table = scoreTables(game, [own, ...others]).find(({ runs }) => runs.includes(own));
  if (!table) return [];
  const best = rankTable(game, table, PLACES);
  const mine = best.find(({ path }) => path === own.path);
  const top = best.filter(({ rank }) => rank).slice(0, PLACES_AFTER_A_GAME);
  const shown = !mine || top.includes(mine) ? top : [...top.slice(0, PLACES_AFTER_A_GAME - 1), mine];
  return [text(`High scores: ${plain(table.title)}`, colour.steel), scoreTable(house, shown, own.path), gap];
}

class ScoresScreen implements Screen {
  private tables: ScoreTable[] = [];
  private tableIndex = 0;
  private shown: ScoreEntry[] = [];

  constructor(
    private readonly house: House,
    private readonly stored: StoredRun[],
    private gameIndex: number,
  ) {
    this.turnTo(gameIndex, 0);
  }

  page(): Page {
    const { house, gameIndex, tables } = this;
    const games = entries.map(({ game }) => game.title);
    const titles = tables.map(({ title }) => plain(title));
    const body: Widget[] = [
      {
        type: "choice",
        label: "Table",
        options: titles,
        value: this.tableIndex,
        onChange: (index) => this.turnTo(gameIndex, index),
      },
      gap,
      scoreTable(house, this.shown),
    ];
    const widgets: Widget[] = [
      { type: "choice", label: "Game", options: games, value: gameIndex, onChange: (index) => this.turnTo(index, 0) },
      ...(tables.length > 0 ? body : [gap, text("No scores yet. Finish a game to set one.")]),
      gap,
      group(button("Back", "escape", () => house.back())),
    ];
    return {
      panel: { title: "High scores", widgets },
      keys: [
        { keys: [], shown: "↑↓", label: "Choose" },
        { keys: [], shown: "←→", label: "Change" },
        { keys: ["enter"], label: "Watch" },
        backKey(house),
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
  }
}

/** Opens at one game's tables, or else at those of the game last played. */
export function showScores(house: House, entry?: Entry): void {
  house.attempt(async () => {
    const stored = await house.archive.list("scores", "replays");
    const name = entry ? nameOf(entry) : stored.find(({ run }) => lookUp(run.game))?.run.game;
    house.open(new ScoresScreen(house, stored, Math.max(0, entries.map(nameOf).indexOf(name ?? ""))));
  });
}
