import { sum } from "../../../core/lists.ts";
import { TICKS_PER_SECOND } from "./kinds.ts";
import type { State } from "./state.ts";

/** Points, by where they came from. */
export interface Tally {
  puppies: number;
  monsters: number;
  coins: number;
  /** Paid only once every puppy is safe, or giving up early would be worth points. */
  time: number;
}

export function secondsLeft(state: State): number {
  return Math.ceil(state.timeLeft / TICKS_PER_SECOND);
}

export function tallyOf(state: State): Tally {
  const { points } = state.tuning;
  const puppies = state.puppies.length * points.puppy;
  const monsters = state.monsterPoints;
  const coins = state.coins * points.coin;
  const time = state.party === null ? 0 : secondsLeft(state) * points.second;
  return { puppies, monsters, coins, time };
}

export function scoreOf(state: State): number {
  return sum(Object.values(tallyOf(state)), (points) => points);
}
