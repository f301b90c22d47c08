import type { RaidView } from "../rules/index.ts";
import { isStructure } from "../rules/kinds.ts";
import type { BuildingView, HeroView, TroopView } from "../rules/view.ts";

/** The buildings that are left to destroy. */
export function standing(view: RaidView): BuildingView[] {
  return view.buildings.filter(({ kind, health }) => health > 0 && isStructure(kind));
}

export function living(view: RaidView): (TroopView | HeroView)[] {
  return [...view.troops, ...(view.hero ? [view.hero] : [])].filter(({ health }) => health > 0);
}
