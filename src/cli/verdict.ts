// How a game ended, as `sim` and `verify` tell it.

import type { Match } from "../core/match.ts";
import { difficulties } from "../core/rules.ts";
import { type Origin, summarise } from "../runs/run.ts";
import { clockTime, figure } from "../stage/words.ts";

interface Verdict {
  game: string;
  mode: string;
  seed: number;
  result: string;
  score: number;
  ticks: number;
  hash: string;
  /** The run's marks, and "lowered" if it was played at an easier difficulty than it began at. */
  marks: string[];
  difficulty?: string;
  easiest?: string;
  winners?: number[];
  cause?: string;
}

export function verdictOf(match: Match, origin: Origin): Verdict {
  const { mode, result, score, marks, difficulty, easiest } = summarise(match, { ...origin, seat: undefined });
  const lowered = difficulty && easiest && difficulties.indexOf(easiest) < difficulties.indexOf(difficulty);
  return {
    game: match.rules.game,
    mode,
    seed: match.seed,
    result,
    score,
    ticks: match.tick,
    hash: match.hash(),
    marks: lowered ? [...marks, "lowered"] : marks,
    difficulty,
    easiest,
    winners: match.seats > 1 ? match.winners : undefined,
    cause: match.standing.cause,
  };
}

export function verdictLine(match: Match, origin: Origin): string {
  const { game, mode, seed, result, score, hash, marks, difficulty, easiest, winners, cause } = verdictOf(
    match,
    origin,
  );
  const time = clockTime(match.tick / match.rules.ticksPerSecond);
  const words = marks.map((mark) => (mark === "lowered" ? `lowered from ${difficulty} to ${easiest}` : mark));
  const notes = [
    cause,
    winners?.length && `Won by ${winners.map((seat) => `seat ${seat}`).join(" and ")}.`,
    words.length && `Marks: ${words.join(", ")}.`,
  ].filter(Boolean);
  const line = `${game} ${mode}, seed ${seed}: ${result} at ${time}, score ${figure(score)}, hash ${hash}`;
  return notes.length > 0 ? `${line}. ${notes.join(" ")}` : line;
}
