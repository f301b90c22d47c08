import { hashData } from "../core/hash.ts";
import { messageOf, Problem } from "../core/problem.ts";
import { fileStem, type Storage } from "../stage/storage.ts";
import { dayAfter, today } from "./days.ts";
import { isFirstTry, marked, mayEarnMedals, type Run, type Summary } from "./run.ts";
import { MAX_ORDER, RUN_ENDING, readRun, writeRun } from "./run-file.ts";
import { type ListedRun, RunIndex } from "./run-index.ts";
import { NewerFile } from "./stored-file.ts";
import type { Verdict } from "./verdict.ts";

export type Folder = "autosaves" | "saves" | "scores" | "replays" | "dailies" | "medals";

/** How many runs the automatic folders keep. */
export const KEPT = { autosaves: 20, replays: 50 } as const;
/** Games shorter than this are pruned first. */
const BRIEF_SECONDS = 10;

export interface StoredRun {
  path: string;
  run: Run;
}

/** Moves a damaged file out of the way under a name of its own, and says so. */
export async function setAside(storage: Storage, path: string, cause: string): Promise<string> {
  const aside = `${path}.damaged-${Date.now()}`;
  try {
    await storage.move(path, aside);
    return `${path} is damaged: ${cause} It was set aside as ${aside}.`;
  } catch {
    return `${path} is damaged: ${cause} It was left as it is.`;
  }
}

function orderOf({ order, date }: Summary): number {
  return order ?? (Date.parse(date ?? "") || 0);
}

/** Where a first try's copy is kept, whatever becomes of its autosave. */
function dailyPath({ game, summary }: Run): string {
  return `dailies/${summary.daily}-${game}-${summary.firstTry}${RUN_ENDING}`;
}

/** The player's runs, one to a file. No run's file is shared, so two copies of the arcade never need a lock. */
export class Archive {
  /** Why the last run could not be stored; null if it was. */
  failure: string | null = null;
  private readonly indexes: Record<Folder, RunIndex>;
  private readonly reported = new Set<string>();
  /** The highest `order` of any run seen. It is remembered, since a page that is closing cannot wait for a listing. */
  private lastOrder = 0;

  constructor(
    private readonly storage: Storage,
    private readonly report: (message: string) => void,
  ) {
    const index = (folder: Folder, path?: string): RunIndex =>
      new RunIndex(storage, folder, (each) => this.read(each), path);
    this.indexes = {
      autosaves: index("autosaves"),
      saves: index("saves"),
      replays: index("replays"),
      medals: index("medals"),
      scores: index("scores", "cache/scores.jsonl"),
      dailies: index("dailies", "cache/dailies.jsonl"),
    };
  }

  /** A path that no other run has. */
  freshPath(folder: Folder, game: string): string {
    const time = new Date().toISOString().replace(/\D/g, "").replace(/^.{8}/, "$&-");
    return `${folder}/${time}-${game}-${Math.random().toString(36).slice(2, 6)}${RUN_ENDING}`;
  }

  savePath(game: string, name: string): string {
    return `saves/${game}-${fileStem(name)}${RUN_ENDING}`;
  }

  /** What is stored at this moment, the last played first. A file that does not open is reported and left out. */
  async list(...folders: Folder[]): Promise<ListedRun[]> {
    const lists = await Promise.all(folders.map((folder) => this.indexes[folder].list()));
    const ordered = lists.flat().map((listed) => ({ listed, order: orderOf(listed.run.summary) }));
    ordered.sort((a, b) => b.order - a.order || (a.listed.path < b.listed.path ? 1 : -1));
    this.lastOrder = Math.max(this.lastOrder, ordered[0]?.order ?? 0);
    return ordered.map(({ listed }) => listed);
  }

  /** The last played run that opens. */
  async latest(...folders: Folder[]): Promise<StoredRun | undefined> {
    // All the small folders are listed, so that whatever is stored next comes after everything in them.
    for (const { path } of await this.list("autosaves", "saves", "replays")) {
      const run = folders.some((folder) => path.startsWith(`${folder}/`)) && (await this.read(path));
      if (run) return { path, run };
    }
    return undefined;
  }

  /** The whole of a listed run, as it is at this moment. */
  async open(path: string): Promise<Run> {
    const text = await this.storage.read(path);
    if (text === null) throw new Problem("That game is no longer there: another window has continued or deleted it.");
    try {
      return readRun(text);
    } catch (error) {
      throw error instanceof Problem ? new Problem(`${path}: ${error.message}`) : error;
    }
  }

