import { clamp } from "../../core/maths.ts";
import { withinAsync } from "../../core/problem.ts";
import { lookUp } from "../../games/catalogue.ts";
import type { Answer } from "../../games/context.ts";
import type { Entry } from "../../games/entry.ts";
import { nameOf } from "../../games/entry.ts";
import { listingOf } from "../../games/listings.ts";
import type { Folder, StoredRun } from "../../runs/archive.ts";
import type { Run, Summary } from "../../runs/run.ts";
import { readRun } from "../../runs/run-file.ts";
import type { ListedRun } from "../../runs/run-index.ts";
import { choiceTitle } from "../../runs/scores.ts";
import { colour } from "../../stage/palette.ts";
import type { Playfield } from "../../stage/playfield.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import type { TextFile } from "../../stage/storage.ts";
import { button, gap, group, type Row, type Table, text } from "../../stage/widget.ts";
import { clockTime, dayOf, figure, plain } from "../../stage/words.ts";
import type { App } from "../app.ts";
import { resume } from "../sessions.ts";
import { stillOf } from "../still.ts";
import { exportRun, importFile, withFiles } from "../transfer.ts";
import { openSentRun } from "./challenge.ts";
import { ask, backKey, heading } from "./dialogs.ts";
import { watch } from "./replay.ts";

/** Every row of a page is laid out in every frame, so a long list comes a page at a time. */
const PAGE_ROWS = 100;

export function resumeStored(app: App, { run, path }: StoredRun): Promise<void> {
  return withinAsync(path, () => resume(app, run, path));
}

/** A finished run is watched or raced; one in progress is resumed, paused. */
export function openRunFile(app: App, file: TextFile): Promise<void> {
  const run = readRun(file.text);
  return run.summary.result === "unfinished" ? resume(app, run) : openSentRun(app, run);
}

/** A save's name, whose run it is, and what was being played when it stopped. */
function describe({ game: name, summary }: ListedRun["run"]): [game: string, what: string] {
  const game = lookUp(name)?.game;
  const played = game && choiceTitle(game, { ...summary, difficulty: summary.changedTo ?? summary.difficulty });
  return [game?.title ?? plain(name), plain([summary.name ?? summary.player, played].filter(Boolean).join(": "))];
}

/** In few letters, to leave room for what was played. */
function stateOf({ result, name, marks: [mark] }: Summary): string {
  if (result !== "unfinished") return mark ? `${result}, ${mark}` : result;
  return mark ? "not ranked" : name === undefined ? "autosave" : "saved";
}

/** The hour for today's games, the day for this year's, and the year too for older ones. */
function when(date: string | undefined): string {
  const [day, now] = [dayOf(date), new Date()];
  if (date && day === dayOf(now.toISOString())) return new Date(date).toTimeString().slice(0, 5);
  return day.replace(` ${now.getFullYear()}`, "");
}

/** Reads a listed run at the moment of use, and hands it to `use`. */
type Opener = (use: (run: Run) => void | Promise<void>) => () => void;

interface Listing {
  title: string;
  empty: string;
  folders: Folder[];
  game?: string;
  /** What `pick` offers, for the key bar. */
  picking: string;
  pick(listed: ListedRun, opening: Opener, reload: () => void): void;
}

class RunsScreen implements Screen {
  private listed: ListedRun[] | null = null;
  private rows: Row[] = [];
  private first = 0;
  private still: Playfield | undefined;

  constructor(
    private readonly app: App,
    private readonly listing: Listing,
  ) {
    this.uncover();
  }

