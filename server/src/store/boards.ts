import type { Difficulty } from "../../../src/core/rules.ts";
import { digestOf } from "./ids.ts";

/** What makes one score table differ from another. */
export interface Board {
  game: string;
  mode: string;
  /** Empty for a published level. */
  edition: string;
  level?: number;
  difficulty?: Difficulty;
  players: number;
  daily?: string;
  bots: boolean;
  /** The id of a published level. */
  published?: string;
}

export function boardId({ game, mode, edition, level, difficulty, players, daily, bots, published }: Board): string {
  const parts = [game, mode, edition, level, difficulty, players, daily, bots, published];
  return digestOf(JSON.stringify(parts)).slice(0, 16);
}
