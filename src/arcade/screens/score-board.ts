import type { Game } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import type { ListedRun } from "../../runs/run-index.ts";
import {
  awaitsVerdict,
  rankTable,
  type ScoreEntry,
  type ScoreTable,
  scoreTables,
  verifyTable,
} from "../../runs/scores.ts";
import { colour } from "../../stage/palette.ts";
import { gap, type Row, type Table, text, type Widget } from "../../stage/widget.ts";
import { clockTime, dayOf, figure, plain } from "../../stage/words.ts";
import type { App } from "../app.ts";
import { watch } from "./replay.ts";

const PLACES = 10;
/** Shown after a game, and left open on the board until somebody takes them. */
const TOP_PLACES = 5;
/** With the runs that are only listed. */
const MOST_ROWS = 100;
const medals = [colour.gold, colour.silver, colour.orange];

function scoreRow(entry: ScoreEntry, onPress: (entry: ListedRun) => void): Row {
  const { rank, marks, run } = entry;
  const { player, score, result, stars, seconds, date } = run.summary;
  const outcome = stars ? `${result} ${stars}★` : result;
  const [place, note, shade] = awaitsVerdict(entry)
    ? ["…", "verifying", colour.steel]
    : rank
      ? [String(rank), dayOf(date), medals[rank - 1] ?? colour.sky]
      : ["-", `unranked: ${marks.join(", ")}`, colour.steel];
  return {
    cells: [place, plain(player ?? "Anonymous"), figure(score), outcome, clockTime(seconds), note],
    colour: shade,
    onPress: () => onPress(entry),
  };
}

function scoreTable(rows: Row[]): Table {
  const columns = ["#", "Name", "Score", "Result", "Time", ""].map((title, index) => ({
    title,
    right: index % 2 === 0,
  }));
  return { type: "table", label: "High scores", columns, rows };
}

/** One score table on screen. It shows at once, and each run gets its rank as soon as it has been played again. */
export class ScoreBoard {
  private shown: ScoreEntry[] = [];
  private stopped = false;
  /** The new game's place and the table's size, going by summaries that may not have been verified yet. */
  private readonly claim: { place: number; of: number };

  constructor(
    private readonly app: App,
    private readonly game: Game,
    private readonly table: ScoreTable,
    /** The path of the game that has just ended. */
    private readonly newPath?: string,
  ) {
    const ranked = newPath ? rankTable(game, table).filter(({ rank }) => rank) : [];
    this.claim = { place: ranked.findIndex(({ path }) => path === newPath) + 1, of: ranked.length };
    this.rank();
  }

  /** The table that a stored run is in. A run that is not stored is in none. */
  static async around(app: App, game: Game, newPath: string): Promise<ScoreBoard | undefined> {
    const listed = await app.archive.list("scores", "replays");
    const rivals = listed.filter(({ path }) => path === newPath || path.startsWith("scores/"));
    const table = scoreTables(game, rivals).find(({ runs }) => runs.some(({ path }) => path === newPath));
    return table && new ScoreBoard(app, game, table, newPath);
  }

  async verify(): Promise<void> {
    const { archive } = this.app;
    for await (const _ of verifyTable(archive, this.game, this.table, PLACES)) {
      this.rank();
      if (this.stopped) break;
    }
    await archive.saveIndexes();
  }

  /** Nobody is looking at it any more. */
  stop(): void {
    this.stopped = true;
  }

  /** The ranked runs, the top places that are still open, and the runs that are only listed. */
  fullTable(onPress = (entry: ListedRun) => this.watch(entry)): Table {
    const { shown } = this;
    const rows = shown.map((entry) => scoreRow(entry, onPress));
    const taken = shown.filter(({ rank }) => rank).length;
    // Nobody is ever ranked on a level of their own.
    const open = range(shown[0]?.run.summary.title === undefined ? TOP_PLACES : 0)
      .slice(taken)
      .map((place): Row => ({ cells: [String(place + 1), "- - -", "-", "", "", ""], colour: colour.steel }));
    return scoreTable(rows.toSpliced(taken, 0, ...open));
  }

  /** A line on where the game that has just ended stands. */
  placing(): Widget {
    const { place, of } = this.claim;
    if (place === 0) return text("Not ranked", colour.steel);
    if (of === 1) return text("The first score in this table", colour.sky);
    if (place === 1) return text("A new best!", colour.lime);
    return text(`Number ${figure(place)} of ${figure(of)} in this table`, colour.sky);
  }

  /** The top of the table, with the game that has just ended in it. */
  standings(): Widget[] {
    const mine = this.shown.find(({ path }) => path === this.newPath);
    const top = this.shown.filter(({ rank }) => rank).slice(0, TOP_PLACES);
    const shown = !mine || top.includes(mine) ? top : [...top.slice(0, TOP_PLACES - 1), mine];
    const rows = shown.map((entry) => ({
      ...scoreRow(entry, () => this.watch(entry)),
      ...(entry === mine && { colour: colour.lime }),
    }));
    return [text(`High scores: ${plain(this.table.title)}`, colour.steel), scoreTable(rows), gap];
  }

  private rank(): void {
    this.shown = rankTable(this.game, this.table, PLACES).slice(0, MOST_ROWS);
  }

  private watch({ path }: ListedRun): void {
    const { app } = this;
    app.attempt(async () => watch(app, await app.archive.open(path)));
  }
}
