import { range } from "../../../core/lists.ts";
import type { LogEntry } from "../../../core/match.ts";
import { noDropOf } from "../rules/expedition/drop-zone.ts";
import { type Fault, faultsIn } from "../rules/expedition/faults.ts";
import { BOARD, type VillagePlan } from "../rules/expedition/setup.ts";
import type { RaidCommand } from "../rules/index.ts";
import { GRASS, type Plot, scanMap } from "../rules/map.ts";
import { expeditionTuning } from "./expedition.ts";

/** A winning run on a village: the mark to beat. */
export interface Mark {
  score: number;
  stars: number;
  /** Time spent fighting. */
  seconds: number;
  players: number;
  /** From the first drop, at tick 0. */
  log: LogEntry<RaidCommand>[];
}

/** What a village file holds. */
export interface VillageLevel extends VillagePlan {
  author?: string;
  best?: Mark;
}

export const USUAL_PURSE = 400;

export function blankVillage(title: string): VillageLevel {
  return { title, hint: "", purse: USUAL_PURSE, map: range(BOARD.height).map(() => GRASS.repeat(BOARD.width)) };
}

/** All that stops a village from being played, each with its place; empty if nothing does. */
export function faultsOf(village: VillagePlan): Fault[] {
  return faultsIn(village, expeditionTuning.buildings);
}

/** Its whole buildings, walls and traps. */
export function plotsOf({ map }: VillagePlan): Plot[] {
  return scanMap(map, expeditionTuning.buildings).plots;
}

/** As the view's `noDrop`. */
export function dropZoneOf(village: VillagePlan): string[] {
  return noDropOf(village.map, plotsOf(village));
}
