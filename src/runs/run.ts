import type { Choice } from "../core/game.ts";
import type { LogEntry, Match } from "../core/match.ts";
import type { Difficulty, Kinds, Result } from "../core/rules.ts";

export const RUN_FORMAT = 1;

/** Reasons why a run is listed but never ranked. */
export const marks = ["bot", "seeded", "custom", "reloaded", "taken-over", "slowed", "cheated", "skipped"] as const;
export type RunMark = (typeof marks)[number];

/** How a game came to be played: what a run records that its rules do not know. */
export interface Origin extends Choice {
  /** The name of a custom level. */
  title?: string;
  /** The listed mode whose rules and controls a custom level has, where it names one. */
  basis?: string;
  /** The UTC date of a daily challenge, as 2031-04-09. */
  daily?: string;
  /** The fingerprint of its levels and tuning, which says what table it belongs in. */
  edition?: string;
  marks: RunMark[];
  player?: string;
  /** The name of a named save. */
  name?: string;
  /** When it was stored, in ISO 8601. */
  date?: string;
}

/** Enough to list a run without playing it. */
export interface Summary extends Origin {
  result: Result | "unfinished";
  score: number;
  seconds: number;
  stars?: number;
  levelStars?: number[];
  /** The easiest difficulty used, which is the one that it ranks at. */
  easiest?: Difficulty;
  /** The difficulty at its end, if that is not the one that it began at. */
  changedTo?: Difficulty;
  /** Higher than that of any run stored before it, even if the clock has been put back. */
  order?: number;
}

/** A whole game as a file: a save, a replay and a high score in one. */
export interface Run {
  format: typeof RUN_FORMAT;
  game: string;
  revision: number;
  summary: Summary;
  seed: number;
  ticks: number;
  hash: string;
  setup: unknown;
  checkpoints: string[];
  commands: LogEntry<object>[];
}

export function marked(origin: Origin, ...added: RunMark[]): Origin {
  return { ...origin, marks: marks.filter((mark) => origin.marks.includes(mark) || added.includes(mark)) };
}

/** What carries over when a stored run is played on. */
export function originOf({ summary }: Run): Origin {
  const { mode, level, difficulty, players, title, basis, daily, edition, marks } = summary;
  return { mode, level, difficulty, players, title, basis, daily, marks, edition };
}

/** The mode whose controls, lessons and guide a game has. */
export function modePlayed({ mode, basis }: Origin): string {
  return basis ?? mode;
}

export function summarise<K extends Kinds>(match: Match<K>, origin: Origin): Summary {
  const { score, stars, levelStars, difficulty, currentDifficulty, shortcuts = [] } = match.standing;
  return {
    ...marked(origin, ...shortcuts),
    result: match.result ?? "unfinished",
    score,
    seconds: Math.floor(match.tick / match.rules.ticksPerSecond),
    stars,
    levelStars,
    easiest: difficulty,
    changedTo: currentDifficulty === origin.difficulty ? undefined : currentDifficulty,
  };
}

export function recordRun<K extends Kinds>(match: Match<K>, origin: Origin): Run {
  return {
    format: RUN_FORMAT,
    game: match.rules.game,
    revision: match.rules.revision,
    summary: summarise(match, origin),
    seed: match.seed,
    ticks: match.tick,
    hash: match.hash(),
    setup: match.setup,
    checkpoints: match.checkpoints.slice(),
    commands: match.log.slice(),
  };
}
