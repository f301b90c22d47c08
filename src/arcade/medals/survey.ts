import { hashText } from "../../core/hash.ts";
import { Problem } from "../../core/problem.ts";
import type { Listing } from "../../games/entry.ts";
import { listingOf, listings } from "../../games/listings.ts";
import { type Feats, findingFeats, isOpenTo, type Medal } from "../../games/medals.ts";
import type { Archive } from "../../runs/archive.ts";
import { CacheFile } from "../../runs/cache-file.ts";
import { type Job, sleep, slicer, workFor } from "../../runs/job.ts";
import { mayEarnMedals, type Run } from "../../runs/run.ts";
import type { ListedRun } from "../../runs/run-index.ts";
import type { Storage } from "../../stage/storage.ts";
import { medalKey, tallyFile } from "./tally.ts";

const PATH = "cache/feats.jsonl";
/** Half a frame, since nobody is waiting for this work. */
const SLICE_MS = 8;
/** A survey that is cut off loses no more than this. */
const SAVE_EVERY_MS = 5000;

/** What playing a run again has shown. */
interface Finding {
  path: string;
  stamp: string;
  /** Of the game itself, so that it is known again after it has been moved or signed. */
  digest: string;
  feats: Feats;
}

/** The earliest stored run that shows a feat. */
export interface Proof extends ListedRun {
  second: number;
}

interface Errand {
  /** Replays only the run at this path. */
  only?: string;
  /** Hears the share that is done, between slices. If it returns false the work stops, and the next errand takes it up. */
  goOn?(done: number): boolean;
}

function digestOf({ summary: { player: _, date: __, order: ___, ...summary }, ...game }: Run): string {
  return `${game.hash} ${hashText(JSON.stringify([game, summary]))}`;
}

/** It loads the game's rules, which a survey with nothing new to replay does without. */
async function replayOf(listing: Listing, run: Run, medals: readonly Medal[]): Promise<Job<Feats> | null> {
  const [{ game }, { officialPlayback }] = await Promise.all([listing.load(), import("../../runs/verdict.ts")]);
  const playback = officialPlayback(game, run);
  return playback && findingFeats(playback, medals);
}

/**
 * Works out the medals from the stored runs. What it has found is only a cache, checked against each file's stamp, and
 * a medal's proof follows from the files alone. So two copies of the arcade agree, whichever stores its findings last.
 */
export class Survey {
  /** By `medalKey`, as far as the runs have been looked at. */
  proofs = new Map<string, Proof>();
  private readonly file: CacheFile<Finding[]>;
  private readonly byPath = new Map<string, Finding>();
  private readonly byDigest = new Map<string, Feats>();
  private underWay: { digest: string; job: Job<Feats> | null } | undefined;
  private unsaved = false;
  /** The stamp of the cache as it was last read or written. */
  private stamp: string | undefined;

  private constructor(
    private readonly archive: Archive,
    private readonly storage: Storage,
    /** By game. */
    readonly medals: ReadonlyMap<string, readonly Medal[]>,
    /** The keys of `proofs`. Until every run has been looked at, also those that were earned the last time. */
    public earned: string[],
  ) {
    this.file = new CacheFile(storage, PATH, 1);
  }

  static async open(archive: Archive, storage: Storage, earned: string[] = []): Promise<Survey> {
    const medals = await Promise.all(listings.map(async ({ name, medals }) => [name, await medals()] as const));
    return new Survey(archive, storage, new Map(medals), earned);
  }

  /** Looks at the runs that are new since the last time, the oldest first. One call must end before the next begins. */
  async catchUp({ only, goOn = () => true }: Errand = {}): Promise<void> {
    const listed = await this.archive.list("scores", "replays", "medals");
    const runs = listed.filter(({ run }) => mayEarnMedals(run.summary)).reverse();
    const before = (await tallyFile(this.storage).read()) ?? [];
    await this.load();
    this.prove(runs, [...before, ...this.earned]);

    const unknown = runs.filter((each) => !this.featsOf(each) && each.path === (only ?? each.path));
    const whole = (await this.examine(unknown, runs, goOn)) && only === undefined;
    this.prove(runs, whole ? [] : this.earned);
    if (whole) await this.tidy(listed);
    await this.save();
    if (String(this.earned) !== String(before)) await tallyFile(this.storage).write(this.earned);
  }

