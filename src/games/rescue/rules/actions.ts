import type { Breed } from "./breed.ts";
import type { Action, Monster } from "./state.ts";

/** Ticks. */
export const REELING = 20;

export function lengthOf(action: Action, breed: Breed): number {
  if (action === "none") return 0;
  if (action === "reeling") return REELING;
  return action === "dazed" ? 2 * breed.recover : breed[action];
}

export function begin(monster: Monster, action: Action, breed: Breed): void {
  monster.action = action;
  monster.actionLeft = lengthOf(action, breed);
}
