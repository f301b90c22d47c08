import type { BuildingKind, HeroKind, SpellKind, TroopKind } from "../rules/kinds.ts";

export const names: Readonly<Record<BuildingKind | TroopKind | HeroKind | SpellKind, string>> = {
  hall: "Town hall",
  cannon: "Cannon",
  wizard: "Wizard",
  mortar: "Mortar",
  airDefence: "Air defence",
  hut: "Hut",
  wall: "Wall",
  barbarian: "Barbarian",
  archer: "Archer",
  balloon: "Balloon",
  giant: "Giant",
  breaker: "Wall breaker",
  king: "King",
  queen: "Queen",
  rage: "Rage",
  heal: "Heal",
};

export const specials: Readonly<Record<HeroKind, string>> = { king: "Axe", queen: "Eagle" };

export function percent(share: number): string {
  return `${Math.floor(100 * share)}%`;
}
