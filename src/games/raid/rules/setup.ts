import type { Point, Size } from "../../../core/maths.ts";
import type { Roster } from "../../../core/schema.ts";
import type { Expedition } from "./expedition/setup.ts";
import type { BuildingKind, HeroKind, SpellKind, TroopKind } from "./kinds.ts";
import type { BuildingStats, FighterStats, TroopStats } from "./stats.ts";

// All that tells one mode from another is here, as data. Times are in seconds and distances in tiles.

/** A hero's attack. */
export interface Blow {
  damage: number;
  /** The side of the square that it lands on; 0 for the hero's own footprint. */
  size: number;
  /** How far ahead of the hero it lands. */
  distance: number;
  /** How far it spreads from there. */
  radius: number;
  /** It hits only the most important building that it covers. */
  single: boolean;
  delay: number;
  /** Once it has landed, it flies back and lands again on the hero. */
  returns?: boolean;
}

interface HeroStats extends FighterStats, Size {
  attack: Blow;
  special: Blow;
  cooldown: number;
  ironFist: { seconds: number; barbarians: number } | null;
}

export interface SpellStats {
  seconds: number;
  /** Null for the whole village. */
  radius: number | null;
  /** A heal gives this much health a second, instead of multiplying it. Quakes take at most this share of a building. */
  power?: number;
}

export interface Tuning {
  buildings: Roster<BuildingKind, BuildingStats>;
  troops: Roster<TroopKind, TroopStats>;
  heroes: Roster<HeroKind, HeroStats>;
  spells: Roster<SpellKind, SpellStats>;
  /** Rage stays with those it was cast on, to the end, and does nothing for latecomers. */
  lastingRage: boolean;
  /** How troops judge which building is nearest. */
  nearness: "straight" | "manhattan";
  /** Troops that have not been deployed stave off defeat. */
  reservesCount: boolean;
  timeLimit: number | null;
  /** A defence turns to a new target for this long before it fires. */
  aimTime?: number;
  /** The most steps that a troop goes out of its way to avoid breaking through something. */
  detour?: number;
  /** What a victory adds: points for each survivor, and for each second under par. */
  bonus: { survivor: number; second: number; par: number };
}

export interface Village {
  title: string;
  /** One line of advice, shown before the battle. */
  hint: string;
  /** A letter a tile: see `buildingRows`. */
  map: string[];
  /** Where troops enter. With none, they are dropped anywhere outside the no-drop zone. */
  gates: Point[];
  /** To choose from. */
  heroes: HeroKind[];
  /** Null if the hero is dropped like a troop. */
  heroStart: Point | null;
  army: Roster<TroopKind, number>;
  spells: Roster<SpellKind, number>;
}

export interface RaidSetup {
  tuning: Tuning;
  /** Raided in turn, for as long as each is won. Empty on an expedition, which adds each as it comes to it. */
  villages: Village[];
  expedition?: Expedition;
}
