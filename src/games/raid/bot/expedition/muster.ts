import { range, sum } from "../../../../core/lists.ts";
import { listed } from "../../../../core/schema.ts";
import { canHit } from "../../rules/aim.ts";
import { boonRows } from "../../rules/expedition/boons.ts";
import type { ExpeditionView } from "../../rules/expedition/view.ts";
import type { TroopKind } from "../../rules/kinds.ts";
import type { TroopStats, Weapon } from "../../rules/stats.ts";
import type { Defence, Front } from "./reading.ts";

/** A troop's usual share of the gold, and the seconds that it waits for those in front. */
// biome-ignore format: a table
const roles: Readonly<Record<TroopKind, { share: number; after: number }>> = {
  giant: { share: 5, after: 0 }, rider: { share: 3, after: 5 }, balloon: { share: 1.5, after: 5 },
  barbarian: { share: 1.3, after: 5 }, archer: { share: 4, after: 7 }, mage: { share: 4, after: 7 },
  healer: { share: 2.5, after: 5 }, breaker: { share: 0.01, after: 3 }, looter: { share: 0.01, after: 7 },
};

/** What each boon that strengthens a troop adds to its share. */
const FAVOUR = 0.4;

export interface Recruit {
  troop: TroopKind;
  after: number;
}

/** The gold's worth of a troop that a weapon destroys in a second. */
function wear(weapon: Weapon, { health, flies }: TroopStats, price: number): number {
  if (!canHit(weapon, flies)) return 0;
  const { damage, reload, splash, growth } = weapon;
  const shots = growth ? Math.sqrt((2 * health) / growth) : Math.ceil(health / damage);
  const crowd = splash > 0 ? 1 + 15 / price : 1;
  return (crowd * price) / (shots * reload + 0.5);
}

/** The army to buy for some gold: more of what these defences are poor against, and breakers for the walls ahead. */
export function muster(
  trip: ExpeditionView,
  defences: Defence[],
  { walls }: Front,
  stores: number,
  gold: number,
): Recruit[] {
  const { troops } = trip;
  const priceOf = (kind: TroopKind): number => listed(trip.prices, kind);
  const peril = (kind: TroopKind): number =>
    1 + sum(defences, ({ weapon }) => wear(weapon, listed(trip.stats, kind), priceOf(kind)));
  const usual = sum(troops, peril) / troops.length;
  const favour = (kind: TroopKind): number =>
    1 + FAVOUR * sum(trip.boons, (name) => Number(boonRows[name].needs.some((need) => need === kind)));
  const shareOf = (kind: TroopKind): number =>
    roles[kind].share *
    favour(kind) *
    (defences.length === 0 && trip.stats[kind]?.unarmedFactor ? 0.01 : Math.sqrt(usual / peril(kind)));
  const errands: Partial<Record<TroopKind, number>> = {
    breaker: Math.round(favour("breaker") * sum(walls, ({ health }) => Math.ceil(health / 350))),
    looter: trip.goal === "hall" && trip.purse > trip.cap ? 0 : Math.round(2.5 * stores),
  };

  const army: TroopKind[] = [];
  let left = gold;
  const hire = (kind: TroopKind): void => {
    army.push(kind);
    left -= priceOf(kind);
  };
  for (const kind of troops)
    for (const _ of range(errands[kind] ?? 0)) if (left - priceOf(kind) >= gold * 0.7) hire(kind);
  const shares = new Map(troops.map((kind) => [kind, shareOf(kind)]));
  const fill = (kind: TroopKind): number =>
    ((army.filter((other) => other === kind).length + 0.5) * priceOf(kind)) / (shares.get(kind) ?? 1);
  const main = troops.filter((kind) => !(kind in errands));
  for (;;) {
    const [kind] = (main.length > 0 ? main : troops)
      .filter((each) => priceOf(each) <= left)
      .sort((one, other) => fill(one) - fill(other));
    if (!kind) break;
    hire(kind);
  }
  return army.map((troop) => ({ troop, after: roles[troop].after })).sort((one, other) => one.after - other.after);
}
