import type { Point, Size } from "../../../core/maths.ts";
import type { BuildingKind, HeroKind, SpellKind, TroopKind } from "./kinds.ts";

// All that tells one mode from another is here, as data. Times are in seconds and distances in tiles.

export interface Weapon {
  damage: number;
  reload: number;
  range: number;
  /** The range is a square round the building, not a circle. */
  square: boolean;
  /** It cannot aim at anything this near, or nearer. 0 for no blind spot. */
  blind: number;
  hits: "ground" | "air" | "both";
  /** Tiles hurt on each side of the one that is hit: 1 makes a 3x3. With 0, only the target is hurt. */
  splash: number;
  flight: number;
  /** The shot follows its target. One that does not can be dodged. */
  homing: boolean;
}

interface BuildingStats extends Size {
  health: number;
  points: number;
  weapon: Weapon | null;
}

interface FighterStats {
  health: number;
  /** The time that one step or one blow takes. */
  pace: number;
  ragePace: number;
}

export interface TroopStats extends FighterStats {
  damage: number;
  /** 1.5 takes in the eight neighbouring tiles. */
  reach: number;
  flies: boolean;
  /** The buildings that it goes for while any is left. */
  prefers: "any" | "unenclosed" | "enclosed" | "defence";
  /** It spends its life on one blow, which hits everything within this radius. 0 for an ordinary troop. */
  blast: number;
  /** Its damage is multiplied by this against walls. */
  wallFactor: number;
}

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
}

interface HeroStats extends FighterStats, Size {
  attack: Blow;
  special: Blow;
  cooldown: number;
  ironFist: { seconds: number; barbarians: number } | null;
}

interface SpellStats {
  seconds: number;
  /** Null for the whole village. */
  radius: number | null;
}

export interface Tuning {
  buildings: Record<BuildingKind, BuildingStats>;
  troops: Record<TroopKind, TroopStats>;
  heroes: Record<HeroKind, HeroStats>;
  spells: Record<SpellKind, SpellStats>;
  /** Rage stays with those it was cast on, to the end, and does nothing for latecomers. */
  lastingRage: boolean;
  /** How troops judge which building is nearest. */
  nearness: "straight" | "manhattan";
  /** Troops that have not been deployed stave off defeat. */
  reservesCount: boolean;
  timeLimit: number | null;
  /** What a victory adds: points for each survivor, and for each second under par. */
  bonus: { survivor: number; second: number; par: number };
}

export interface Village {
  title: string;
  /** One line of advice, shown before the battle. */
  hint: string;
  /** A letter a tile: see `legend`. */
  map: string[];
  /** Where troops enter. With none, they are dropped anywhere outside the no-drop zone. */
  gates: Point[];
  /** To choose from. */
  heroes: HeroKind[];
  /** Null if the hero is dropped like a troop. */
  heroStart: Point | null;
  army: Record<TroopKind, number>;
  spells: Record<SpellKind, number>;
}

export interface RaidSetup {
  tuning: Tuning;
  /** Raided in turn, for as long as each is won. */
  villages: Village[];
}
