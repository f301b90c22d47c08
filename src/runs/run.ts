import type { Choice } from "../core/game.ts";
import type { LogEntry, Match } from "../core/match.ts";
import type { Difficulty, Kinds, Result } from "../core/rules.ts";

export const RUN_FORMAT = 1;

/** Reasons why a run is listed but never ranked. */
export const marks = [
  "bot",
  "seeded",
  "practice",
  "custom",
  "reloaded",
  "taken-over",
  "slowed",
  "cheated",
  "skipped",
] as const;
export type RunMark = (typeof marks)[number];

/** The game that a challenge is played against. */
export interface Rival {
  player?: string;
  result: Result;
  score: number;
  seconds: number;
}

/** How a game came to be played: what a run records that its rules do not know. */
export interface Origin extends Choice {
  /** How many of its players were people at one machine, in the first seats. Absent for one. */
  people?: number;
  /** In a player's own copy of an online game: their seat, whose result and score it lists. */
  seat?: number;
  /** The name of a custom level. */
  title?: string;
  /** The listed mode whose rules and controls a custom level has, where it names one. */
  basis?: string;
  /** The UTC date of a daily challenge, as 2031-04-09. */
  daily?: string;
  /** It began as the first try at a deep mode's daily challenge, with this `order`. */
  firstTry?: number;
  rival?: Rival;
  /** The rival's run, packed. It is too long for a summary, so a run holds it beside that. */
  ghost?: string;
  /** The fingerprint of its levels and tuning, which says what table it belongs in. */
  edition?: string;
  marks: RunMark[];
  player?: string;
  /** The bots that met in the arena, by seat. */
  seatNames?: string[];
  /** The name of a named save. */
  name?: string;
  /** When it was stored, in ISO 8601. */
  date?: string;
}

/** Enough to list a run without playing it. */
export interface Summary extends Omit<Origin, "ghost"> {
  result: Result | "unfinished";
  score: number;
  seconds: number;
  stars?: number;
  levelStars?: number[];
  /** The level that a first try ended on, from 1. */
  reached?: number;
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
  /** It was sent to be raced, and opens as that. */
  challenge?: true;
  summary: Summary;
  seed: number;
  ticks: number;
  hash: string;
  setup: unknown;
  checkpoints: string[];
  commands: LogEntry<object>[];
  /** Only until the game is over. */
  ghost?: string;
}

export function marked(origin: Origin, ...added: RunMark[]): Origin {
  return { ...origin, marks: marks.filter((mark) => origin.marks.includes(mark) || added.includes(mark)) };
}

/** Whether it is the try that counts. A copy of that try, or a game that has branched off it, is not. */
export function isFirstTry({ firstTry, marks }: Origin): boolean {
  return firstTry !== undefined && !marks.some((mark) => ["practice", "reloaded", "taken-over"].includes(mark));
}

export type Outcome = Pick<Summary, "result" | "score" | "seconds">;

/** Above 0 if the first did better: a win beats a loss, and then the higher score does. */
export function lead(first: Outcome, second: Outcome): number {
  return Number(first.result === "won") - Number(second.result === "won") || first.score - second.score;
}

/** What carries over when a stored run is played on. */
export function originOf({ summary, ghost }: Run): Origin {
  const { mode, level, difficulty, players, people, title, basis, daily, firstTry, rival, edition, marks } = summary;
  return {
    mode,
    level,
    difficulty,
    players,
    people,
    title,
    basis,
    daily,
    firstTry,
    marks,
    edition,
    ...(ghost && { rival, ghost }),
  };
}

/** The mode whose controls, lessons and guide a game has. */
export function modePlayed({ mode, basis }: Origin): string {
  return basis ?? mode;
}

export function summarise<K extends Kinds>(match: Match<K>, { ghost: _, ...origin }: Origin): Summary {
  // Between rivals at one machine, the run is the winner's.
  const seat = origin.seat ?? match.winners.find((winner) => winner < (origin.people ?? 1)) ?? 0;
  const { score, stars, levelStars, difficulty, currentDifficulty, shortcuts = [] } = match.standingFor(seat);
  return {
    ...marked(origin, ...shortcuts),
    result: match.resultFor(seat) ?? "unfinished",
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
    ...(origin.ghost && !match.result && { ghost: origin.ghost }),
  };
}

/** A known seed or a slower speed still earns medals. Any other mark forfeits them. */
const harmlessMarks: readonly RunMark[] = ["seeded", "practice", "slowed"];

export function mayEarnMedals({ marks }: Origin): boolean {
  return marks.every((mark) => harmlessMarks.includes(mark));
}