  /** Returns whether it came to the end. */
  private async examine(unknown: ListedRun[], runs: ListedRun[], goOn: (done: number) => boolean): Promise<boolean> {
    const places = new Map(runs.map(({ path }, place) => [path, place]));
    const endSliceIfDue = slicer(SLICE_MS);
    let savedAt = performance.now();
    for (const [index, listed] of unknown.entries()) {
      const { game, summary } = listed.run;
      const isProvedEarlier = ({ id }: Medal): boolean =>
        (places.get(this.proofs.get(medalKey(game, id))?.path ?? "") ?? Infinity) < (places.get(listed.path) ?? 0);
      const stakes = this.medals.get(game)?.filter((medal) => isOpenTo(medal, summary) && !isProvedEarlier(medal));
      if (!stakes?.length) continue;
      await endSliceIfDue();
      const isWanted = (): boolean => goOn(index / unknown.length);
      if (!isWanted() || !(await this.replay(listed, isWanted))) return false;
      if (stakes.some(({ id }) => this.featsOf(listed)?.[id] !== undefined)) this.prove(runs, this.earned);
      if (performance.now() < savedAt + SAVE_EVERY_MS) continue;
      await this.save();
      savedAt = performance.now();
    }
    return true;
  }

  /** Returns false if it was stopped. A file that does not open gets no finding, and is tried again the next time. */
  private async replay({ path, stamp }: ListedRun, isWanted: () => boolean): Promise<boolean> {
    const run = await this.archive.open(path).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
    });
    const listing = run && listingOf(run.game);
    if (!run || !listing) return true;
    const digest = digestOf(run);
    let feats = this.byDigest.get(digest);
    if (!feats && this.underWay?.digest !== digest) {
      this.underWay = { digest, job: await replayOf(listing, run, this.medals.get(run.game) ?? []) };
    }
    while (!feats) {
      const step = this.underWay?.job ? workFor(this.underWay.job, SLICE_MS) : { done: true as const, value: {} };
      if (step.done) feats = step.value;
      else await sleep();
      if (!feats && !isWanted()) return false;
    }
    if (this.underWay?.digest === digest) this.underWay = undefined;
    this.note({ path, stamp, digest, feats });
    this.unsaved = true;
    return true;
  }

  private note(finding: Finding): void {
    this.byPath.set(finding.path, finding);
    this.byDigest.set(finding.digest, finding.feats);
  }

  private featsOf({ path, stamp }: ListedRun): Feats | undefined {
    const finding = this.byPath.get(path);
    return finding?.stamp === stamp ? finding.feats : undefined;
  }

  /** `runs` are in order, the oldest first. */
  private prove(runs: ListedRun[], earnedBefore: string[]): void {
    const proofs = new Map<string, Proof>();
    for (const listed of runs) {
      for (const [id, second] of Object.entries(this.featsOf(listed) ?? {})) {
        const key = medalKey(listed.run.game, id);
        if (!proofs.has(key)) proofs.set(key, { ...listed, second });
      }
    }
    this.proofs = proofs;
    this.earned = [...new Set([...earnedBefore, ...proofs.keys()])].sort();
  }

  /** Of the runs that pruning has spared, drops those that prove nothing. Forgets those that have gone. */
  private async tidy(listed: ListedRun[]): Promise<void> {
    const proving = new Set([...this.proofs.values()].map(({ path }) => path));
    for (const each of listed.filter(({ path }) => path.startsWith("medals/") && !proving.has(path))) {
      const { game, summary } = each.run;
      const couldAdd = (medal: Medal): boolean =>
        isOpenTo(medal, summary) && !this.proofs.has(medalKey(game, medal.id));
      const isUnread = !this.featsOf(each) && (this.medals.get(game)?.some(couldAdd) ?? true);
      // On a disk that cannot be written, it does no harm by staying.
      if (!isUnread) await this.storage.remove(each.path).catch(() => {});
    }
    const paths = new Set(listed.map(({ path }) => path));
    for (const path of this.byPath.keys()) if (!paths.has(path)) this.byPath.delete(path);
  }

  /** Takes in what an earlier launch, or another copy of the arcade, has found. */
  private async load(): Promise<void> {
    const stamp = await this.storedStamp();
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    const endSliceIfDue = slicer(SLICE_MS);
    for (const finding of (await this.file.read()) ?? []) {
      this.note(finding);
      await endSliceIfDue();
    }
  }

  private async storedStamp(): Promise<string | undefined> {
    return (await this.storage.stamps("cache").catch(() => undefined))?.get(PATH);
  }

  private async save(): Promise<void> {
    if (!this.unsaved) return;
    this.unsaved = false;
    await this.file.write([...this.byPath.values()]);
    this.stamp = await this.storedStamp();
  }
}
