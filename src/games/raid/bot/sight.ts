import type { RaidView } from "../rules/index.ts";
import { isStructure } from "../rules/kinds.ts";
import type { BuildingView, HeroView, TroopView } from "../rules/view.ts";

/** The buildings that are left to destroy, and that can be harmed. */
export function standing(view: RaidView): BuildingView[] {
  return view.buildings.filter(({ kind, health, warded }) => health > 0 && isStructure(kind) && !warded);
}

export function living(view: RaidView): (TroopView | HeroView)[] {
  return [...view.troops, ...(view.hero ? [view.hero] : [])].filter(({ health }) => health > 0);
}
