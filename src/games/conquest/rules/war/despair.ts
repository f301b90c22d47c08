import { sum } from "../../../../core/lists.ts";
import type { Holdings } from "./realms.ts";

/** A side's worth is its people, and those that it will grow in this many seconds, times its might. */
const OUTLOOK = 40;
/** A team is beaten by one that is worth this many times as much. In a crowd, the strong may yet wear each other down. */
const OVERWHELMING = { duel: 2.5, crowd: 4 };
/** All others are beaten by a team that has this share of everything. */
const DECISIVE = 0.72;
/** Seconds. An opening spends nearly everybody on neutrals, and tells nothing. */
export const OPENING = 75;

interface Contender extends Pick<Holdings, "strength" | "growth"> {
  team: number;
  might: number;
}

/** Whether a team can no longer hope to win by force. */
export function isBeaten(all: readonly Contender[], team: number, seconds: number): boolean {
  if (seconds < OPENING) return false;
  const worth = (side: Contender): number => (side.strength + OUTLOOK * side.growth) * side.might;
  const worthOf = (wanted: number): number => sum(all, (side) => (side.team === wanted ? worth(side) : 0));
  const best = Math.max(0, ...all.map((side) => (side.team === team ? 0 : worthOf(side.team))));
  const isCrowd = new Set(all.filter((side) => worth(side) > 0).map((side) => side.team)).size > 2;
  return best >= OVERWHELMING[isCrowd ? "crowd" : "duel"] * worthOf(team) || best >= DECISIVE * sum(all, worth);
}