  page(): Page {
    const { app, rows, listing, first } = this;
    const count = this.listed?.length ?? 0;
    const columns = ["When", "Game", "What", "State", "Score", "Time"].map((title, index) => ({
      title,
      right: index > 3,
    }));
    const table: Table = { type: "table", label: listing.title, columns, rows };
    const body = rows.length > 0 ? table : text(this.listed ? listing.empty : "…");
    const paged = count > PAGE_ROWS;
    const place = paged
      ? text(`${figure(first + 1)} to ${figure(first + rows.length)} of ${figure(count)}`, colour.steel)
      : gap;
    const turns = [
      button("Newer", "[", () => this.turnTo(first - PAGE_ROWS)),
      button("Older", "]", () => this.turnTo(first + PAGE_ROWS)),
    ];
    const ways = group(
      ...(paged ? turns : []),
      ...withFiles(
        app,
        button("Open a file…", "f", () => importFile(app, (file) => openRunFile(app, file))),
      ),
      button("Back", "escape", () => app.back()),
    );
    return {
      playfield: this.still,
      panel: { widgets: [heading(listing.title, colour.sky), gap, body, place, ways] },
      keys: [{ keys: [], shown: "↑↓", label: "Choose" }, { keys: ["enter"], label: listing.picking }, backKey(app)],
    };
  }

  uncover(): void {
    const { app, listing } = this;
    app.attempt(async () => {
      const stored = await app.archive.list(...listing.folders);
      this.listed = stored.filter(({ run }) => run.game === (listing.game ?? run.game));
      this.turnTo(this.first);
      app.meanwhile(async () => {
        this.still = await stillOf(app, this.listed?.[0]);
      });
    });
  }

  private turnTo(first: number): void {
    const listed = this.listed ?? [];
    const lastPage = Math.max(0, Math.ceil(listed.length / PAGE_ROWS) - 1);
    this.first = clamp(first, 0, lastPage * PAGE_ROWS);
    this.rows = listed.slice(this.first, this.first + PAGE_ROWS).map((each) => this.row(each));
  }

  private row(listed: ListedRun): Row {
    const { app } = this;
    const { summary, game } = listed.run;
    const reload = (): void => this.uncover();
    const opening: Opener = (use) => () =>
      app.attempt(async () => {
        try {
          await use(await app.archive.open(listed.path));
        } catch (error) {
          reload();
          throw error;
        }
      });
    return {
      cells: [
        when(summary.date),
        ...describe(listed.run),
        stateOf(summary),
        figure(summary.score),
        clockTime(summary.seconds),
      ],
      colour: listingOf(game)?.colour ?? colour.steel,
      onPress: () => this.listing.pick(listed, opening, reload),
    };
  }
}

export function showSaves(app: App, entry?: Entry): void {
  const pick = ({ path, run: head }: ListedRun, opening: Opener, reload: () => void): void => {
    const title = describe(head).join(": ");
    const remove = (): void => app.attempt(() => app.platform.storage.remove(path).then(reload));
    const confirmation: Answer[] = [
      { label: "Keep it", key: "k" },
      { label: "Delete it", key: "y", onPress: remove },
    ];
    const { marks } = head.summary;
    ask(app, marks.length > 0 ? `${title} (not ranked: ${marks.join(", ")})` : title, [
      { label: "Continue", key: "c", onPress: opening((run) => resumeStored(app, { path, run })) },
      { label: "Watch", key: "w", onPress: opening((run) => watch(app, run)) },
      ...withFiles(app, { label: "Export to a file", key: "x", onPress: opening((run) => exportRun(app, run)) }),
      { label: "Delete", key: "d", onPress: () => ask(app, `Delete ${title} for good?`, confirmation) },
    ]);
  };
  const empty = "No saved games. A game is saved whenever you leave it.";
  app.open(
    new RunsScreen(app, {
      title: "Saved games",
      empty,
      folders: ["saves", "autosaves"],
      game: entry && nameOf(entry),
      picking: "Continue, watch, delete",
      pick,
    }),
  );
}

export function showReplays(app: App): void {
  const folders: Folder[] = ["scores", "replays", "autosaves"];
  const empty = "No replays yet. Every game you play is recorded.";
  app.open(
    new RunsScreen(app, {
      title: "Replays",
      empty,
      folders,
      picking: "Watch",
      pick: (_, opening) => opening((run) => watch(app, run))(),
    }),
  );
}
