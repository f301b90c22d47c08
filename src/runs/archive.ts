import { messageOf, Problem } from "../core/problem.ts";
import { fileStem, type Storage } from "../stage/storage.ts";
import { marked, type Run } from "./run.ts";
import { RUN_ENDING, readRun, writeRun } from "./run-file.ts";
import { NewerFile } from "./stored-file.ts";

export type Folder = "autosaves" | "saves" | "scores" | "replays";

const KEPT_AUTOSAVES = 20;
const KEPT_REPLAYS = 50;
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

function dated(run: Run): Run {
  return { ...run, summary: { ...run.summary, date: new Date().toISOString() } };
}

export function newestFirst(a: StoredRun, b: StoredRun): number {
  return Date.parse(b.run.summary.date ?? "1970") - Date.parse(a.run.summary.date ?? "1970");
}

/** The player's runs, one to a file. No file is shared, so two copies of the arcade never need a lock. */
export class Archive {
  constructor(
    private readonly storage: Storage,
    private readonly report: (message: string) => void,
  ) {}

  /** A path that no other run has. They sort by age. */
  freshPath(folder: Folder, game: string): string {
    const time = new Date().toISOString().replace(/\D/g, "").replace(/^.{8}/, "$&-");
    return `${folder}/${time}-${game}-${Math.random().toString(36).slice(2, 6)}${RUN_ENDING}`;
  }

  savePath(game: string, name: string): string {
    return `saves/${game}-${fileStem(name)}${RUN_ENDING}`;
  }

  /** Newest first. A file that does not open is reported and left out. */
  async list(...folders: Folder[]): Promise<StoredRun[]> {
    const stored: StoredRun[] = [];
    for (const folder of folders) {
      for (const path of await this.paths(folder)) {
        const run = await this.read(path);
        if (run) stored.push({ path, run });
      }
    }
    return stored.sort(newestFirst);
  }

  /** The game that was last begun or continued, found without reading the others. */
  async latestAutosave(): Promise<StoredRun | undefined> {
    for (const path of await this.paths("autosaves")) {
      const run = await this.read(path);
      if (run) return { path, run };
    }
    return undefined;
  }

  store(path: string, run: Run): Promise<void> {
    return this.storage.write(path, writeRun(dated(run)));
  }

  /** A named save can be loaded again and again, so nothing played from it is ranked. */
  storeNamed(run: Run, name: string): Promise<void> {
    const { marks } = marked(run.summary, "reloaded");
    return this.store(this.savePath(run.game, name), { ...run, summary: { ...run.summary, name, marks } });
  }

  /** Where a finished game belongs: among the scores for good, or among the replays for a while. */
  finishedPath(run: Run): string {
    return this.freshPath(run.summary.marks.length === 0 ? "scores" : "replays", run.game);
  }

  /** Drops the oldest automatic files. Named saves, ranked runs and files that do not open are never touched. */
  async prune(): Promise<void> {
    for (const [folder, kept] of [
      ["autosaves", KEPT_AUTOSAVES],
      ["replays", KEPT_REPLAYS],
    ] as const) {
      if ((await this.paths(folder)).length <= kept) continue;
      const [, ...older] = await this.list(folder);
      const isBrief = ({ run }: StoredRun): number => Number(run.summary.seconds < BRIEF_SECONDS);
      for (const { path } of older.sort((a, b) => isBrief(a) - isBrief(b)).slice(kept - 1))
        await this.storage.remove(path);
    }
  }

  private async paths(folder: Folder): Promise<string[]> {
    return (await this.storage.list(folder))
      .filter((path) => path.endsWith(RUN_ENDING))
      .sort()
      .reverse();
  }

  private async read(path: string): Promise<Run | null> {
    let text: string | null = null;
    try {
      text = await this.storage.read(path);
      return text === null ? null : readRun(text);
    } catch (error) {
      const damaged = text !== null && error instanceof Problem && !(error instanceof NewerFile);
      if (damaged && path.startsWith("scores/")) this.report(await setAside(this.storage, path, error.message));
      else this.report(`${path} does not open: ${messageOf(error)}`);
      return null;
    }
  }
}
