import { buildingArt } from "../art/buildings.ts";
import { mapValues, type Structure } from "../art/looks.ts";
import { troopArt } from "../art/troops.ts";
import type { HeroKind, SpellKind, TroopKind } from "../rules/kinds.ts";

export const names: Readonly<Record<Structure | TroopKind | HeroKind | SpellKind, string>> = {
  ...mapValues({ ...buildingArt, ...troopArt }, ({ name }) => name),
  king: "King",
  queen: "Queen",
  rage: "Rage",
  heal: "Heal",
  freeze: "Freeze",
  quake: "Quake",
};

export const specials: Readonly<Record<HeroKind, string>> = { king: "Axe", queen: "Eagle" };

export function percent(share: number): string {
  return `${Math.floor(100 * share)}%`;
}
