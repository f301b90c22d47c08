import type { Game } from "../core/game.ts";
import { hashData } from "../core/hash.ts";
import { Problem } from "../core/problem.ts";
import { check } from "../core/schema.ts";
import { capitalised } from "../stage/words.ts";
import { newestFirst, type StoredRun } from "./archive.ts";
import { dailySeed, resolveChoice } from "./match-request.ts";
import { Playback } from "./playback.ts";
import type { Run, Summary } from "./run.ts";

export interface ScoreEntry extends StoredRun {
  /** From 1; null for a run that is only listed. */
  rank: number | null;
  /** Why it is not ranked. */
  marks: string[];
}

export interface ScoreTable {
  title: string;
  /** Unchecked, in the order that their summaries claim. */
  runs: StoredRun[];
}

/** The name of the table that a run belongs in, such as "Campaign, level 2, hard". */
export function tableTitle(game: Game, { mode, title, level, difficulty, easiest, daily }: Summary): string {
  const name = title ?? game.modes.find((each) => each.name === mode)?.title ?? capitalised(mode);
  return [daily && `Daily ${daily}`, name, level && `level ${level}`, easiest ?? difficulty].filter(Boolean).join(", ");
}

function bestFirst(a: StoredRun, b: StoredRun): number {
  const [first, second] = [a.run.summary, b.run.summary];
  return (
    Number(second.result === "won") - Number(first.result === "won") || second.score - first.score || newestFirst(b, a)
  );
}

/** A game's finished runs by table, the table of the newest first. */
export function scoreTables(game: Game, stored: StoredRun[]): ScoreTable[] {
  const tables = new Map<string, StoredRun[]>();
  for (const each of stored.toSorted(newestFirst)) {
    if (each.run.game !== game.rules.game || each.run.summary.result === "unfinished") continue;
    const title = tableTitle(game, each.run.summary);
    tables.set(title, [...(tables.get(title) ?? []), each]);
  }
  return [...tables].map(([title, runs]) => ({ title, runs: runs.sort(bestFirst) }));
}

function isOfficial(game: Game, run: Run): boolean {
  const { mode, level, difficulty, players, daily, title } = run.summary;
  if (run.revision !== game.rules.revision || title !== undefined) return false;
  if (daily && run.seed !== dailySeed(run.game, daily)) return false;
  const official = game.setup(resolveChoice(game, { mode, level, difficulty, players }), run.seed);
  return hashData(check(game.rules.setupSchema, official)) === hashData(check(game.rules.setupSchema, run.setup));
}

/** Why a run is not ranked; empty if it is. One with no mark against it is played again from its seed. */
export function marksAgainst(game: Game, run: Run): string[] {
  if (run.summary.marks.length > 0) return run.summary.marks;
  try {
    if (!isOfficial(game, run)) return ["unofficial"];
    new Playback(game.rules, run).finish();
    return [];
  } catch (error) {
    if (error instanceof Problem) return ["unverified"];
    throw error;
  }
}

/** The best runs that count, up to `places` of them, and then those that are only listed. */
export function rankTable(game: Game, table: ScoreTable, places = Infinity): ScoreEntry[] {
  const ranked: ScoreEntry[] = [];
  const listed: ScoreEntry[] = [];
  for (const stored of table.runs) {
    if (ranked.length >= places && stored.run.summary.marks.length === 0) continue;
    const marks = marksAgainst(game, stored.run);
    if (marks.length === 0) ranked.push({ ...stored, rank: ranked.length + 1, marks });
    else listed.push({ ...stored, rank: null, marks });
  }
  return [...ranked, ...listed];
}
