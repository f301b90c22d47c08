import { listed } from "../../../../core/schema.ts";
import { footprint } from "../geometry.ts";
import { isSpell, isTroop, type Striker } from "../kinds.ts";
import { type Building, boon, type RaidTick, type Trek } from "../state.ts";
import type { Ware } from "./setup.ts";

/** The gold that can be spent now. */
export function budgetOf({ journey, siege }: Trek): number {
  return Math.min(journey.purse, siege.cap - siege.spent);
}

function isFree(trek: Trek, ware: Ware): boolean {
  return isSpell(ware) && boon(trek, "charms") > 0 && !trek.siege.cast.includes(ware);
}

export function priceOf(trek: Trek, ware: Ware): number {
  return isFree(trek, ware) ? 0 : listed(trek.expedition.prices, ware);
}

/** Sets the reserves to what the purse could buy, so that dropping and casting work as in any raid. */
export function restock(trek: Trek): void {
  const budget = budgetOf(trek);
  for (const ware of trek.journey.wares) {
    const count = Math.floor(budget / listed(trek.expedition.prices, ware)) + Number(isFree(trek, ware));
    if (isSpell(ware)) trek.spells[ware] = count;
    else trek.reserves[ware] = count;
  }
}

export function pay(trek: Trek, ware: Ware): void {
  const price = priceOf(trek, ware);
  trek.journey.purse -= price;
  trek.siege.spent += price;
  if (isSpell(ware) && !trek.siege.cast.includes(ware)) trek.siege.cast.push(ware);
  restock(trek);
}

export function earn(trek: Trek, gold: number): void {
  trek.journey.purse += gold;
  trek.siege.looted += gold;
  restock(trek);
}

/** A storehouse keeps only as much of its gold as it has of its health. */
export function plunder(trek: Trek, store: Building, by: Striker, tick: RaidTick): void {
  const kept = Math.ceil((trek.siege.hoard * store.health) / listed(trek.tuning.buildings, store.kind).health);
  const greed = isTroop(by) ? (listed(trek.tuning.troops, by).greed ?? 1) : 1;
  const gold = ((store.gold ?? 0) - kept) * greed;
  if (gold <= 0) return;
  store.gold = kept;
  earn(trek, gold);
  tick.emit({ type: "looted", gold, at: footprint(store) });
}
