import type { Size } from "../../../../core/maths.ts";
import type { Difficulty } from "../../../../core/rules.ts";
import type { Roster } from "../../../../core/schema.ts";
import type { BuildingKind, SpellKind, TroopKind } from "../kinds.ts";
import type { BoonName } from "./boons.ts";

/** Of every village that the seed makes. At two columns to a tile it fits a terminal of 80x24, bars and all. */
export const BOARD: Size = { width: 36, height: 19 };

/** A siege in which nobody has fought for this long is given up. */
export const LULL_SECONDS = 12;

/** A village, whether the seed or a player made it. */
export interface VillagePlan {
  name: string;
  /** One line of advice, shown before the battle. It may be empty. */
  hint: string;
  /** The attacker's gold. On a longer expedition, the most that may be spent here. */
  purse: number;
  /** A letter a tile: see `buildingRows` and `terrainRows`. */
  map: string[];
}

export const styleNames = ["rings", "compartments", "lure", "twins", "river", "cliff", "moat", "citadel"] as const;
export type StyleName = (typeof styleNames)[number];

/** What the purse can buy. */
export type Ware = TroopKind | SpellKind;

/** One siege of an expedition. Sums are in gold. */
export interface Depth {
  /** From 1. It decides which defences the village may have. */
  number: number;
  /** What the village spends on defences, at the middle danger. */
  budget: number;
  traps: number;
  storehouses: number;
  /** In each storehouse. */
  hoard: number;
  /** The health of its hall. */
  hall: number;
  /** The longest that its siege may last. */
  seconds: number;
  wardstones: number;
  /** What is of the stronger wall. */
  ramparts: "none" | "keep" | "all";
  styles: StyleName[];
  /** Added to the purse on arrival. */
  levy: number;
  cap: number;
  /** What wins here. A village that is won by its hall falls with it. */
  goal: "star" | "hall";
}

export interface Expedition {
  players: number;
  /** Absent for a village that a player made, which is the same for everyone. */
  difficulty?: Difficulty;
  depths: Depth[];
  /** Played in place of a village from the seed. */
  plan?: VillagePlan;
  /** Its maker's best, to be shown as the mark to beat. */
  mark?: { score: number; stars: number };
  banners: number;
  /** What the army begins with, and the rewards that it picks before the first siege. */
  wares: Ware[];
  headStart: number;
  prices: Roster<Ware, number>;
  /** The gold that each star brings. */
  starGold: number;
  /** The strength of each boon that may be offered. */
  boons: Roster<BoonName, number>;
  /** What a village pays for each defence, and the depth at which it is first seen. Traps are free. */
  arsenal: Roster<BuildingKind, { cost: number; from: number }>;
  /** In tiles and seconds. */
  flag: { radius: number; seconds: number; rest: number };
}
