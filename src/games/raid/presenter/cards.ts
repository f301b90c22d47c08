import { cardOrder } from "../art/troops.ts";
import { noneLeft } from "../rules/commands.ts";
import type { RaidView } from "../rules/index.ts";
import { commonSpells, type HeroKind, isSpell, type SpellKind, spellKinds, type TroopKind } from "../rules/kinds.ts";
import { names } from "./words.ts";

/** What a drop or a click would put on the field. */
export type Card = TroopKind | HeroKind | SpellKind | "flag";

/** In the order of their number keys on an expedition, which begins with the first three. */
export const muster: readonly TroopKind[] = [...new Set<TroopKind>(["barbarian", "archer", ...cardOrder])];

/** Troops are dropped where the player chooses, and not sent in at flags. */
export function isSiege(view: RaidView): boolean {
  return view.gates.length === 0;
}

export function troopsIn({ army, expedition }: RaidView): TroopKind[] {
  return expedition
    ? muster.filter((kind) => expedition.troops.includes(kind))
    : cardOrder.filter((kind) => army[kind]);
}

export function spellsIn({ expedition }: RaidView): readonly SpellKind[] {
  return expedition ? spellKinds.filter((spell) => expedition.spells.includes(spell)) : commonSpells;
}

export function countOf(view: RaidView, ware: TroopKind | SpellKind): number {
  return (isSpell(ware) ? view.spells[ware]?.left : view.reserves[ware]) ?? 0;
}

/** Why there is none of a troop or a spell to be had now; null if there is. */
export function lackOf(view: RaidView, ware: TroopKind | SpellKind): string | null {
  if (countOf(view, ware) > 0) return null;
  if (!view.expedition) return isSpell(ware) ? `No ${ware} spell left` : noneLeft(ware);
  const { prices, purse, budget } = view.expedition;
  if (prices[ware] === undefined) return `${names[ware]}: not in your army yet. It may come as a reward`;
  return `${names[ware]} costs ${prices[ware]}, and ${budget < purse ? `this village's cap leaves ${budget}` : `you have ${purse}`}`;
}
