import type { Box, Point } from "../../../core/maths.ts";
import type { Zone } from "./geometry.ts";
import type { BuildingKind, HeroKind, SpellKind, TroopKind } from "./kinds.ts";

export type RaidEvent =
  /** The raid has come to a village. */
  | { type: "arrived" }
  | { type: "entered"; fighter: TroopKind | HeroKind; at: Box }
  | { type: "wounded"; id: number; fighter: TroopKind | HeroKind; at: Box }
  | { type: "died"; fighter: TroopKind | HeroKind; at: Box }
  | { type: "struck"; id: number; by: TroopKind | HeroKind; at: Point }
  | { type: "collapsed"; building: BuildingKind; at: Box; points: number }
  | { type: "fired"; building: BuildingKind; at: Box }
  | { type: "swung"; hero: HeroKind; special: boolean; at: Zone }
  /** A shot came down, or a wall breaker blew up. */
  | { type: "burst"; source: BuildingKind | HeroKind | TroopKind; at: Zone }
  | { type: "cast"; spell: SpellKind; at: Zone | null }
  | { type: "ironFist"; at: Box }
  | { type: "star"; stars: number }
  | { type: "ended"; won: boolean };
