import { withinAsync } from "../../core/problem.ts";
import { lookUp, nameOf } from "../../games/catalogue.ts";
import type { Answer } from "../../games/context.ts";
import type { Entry } from "../../games/entry.ts";
import type { Folder, StoredRun } from "../../runs/archive.ts";
import type { Run } from "../../runs/run.ts";
import { readRun } from "../../runs/run-file.ts";
import { tableTitle } from "../../runs/scores.ts";
import { colour } from "../../stage/palette.ts";
import type { Playfield } from "../../stage/playfield.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import type { TextFile } from "../../stage/storage.ts";
import { button, gap, group, type Row, type Table, text } from "../../stage/widget.ts";
import { clockTime, dayOf, figure, plain } from "../../stage/words.ts";
import type { App } from "../app.ts";
import { resume } from "../sessions.ts";
import { stillOf } from "../still.ts";
import { exportRun, importFile } from "../transfer.ts";
import { ask, backKey, heading } from "./dialogs.ts";
import { openReplay, watch } from "./replay.ts";

export function resumeStored(app: App, { run, path }: StoredRun): void {
  app.attempt(() => withinAsync(path, () => resume(app, run, path)));
}

/** A finished run is watched; one in progress is resumed, paused. */
export function openRunFile(app: App, file: TextFile): Promise<void> {
  const run = readRun(file.text);
  return run.summary.result === "unfinished" ? resume(app, run) : openReplay(app, run);
}

function describe(run: Run): [game: string, what: string] {
  const game = lookUp(run.game)?.game;
  return [game?.title ?? plain(run.game), plain(run.summary.name ?? (game ? tableTitle(game, run.summary) : ""))];
}

/** The hour for today's games, and the day for older ones. */
function when(date: string | undefined): string {
  const day = dayOf(date);
  return date && day === dayOf(new Date().toISOString()) ? `Today ${new Date(date).toTimeString().slice(0, 5)}` : day;
}

interface Listing {
  title: string;
  empty: string;
  folders: Folder[];
  game?: string;
  /** What `pick` offers, for the key bar. */
  picking: string;
  pick(stored: StoredRun, reload: () => void): void;
}

class RunsScreen implements Screen {
  private rows: Row[] | null = null;
  private still: Playfield | undefined;

  constructor(
    private readonly app: App,
    private readonly listing: Listing,
  ) {
    this.uncover();
  }

  page(): Page {
    const { app, rows, listing } = this;
    const columns = ["When", "Game", "What", "State", "Score", "Time"].map((title, index) => ({
      title,
      right: index > 3,
    }));
    const table: Table = { type: "table", label: listing.title, columns, rows: rows ?? [] };
    const body = rows?.length ? table : text(rows ? listing.empty : "…");
    const ways = group(
      button("Open a file…", "f", () => importFile(app, (file) => openRunFile(app, file))),
      button("Back", "escape", () => app.back()),
    );
    return {
      playfield: this.still,
      panel: { widgets: [heading(listing.title, colour.sky), gap, body, gap, ways] },
      keys: [{ keys: [], shown: "↑↓", label: "Choose" }, { keys: ["enter"], label: listing.picking }, backKey(app)],
    };
  }

  uncover(): void {
    const { app, listing } = this;
    app.attempt(async () => {
      const stored = await app.archive.list(...listing.folders);
      const listed = stored.filter(({ run }) => run.game === (listing.game ?? run.game));
      this.rows = listed.map((each) => this.row(each));
      this.still = await stillOf(listed[0]?.run);
    });
  }

  private row(stored: StoredRun): Row {
    const { date, result, score, seconds, name } = stored.run.summary;
    const state = result !== "unfinished" ? result : name === undefined ? "autosave" : "saved";
    return {
      cells: [when(date), ...describe(stored.run), state, figure(score), clockTime(seconds)],
      colour: lookUp(stored.run.game)?.colour ?? colour.steel,
      onPress: () => this.listing.pick(stored, () => this.uncover()),
    };
  }
}

export function showSaves(app: App, entry?: Entry): void {
  const pick = (stored: StoredRun, reload: () => void): void => {
    const title = describe(stored.run).join(": ");
    const remove = (): void => app.attempt(() => app.platform.storage.remove(stored.path).then(reload));
    const confirmation: Answer[] = [
      { label: "Keep it", key: "k" },
      { label: "Delete it", key: "y", onPress: remove },
    ];
    ask(app, title, [
      { label: "Continue", key: "c", onPress: () => resumeStored(app, stored) },
      { label: "Watch", key: "w", onPress: () => watch(app, stored.run) },
      { label: "Export to a file", key: "x", onPress: () => exportRun(app, stored.run) },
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
    new RunsScreen(app, { title: "Replays", empty, folders, picking: "Watch", pick: ({ run }) => watch(app, run) }),
  );
}