  /** Higher than that of any run that has been listed or stored, even if the clock has been put back. */
  nextOrder(): number {
    this.lastOrder = Math.min(MAX_ORDER, Math.max(Date.now(), this.lastOrder + 1));
    return this.lastOrder;
  }

  /** A first try is stored in `dailies/` too. That copy is written second, so it is never ahead of the autosave. */
  async store(path: string, run: Run): Promise<void> {
    const summary = { ...run.summary, date: new Date().toISOString(), order: this.nextOrder() };
    try {
      const text = writeRun({ ...run, summary });
      await this.write(path, text);
      if (isFirstTry(summary)) await this.write(dailyPath(run), text);
      this.failure = null;
    } catch (error) {
      this.failure = messageOf(error);
      throw error;
    }
  }

  /** Whether it is an earlier state of a first try that has been played on since, as a backup can bring back. */
  async isOutrun(run: Run): Promise<boolean> {
    return isFirstTry(run.summary) && run.ticks < ((await this.read(dailyPath(run)))?.ticks ?? 0);
  }

  /** A named save can be loaded again and again, so nothing played from it is ranked. */
  storeNamed(run: Run, name: string): Promise<void> {
    const { marks } = marked(run.summary, "reloaded");
    return this.store(this.savePath(run.game, name), { ...run, summary: { ...run.summary, name, marks } });
  }

  /** Changes whose score it is, and nothing else. */
  async rename(path: string, player: string): Promise<void> {
    const run = await this.open(path);
    await this.write(path, writeRun({ ...run, summary: { ...run.summary, player } }));
  }

  /** Where a finished game belongs: among the scores for good, or among the replays for a while. */
  finishedPath(run: Run): string {
    return this.freshPath(run.summary.marks.length === 0 ? "scores" : "replays", run.game);
  }

  /** Gives a listed run its verdict, which lasts until its file changes. Returns false if the file does not open. */
  async judge(listed: ListedRun, judge: (run: Run) => Promise<Verdict>): Promise<boolean> {
    const run = await this.read(listed.path);
    if (!run) return false;
    const isAsListed = run.game === listed.run.game && hashData(run.summary) === hashData(listed.run.summary);
    this.indexes.scores.noteVerdict(listed, isAsListed ? await judge(run) : { verified: false });
    return true;
  }

  /** Keeps the summaries and verdicts so far for the next launch. A listing does not wait for this. */
  async saveIndexes(): Promise<void> {
    for (const index of Object.values(this.indexes)) await index.save();
  }

  /** Drops the oldest automatic files, but none that does not open, and no first try that is still fresh. */
  async prune(): Promise<void> {
    const isBrief = ({ run }: ListedRun): number => Number(run.summary.seconds < BRIEF_SECONDS);
    const yesterday = dayAfter(today(), -1);
    const isFresh = ({ run: { summary } }: ListedRun): boolean =>
      isFirstTry(summary) && (summary.daily ?? "") >= yesterday;
    for (const folder of ["autosaves", "replays"] as const) {
      const [, ...older] = (await this.list(folder)).filter((listed) => !isFresh(listed));
      for (const { path } of older.sort((a, b) => isBrief(a) - isBrief(b)).slice(KEPT[folder] - 1)) {
        await this.retire(path);
      }
    }
  }

  /** One that could prove a medal goes to `medals/`, where the next survey keeps it or drops it. */
  private async retire(path: string): Promise<void> {
    const run = await this.read(path);
    if (!run) return;
    if (!mayEarnMedals(run.summary)) return this.storage.remove(path);
    // Another copy of the arcade may have moved it first. If the disk is at fault, it stays for the next time.
    await this.storage.move(path, path.replace(/^\w+/, "medals")).catch(() => {});
  }

  private async write(path: string, text: string): Promise<void> {
    await this.storage.write(path, text);
    for (const index of Object.values(this.indexes)) index.outdate();
  }

  private async read(path: string): Promise<Run | null> {
    let text: string | null = null;
    try {
      text = await this.storage.read(path);
      return text === null ? null : readRun(text);
    } catch (error) {
      const damaged = text !== null && error instanceof Problem && !(error instanceof NewerFile);
      const message =
        damaged && path.startsWith("scores/")
          ? await setAside(this.storage, path, error.message)
          : `${path} does not open: ${messageOf(error)}`;
      if (!this.reported.has(path)) this.report(message);
      this.reported.add(path);
      return null;
    }
  }
}
