export const TICKS_PER_SECOND = 20;

/** In the order that a sword prefers them. */
export const buildingKinds = ["hall", "cannon", "wizard", "mortar", "airDefence", "hut", "wall"] as const;
export type BuildingKind = (typeof buildingKinds)[number];

export const troopKinds = ["barbarian", "archer", "balloon", "giant", "breaker"] as const;
export type TroopKind = (typeof troopKinds)[number];

export const heroKinds = ["king", "queen"] as const;
export type HeroKind = (typeof heroKinds)[number];

export const spellKinds = ["rage", "heal"] as const;
export type SpellKind = (typeof spellKinds)[number];

export function isHero(kind: BuildingKind | TroopKind | HeroKind): kind is HeroKind {
  return kind === "king" || kind === "queen";
}

/** Not rounded: timers carry fractions of a tick. */
export function ticks(seconds: number): number {
  return seconds * TICKS_PER_SECOND;
}
