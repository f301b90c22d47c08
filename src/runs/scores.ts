import type { Game } from "../core/game.ts";
import { capitalised } from "../stage/words.ts";
import type { Archive } from "./archive.ts";
import { slicer } from "./job.ts";
import { lead, type Summary } from "./run.ts";
import type { ListedRun } from "./run-index.ts";
import { currentFingerprint, editionOf, judge, marksAgainst } from "./verdict.ts";

export interface ScoreEntry extends ListedRun {
  /** From 1; null for a run that is only listed. Until the run has a verdict, it is only what the run claims. */
  rank: number | null;
  /** Why it is not ranked. */
  marks: string[];
}

export interface ScoreTable {
  title: string;
  /** In the order that their summaries claim. */
  runs: ListedRun[];
}

/** What was played, such as "Campaign, level 2, hard, 2 players". */
export function choiceTitle(game: Game, { mode, title, level, difficulty, players, daily }: Summary): string {
  const name = title ?? game.modes.find((each) => each.name === mode)?.title ?? capitalised(mode);
  const parts = [
    daily && `Daily ${daily}`,
    name,
    level && `level ${level}`,
    difficulty,
    players && `${players} players`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** All that `tableTitle` reads. */
const TITLE_FIELDS = ["mode", "title", "level", "difficulty", "easiest", "players", "daily", "edition"] as const;

/** The name of the table that a run belongs in. Only an edition other than today's is named. */
function tableTitle(game: Game, summary: Summary): string {
  const title = choiceTitle(game, { ...summary, difficulty: summary.easiest ?? summary.difficulty });
  if (summary.title !== undefined) return title;
  const edition = editionOf(game, summary);
  const current = editionOf(game, { ...summary, edition: currentFingerprint(game, summary) });
  return edition === current ? title : `${title} (edition ${edition})`;
}

function isSameChoice(a: Summary, b: Summary): boolean {
  return TITLE_FIELDS.every((field) => a[field] === b[field]);
}

function bestFirst(a: ListedRun, b: ListedRun): number {
  return lead(b.run.summary, a.run.summary);
}

/** A game's finished runs by table. Given the last played first, it gives that run's table first. */
export function scoreTables(game: Game, listed: ListedRun[]): ScoreTable[] {
  const tables = new Map<string, ListedRun[]>();
  // A title is costly to make, and a run is most often in the same table as the one before it.
  let last: { summary: Summary; title: string } | undefined;
  for (const each of listed) {
    if (each.run.game !== game.rules.game || each.run.summary.result === "unfinished") continue;
    const { summary } = each.run;
    if (!last || !isSameChoice(last.summary, summary)) last = { summary, title: tableTitle(game, summary) };
    const { title } = last;
    const runs = tables.get(title) ?? [];
    runs.push(each);
    tables.set(title, runs);
  }
  // Reversed, so that the earlier of two equal scores stands higher.
  return [...tables].map(([title, runs]) => ({ title, runs: runs.reverse().sort(bestFirst) }));
}

/** The best runs that count, up to `places` of them, and then those that are only listed. */
export function rankTable(game: Game, table: ScoreTable, places = Infinity): ScoreEntry[] {
  const ranked: ScoreEntry[] = [];
  const listed: ScoreEntry[] = [];
  for (const each of table.runs) {
    if (ranked.length >= places && each.run.summary.marks.length === 0) continue;
    const marks = marksAgainst(game, each.run.summary, each.verdict);
    if (marks.length === 0) ranked.push({ ...each, rank: ranked.length + 1, marks });
    else listed.push({ ...each, rank: null, marks });
  }
  return [...ranked, ...listed];
}

export function awaitsVerdict({ run, verdict }: ListedRun): boolean {
  return !verdict && run.summary.marks.length === 0;
}

/**
 * Plays again, from the top, the runs that have no verdict, until `places` of them count. It yields after each, and
 * takes out of the table any whose file does not open.
 */
export async function* verifyTable(
  archive: Archive,
  game: Game,
  table: ScoreTable,
  places = Infinity,
): AsyncGenerator<ListedRun> {
  const endSliceIfDue = slicer();
  let ranked = 0;
  for (const each of table.runs) {
    if (ranked >= places) return;
    if (awaitsVerdict(each)) {
      await endSliceIfDue();
      const opens = await archive.judge(each, (run) => judge(game, run));
      if (!opens) table.runs = table.runs.filter((other) => other !== each);
      yield each;
    }
    if (each.verdict && marksAgainst(game, each.run.summary, each.verdict).length === 0) ranked++;
  }
}
