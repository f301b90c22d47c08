import type { Dice } from "../../../../core/dice.ts";
import { at } from "../../../../core/lists.ts";
import { numberOf, type Owner, type Side } from "../setup.ts";
import type { State, Troop } from "../state.ts";
import type { Realm, War } from "./state.ts";

export function realmOf(war: War, side: Side): Realm {
  // Not `at`, which every list in the program passes through, and which is slow for that.
  return war.realms[numberOf(side)] as Realm;
}

/** Times a side's usual speed. */
export function haste({ war }: State, side: Side): number {
  return war ? realmOf(war, side).haste : 1;
}

export function mightOf(war: War, owner: Owner): number {
  return owner === "neutral" ? 1 : realmOf(war, owner).might;
}

/** Counts one more of a side's people dead, towards its commander's power. */
export function mourn({ war }: State, owner: Owner): void {
  if (war && owner !== "neutral") realmOf(war, owner).losses++;
}

/** The better armed of two troops may come through a clash unhurt, so that armies fall in the ratio of their might. */
export function parries({ war }: State, troop: Troop, foe: Troop, dice: Dice): boolean {
  if (!war) return false;
  const odds = mightOf(war, foe.owner) / mightOf(war, troop.owner);
  return odds < 1 && dice.roll(100) >= 100 * odds;
}

/** From 0 to 1, when the power can be used. */
export function chargeOf(war: War, { commander, losses }: Realm): number {
  return commander ? Math.min(1, losses / war.tuning.powers[commander].losses) : 0;
}

/** What a side has. */
export interface Holdings {
  /** People in cities and in the field. */
  strength: number;
  cities: number;
  /** People a second, were no city full. */
  growth: number;
}

/** By side. */
export function census(state: State, war: War): Holdings[] {
  const all = war.realms.map(() => ({ strength: 0, cities: 0, growth: 0 }));
  for (const { owner, population, growth } of state.cities) {
    if (owner === "neutral") continue;
    const holdings = at(all, numberOf(owner));
    holdings.strength += population;
    holdings.cities++;
    holdings.growth += growth;
  }
  for (const { owner, health } of state.troops) if (health > 0) at(all, numberOf(owner)).strength++;
  return all;
}
