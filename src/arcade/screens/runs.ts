import { within } from "../../core/problem.ts";
import { lookUp, nameOf } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import type { Answer } from "../../games/lobby.ts";
import type { Folder, StoredRun } from "../../runs/archive.ts";
import type { Run } from "../../runs/run.ts";
import { readRun } from "../../runs/run-file.ts";
import { tableTitle } from "../../runs/scores.ts";
import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import type { TextFile } from "../../stage/shelf.ts";
import { button, gap, group, type Row, type Table, text } from "../../stage/widget.ts";
import { clockTime, figure, plain } from "../../stage/words.ts";
import type { House } from "../house.ts";
import { prepareToResume, resume } from "../sessions.ts";
import { exportRun, importFile } from "../transfer.ts";
import { ask, backKey, choosing } from "./dialogs.ts";
import { openTheatre, watch } from "./replay.ts";

export function resumeStored(house: House, { run, path }: StoredRun): void {
  house.attempt(() =>
    resume(
      house,
      within(path, () => prepareToResume(run)),
      path,
    ),
  );
}

/** A finished run is watched; one in progress is resumed, paused. */
export function openRunFile(house: House, file: TextFile): Promise<void> {
  const run = readRun(file.text);
  return run.summary.result === "unfinished" ? resume(house, prepareToResume(run)) : openTheatre(house, run);
}

function describe(run: Run): [game: string, what: string] {
  const game = lookUp(run.game)?.game;
  return [game?.title ?? plain(run.game), plain(run.summary.name ?? (game ? tableTitle(game, run.summary) : ""))];
}

function localTime(date: string | undefined): string {
  const time = new Date(date ?? Number.NaN);
  if (Number.isNaN(time.getTime())) return "";
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(5, 16).replace("T", " ");
}

interface Listing {
  title: string;
  empty: string;
  folders: Folder[];
  game?: string;
  pick(stored: StoredRun, reload: () => void): void;
}

class RunsScreen implements Screen {
  private rows: Row[] | null = null;

  constructor(
    private readonly house: House,
    private readonly listing: Listing,
  ) {
    this.uncover();
  }

  page(): Page {
    const { house, rows, listing } = this;
    const columns = ["When", "Game", "What", "State", "Score", "Time"].map((title, index) => ({
      title,
      right: index > 3,
    }));
    const table: Table = { type: "table", label: listing.title, columns, rows: rows ?? [] };
    const ways = group(
      button("Open a file…", "f", () => importFile(house, (file) => openRunFile(house, file))),
      button("Back", "escape", () => house.back()),
    );
    return {
      panel: { title: listing.title, widgets: [rows?.length ? table : text(rows ? listing.empty : "…"), gap, ways] },
      keys: [...choosing, backKey(house)],
    };
  }

  uncover(): void {
    const { house, listing } = this;
    house.attempt(async () => {
      const stored = await house.archive.list(...listing.folders);
      this.rows = stored.filter(({ run }) => run.game === (listing.game ?? run.game)).map((each) => this.row(each));
    });
  }

  private row(stored: StoredRun): Row {
    const { date, result, score, seconds, name } = stored.run.summary;
    const state = result !== "unfinished" ? result : name === undefined ? "autosave" : "saved";
    return {
      cells: [localTime(date), ...describe(stored.run), state, figure(score), clockTime(seconds)],
      colour: state === "won" || state === "saved" ? colour.lime : colour.white,
      onPress: () => this.listing.pick(stored, () => this.uncover()),
    };
  }
}

export function showSaves(house: House, entry?: Entry): void {
  const pick = (stored: StoredRun, reload: () => void): void => {
    const title = describe(stored.run).join(": ");
    const remove = (): void => house.attempt(() => house.host.shelf.remove(stored.path).then(reload));
    const confirmation: Answer[] = [
      { label: "Keep it", key: "k" },
      { label: "Delete it", key: "y", onPress: remove },
    ];
    ask(house, title, [
      { label: "Continue", key: "c", onPress: () => resumeStored(house, stored) },
      { label: "Watch", key: "w", onPress: () => watch(house, stored.run) },
      { label: "Export to a file", key: "x", onPress: () => exportRun(house, stored.run) },
      { label: "Delete", key: "d", onPress: () => ask(house, `Delete ${title} for good?`, confirmation) },
    ]);
  };
  const empty = "No saved games. A game is saved whenever you leave it.";
  house.open(
    new RunsScreen(house, {
      title: "Saved games",
      empty,
      folders: ["saves", "autosaves"],
      game: entry && nameOf(entry),
      pick,
    }),
  );
}

export function showReplays(house: House): void {
  const folders: Folder[] = ["scores", "replays", "autosaves"];
  const empty = "No replays yet. Every game you play is recorded.";
  house.open(new RunsScreen(house, { title: "Replays", empty, folders, pick: ({ run }) => watch(house, run) }));
}
