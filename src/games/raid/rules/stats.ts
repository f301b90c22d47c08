import type { Size } from "../../../core/maths.ts";

// The numbers of a troop or a building, as a setup holds them. Times are in seconds and distances in tiles.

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
  /** Each shot in a row at one target adds this to the damage. */
  growth?: number;
  /** It takes only troops that have at least this much health when whole, and never a hero. */
  heavy?: number;
}

export interface BuildingStats extends Size {
  health: number;
  points: number;
  weapon: Weapon | null;
  /** The guards that it holds. */
  garrison?: number;
  /** A hidden tower rises when anyone comes this near. */
  ambush?: number;
  /** The time that a guard's step takes. */
  pace?: number;
}

export interface FighterStats {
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
  prefers: "any" | "unenclosed" | "enclosed" | "defence" | "loot";
  /** It spends its life on one blow, which hits everything within this radius. 0 for an ordinary troop. */
  blast: number;
  /** Its damage is multiplied by this against walls. */
  wallFactor: number;
  /** And by this against any other building that has no weapon. */
  unarmedFactor?: number;
  /** Its blows hit everything within this radius of where they land. */
  splash?: number;
  /** It jumps walls. */
  leaps?: boolean;
  /** The health that it gives at each action. */
  heals?: number;
  /** Its damage to a storehouse, and the gold that it takes, are multiplied by this. */
  greed?: number;
}
