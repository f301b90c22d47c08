import { TICKS_PER_SECOND } from "../kinds.ts";
import type { Tally } from "../score.ts";
import type { State } from "./state.ts";

/** Until the time bonus is gone. There is no deadline. */
export function secondsLeft({ tuning, clock }: State): number {
  return Math.max(0, Math.ceil(tuning.points.par - clock / TICKS_PER_SECOND));
}

/** Coins score when they are found, so that spending them costs no points. */
export function tallyOf(state: State): Tally {
  const { points } = state.tuning;
  return {
    puppies: (state.saved.length - 2 * state.headStart) * points.puppy,
    monsters: state.monsterPoints,
    coins: state.earned * points.coin,
    time: state.party === null ? 0 : secondsLeft(state) * points.second,
  };
}

export function scoreOf(state: State): number {
  const { puppies, monsters, coins, time } = tallyOf(state);
  return puppies + monsters + coins + time;
}
