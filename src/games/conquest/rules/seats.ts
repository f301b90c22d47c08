import { at } from "../../../core/lists.ts";
import type { Result, Standing } from "../../../core/rules.ts";
import { numberOf, type Owner, type Side, sides, TICKS_PER_SECOND } from "./setup.ts";
import type { City, State } from "./state.ts";

// Seats take the sides in order, and the computer plays any side that is left.

export function sideOf(seat: number): Side {
  return at(sides, seat);
}

export function seatCount({ players = 1 }: { players?: number }): number {
  return players;
}

/** Allies have the same number. */
export function teamOf({ war }: State, side: Side): number {
  const number = numberOf(side);
  return war ? (war.realms[number]?.team ?? number) : number;
}

/** Whether the owner is that side, or an ally of it. */
export function isFriend(state: State, owner: Owner, side: Side): boolean {
  return owner === side || (owner !== "neutral" && teamOf(state, owner) === teamOf(state, side));
}

/** Whether several people play. */
export function isContest(state: State): boolean {
  return seatCount(state) > 1;
}

/** What happens in one tick has to happen in some order. In a contest or a war it turns round, to favour nobody. */
export function isReversed(state: State): boolean {
  return (isContest(state) || state.war !== undefined) && state.elapsed % 2 === 1;
}

/** A war lays out each level only when it is reached. */
export function levelCount({ levels, war }: State): number {
  return levels.length + (war?.ahead.length ?? 0);
}

export function scoreLeft(state: State): number {
  return state.tuning.score - Math.floor(state.elapsed / TICKS_PER_SECOND);
}

/**
 * How the battle has ended for a side, if it has. Alone it needs every city; in a contest, only its rival's.
 * A war has its own judge, and is only asked once that has spoken.
 */
export function verdict(state: State, side: Side): Result | null {
  if (state.war) return state.war.winners.includes(numberOf(side)) ? "won" : "lost";
  let held = 0;
  let wanted = 0;
  for (const { owner } of state.cities) {
    if (owner === side) held++;
    else if (owner !== "neutral" || !isContest(state)) wanted++;
  }
  if (held === 0 || scoreLeft(state) === 0) return "lost";
  return wanted === 0 ? "won" : null;
}

export function outcome(state: State, seat: number): Result | null {
  return state.result && verdict(state, sideOf(seat));
}

/** Counts a capture towards the consolation for a defeat, unless that side has held the city before. */
export function credit(state: State, city: City, side: Side): void {
  if (side === sideOf(0)) {
    if (!city.claimed) state.taken++;
    city.claimed = true;
    return;
  }
  const taken = state.rivals?.[numberOf(side) - 1]?.taken;
  const isHome = at(at(state.levels, state.level).cities, city.id).owner === side;
  if (taken && !isHome && !taken.includes(city.id)) taken.push(city.id);
}

export function standing(state: State, seat: number): Standing {
  const taken = state.rivals?.[seat - 1]?.taken.length ?? state.taken;
  const lost = outcome(state, seat) === "lost";
  const usual = scoreLeft(state) === 0 ? "The score ran down to zero." : "The last city fell.";
  const cause = state.war?.realms[seat]?.undoing ?? usual;
  const score = lost ? taken * state.tuning.consolation : state.banked + scoreLeft(state);
  return {
    score,
    difficulty: state.easiest,
    currentDifficulty: state.difficulty,
    shortcuts: state.cheated ? ["cheated"] : [],
    ...(lost && { cause }),
  };
}
