import type { Facing } from "./facing.ts";
import { phaseOf, TICKS_PER_SECOND } from "./kinds.ts";
import { placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** Ticks without progress after which a hint comes unasked. */
export const PATIENCE = 15 * TICKS_PER_SECOND;

export const COMPASS: Readonly<Record<Facing, string>> = { up: "north", down: "south", left: "west", right: "east" };

export function hintFor(state: State): string {
  const { monsters, items, onward, puppy, tip, saved } = roomOf(state);
  if (state.mode === "lab") return tip;
  if (monsters.length > 0) return monsters.map(phaseOf).find((phase) => phase?.hint)?.hint ?? tip;
  if (!saved) return `${puppy} is waiting where the last monster fell. Walk up and say hello!`;
  if (items.some(({ kind }) => kind === "bed")) return "Take the little bed with you: you can hide under it.";
  return onward ? `${puppy} is safe. Go on through the ${COMPASS[onward.side]} door.` : "Every puppy is safe!";
}

export function stepHints(state: State, tick: RescueTick): void {
  if (++state.stalled % PATIENCE === 0) tick.emit({ type: "hint", ...placeOf(state.hero) });
}
