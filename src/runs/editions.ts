import type { Choice, Game } from "../core/game.ts";
import { hashData } from "../core/hash.ts";

/** Stands for one edition of one choice: it moves when a mode is rebalanced, and not when it is reworded. */
export function fingerprint(game: Game, { mode, level, difficulty, players }: Choice, setup: unknown): string {
  return hashData({ mode, level, difficulty, players, designed: game.essence(setup, mode).designed });
}

/** The first release that had this fingerprint. With no fingerprint, the first that had the mode. */
export function releaseOf(game: Game, mode: string, print = ""): string | undefined {
  return Object.keys(game.editions).find((release) => {
    const modes = game.editions[release] ?? {};
    return Object.hasOwn(modes, mode) && modes[mode]?.includes(print);
  });
}
