import { hashData } from "../core/hash.ts";
import { listings } from "../games/listings.ts";
import type { Archive } from "../runs/archive.ts";
import { CacheFile } from "../runs/cache-file.ts";
import { rankTable, verifyTable } from "../runs/scores.ts";
import type { Storage } from "../stage/storage.ts";

export interface BestScores {
  /** Stands for the names of the files that they were found among. */
  among: string;
  /** Each game's highest ranked score. */
  scores: Record<string, number>;
}

function cacheIn(storage: Storage): CacheFile<BestScores> {
  return new CacheFile(storage, "cache/best.jsonl", 1);
}

/** As they were last found. */
export async function rememberedBest(storage: Storage): Promise<BestScores> {
  return (await cacheIn(storage).read()) ?? { among: "", scores: {} };
}

/** Opens no run and loads no game, unless a score has come or gone. */
export async function currentBest(storage: Storage, archive: Archive, last: BestScores): Promise<BestScores> {
  const paths = await storage.list("scores");
  const best: BestScores = { among: hashData(paths), scores: {} };
  if (best.among === last.among) return last;
  if (paths.length === 0) return best;
  const listed = await archive.list("scores");
  for (const { name, load } of listings) {
    const runs = listed.filter(({ run }) => run.game === name && run.summary.result !== "unfinished");
    if (runs.length === 0) continue;
    const { game } = await load();
    const table = { title: "", runs: runs.sort((a, b) => b.run.summary.score - a.run.summary.score) };
    for await (const _ of verifyTable(archive, game, table, 1));
    const [top] = rankTable(game, table, 1);
    if (top?.rank) best.scores[name] = top.run.summary.score;
  }
  await cacheIn(storage).write(best);
  return best;
}
