import type { Box, Point } from "../../../core/maths.ts";
import type { Zone } from "./geometry.ts";
import type { BuildingKind, HeroKind, SpellKind, Striker, TroopKind } from "./kinds.ts";

export type RaidEvent =
  /** The raid has come to a village. */
  | { type: "arrived" }
  | { type: "entered"; fighter: TroopKind | HeroKind; at: Box }
  | { type: "wounded"; id: number; fighter: TroopKind | HeroKind; at: Box }
  | { type: "died"; fighter: TroopKind | HeroKind; at: Box }
  | { type: "struck"; id: number; by: Striker; at: Point }
  /** A blow glanced off the hall, and later the last wardstone fell. */
  | { type: "warded"; at: Point }
  | { type: "unwarded"; at: Box }
  | { type: "collapsed"; building: BuildingKind; at: Box; points: number }
  | { type: "fired"; building: BuildingKind; at: Box }
  | { type: "swung"; hero: HeroKind; special: boolean; at: Zone }
  /** A shot came down, a trap or a storehouse went off, a wall breaker blew up, a balloon crashed, or a mage's fire spread. */
  | { type: "burst"; source: BuildingKind | HeroKind | TroopKind; at: Zone }
  | { type: "cast"; spell: SpellKind; at: Zone | null }
  | { type: "ironFist"; at: Box }
  /** A trap was set off, a hidden tower rose, or a guard came out. */
  | { type: "sprung"; building: BuildingKind; at: Box }
  | { type: "disarmed"; building: BuildingKind; at: Box }
  | { type: "looted"; gold: number; at: Box }
  /** By the healer with this id. */
  | { type: "mended"; id: number; at: Box }
  /** A giant threw the barbarian with this id. */
  | { type: "hurled"; id: number; from: Point; to: Point }
  | { type: "rallied"; at: Zone }
  /** A fallen hero may be dropped again. */
  | { type: "risen"; hero: HeroKind }
  /** An option of an offer was taken. */
  | { type: "chosen"; option: string }
  | { type: "bannerLost"; left: number }
  | { type: "star"; stars: number }
  | { type: "ended"; won: boolean };
