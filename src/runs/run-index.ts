import type { Storage } from "../stage/storage.ts";
import { CacheFile } from "./cache-file.ts";
import { slicer } from "./job.ts";
import type { Run } from "./run.ts";
import { RUN_ENDING, readRunHead } from "./run-file.ts";
import type { Verdict } from "./verdict.ts";

const FORMAT = 1;
/** How many heads are read at a time. */
const BATCH = 250;
/** Fewer new runs than this are not worth saving the index for: reading their heads again is quicker. */
const FEW = 20;

/** A stored run as lists know it, without its setup and commands. */
export interface ListedRun {
  path: string;
  run: Pick<Run, "game" | "summary">;
  /** The file's stamp, taken before it was read. */
  stamp: string;
  verdict?: Verdict;
}

/**
 * What is known of the runs in one folder, so that only a file that has changed is read again. It is only a cache: each
 * entry is checked against its file's stamp, so whichever of two copies of the arcade stores its index last does no harm.
 */
export class RunIndex {
  private readonly file: CacheFile<ListedRun[]> | undefined;
  private known: Map<string, ListedRun> | undefined;
  private unsavedHeads = 0;
  private unsavedVerdicts = 0;
  private listing: Promise<unknown> = Promise.resolve();
  private underWay: Promise<ListedRun[]> | undefined;

  constructor(
    private readonly storage: Storage,
    private readonly folder: string,
    /** Reads a whole file, for one that has no summary at its head. */
    private readonly read: (path: string) => Promise<Run | null>,
    /** Where it is kept between launches. A small folder needs no such place. */
    path?: string,
  ) {
    this.file = path === undefined ? undefined : new CacheFile(storage, path, FORMAT);
  }

  /** One at a time, so that a second caller profits from the work of the first. In a large folder, it shares it. */
  list(): Promise<ListedRun[]> {
    if (this.underWay) return this.underWay;
    const listing = this.listing.then(() => this.refresh()).finally(() => this.outdate());
    this.listing = listing.catch(() => {});
    if (this.file) this.underWay = listing;
    return listing;
  }

  /** A listing that has begun may miss what has just been stored, so the next caller gets a new one. */
  outdate(): void {
    this.underWay = undefined;
  }

  noteVerdict(listed: ListedRun, verdict: Verdict): void {
    listed.verdict = verdict;
    this.unsavedVerdicts++;
  }

  async save(): Promise<void> {
    if (!this.file || !this.known || (this.unsavedHeads < FEW && this.unsavedVerdicts === 0)) return;
    this.unsavedHeads = this.unsavedVerdicts = 0;
    await this.file.write([...this.known.values()]);
  }

  private async refresh(): Promise<ListedRun[]> {
    const known = this.known ?? new Map((await this.file?.read())?.map((listed) => [listed.path, listed]));
    const current = new Map<string, ListedRun>();
    const changed: [path: string, stamp: string][] = [];
    for (const [path, stamp] of await this.storage.stamps(this.folder)) {
      const listed = known.get(path);
      if (listed?.stamp === stamp) current.set(path, listed);
      else if (path.endsWith(RUN_ENDING)) changed.push([path, stamp]);
    }

    const endSliceIfDue = slicer();
    for (let first = 0; first < changed.length; first += BATCH) {
      const batch = changed.slice(first, first + BATCH);
      const heads = await this.storage.heads(batch.map(([path]) => path));
      for (const [index, [path, stamp]] of batch.entries()) {
        const run = readRunHead(heads[index] ?? "") ?? (await endSliceIfDue().then(() => this.read(path)));
        if (run) current.set(path, { path, run: { game: run.game, summary: run.summary }, stamp });
        if (run) this.unsavedHeads++;
      }
      await endSliceIfDue();
    }
    this.known = current;
    return [...current.values()];
  }
}
