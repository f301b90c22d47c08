import * as v from "valibot";
import { version } from "../../package.json";
import { hashData } from "../core/hash.ts";
import { listings } from "../games/listings.ts";
import type { Archive } from "../runs/archive.ts";
import { rankTable, verifyTable } from "../runs/scores.ts";
import type { Storage } from "../stage/storage.ts";

const PATH = "cache/best.json";
const FORMAT = 1;

const schema = v.object({ format: v.literal(FORMAT), of: v.string(), scores: v.record(v.string(), v.number()) });

/** Each game's highest ranked score. `of` stands for the names of the files that they were found among. */
export type BestScores = v.InferOutput<typeof schema>;

/** As they were last found. It is only a cache, so one that does not open is as good as none. */
export async function rememberedBest(storage: Storage): Promise<BestScores> {
  try {
    return v.parse(schema, JSON.parse((await storage.read(PATH)) ?? ""));
  } catch {
    return { format: FORMAT, of: "", scores: {} };
  }
}

/** Opens no run and loads no game, unless a score has come or gone. */
export async function currentBest(storage: Storage, archive: Archive, last: BestScores): Promise<BestScores> {
  const paths = await storage.list("scores");
  const best: BestScores = { format: FORMAT, of: hashData([version, paths]), scores: {} };
  if (best.of === last.of) return last;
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
  await archive.saveVerdicts();
  await storage.write(PATH, JSON.stringify(best)).catch(() => {});
  return best;
}
