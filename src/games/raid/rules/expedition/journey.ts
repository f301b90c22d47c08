import type { Result } from "../../../../core/rules.ts";
import type { HeroKind } from "../kinds.ts";
import type { BoonName } from "./boons.ts";
import type { StyleName, VillagePlan, Ware } from "./setup.ts";

export const MOST_DANGER = 3;

/** A village that the seed made, and what its card says. */
export interface Site extends VillagePlan {
  style: StyleName;
  /** From 1 to MOST_DANGER, among the villages of its depth. */
  danger: number;
  loot: number;
}

export type Question = "hero" | "reward" | "route";

/** What an expedition carries from siege to siege. */
export interface Journey {
  /** By seat. Empty until they are chosen. */
  heroes: HeroKind[];
  purse: number;
  banners: number;
  /** In the order that they were gained. */
  wares: Ware[];
  boons: BoonName[];
  /** A seed for each depth, so that the villages on offer do not depend on how the game has been played. */
  luck: number[];
  /** Rewards that have yet to be offered. */
  owed: number;
  offer: { question: Question; options: string[] } | null;
  /** The villages on offer, and the style of each that has been besieged. */
  sites: Site[];
  styles: StyleName[];
  result: Result | null;
}
