import { range } from "../../../core/lists.ts";
import { type LogEntry, Match } from "../../../core/match.ts";
import { noDropOf } from "../rules/expedition/drop-zone.ts";
import { type Fault, faultsIn } from "../rules/expedition/faults.ts";
import { BOARD, type VillagePlan } from "../rules/expedition/setup.ts";
import { type RaidCommand, type RaidKinds, rules } from "../rules/index.ts";
import { TICKS_PER_SECOND } from "../rules/kinds.ts";
import { GRASS, type Plot, scanMap } from "../rules/map.ts";
import { expeditionTuning, planSetup } from "./expedition.ts";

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

export function blankVillage(name: string): VillageLevel {
  return { name, hint: "", purse: USUAL_PURSE, map: range(BOARD.height).map(() => GRASS.repeat(BOARD.width)) };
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

/** No siege lasts longer, in ticks. */
export const LONGEST_SIEGE = (expeditionTuning.timeLimit ?? 0) * TICKS_PER_SECOND;

/** Plays a log on a village that has no faults. Null unless every command is obeyed and the siege is won. */
export function markFrom(village: VillagePlan, players: number, log: Mark["log"]): Mark | null {
  // The seed is of no account: a siege rolls no dice.
  const match = new Match(rules, planSetup(village, players), 0);
  for (let next = 0; !match.result && match.tick <= LONGEST_SIEGE; match.endTick()) {
    for (let entry = log[next]; entry?.[0] === match.tick; entry = log[++next]) {
      if (match.obey(entry[1]) !== null) return null;
    }
  }
  if (match.result !== "won" || match.log.length < log.length) return null;
  const { score, stars, seconds } = match.view;
  return { score, stars, seconds, players, log };
}

/** The village with this match as its mark, if the match won it and scored more than the mark that it has. */
export function withBestOf(
  village: VillageLevel,
  { log, seats }: Pick<Match<RaidKinds>, "log" | "seats">,
): VillageLevel {
  if (faultsOf(village).length > 0) return village;
  // Nothing moves before the first drop, so the time spent looking is left out.
  const start = log.find(([, { type }]) => type !== "choose")?.[0] ?? 0;
  const best = markFrom(
    village,
    seats,
    log.map(([tick, command]) => [Math.max(0, tick - start), command]),
  );
  return best && best.score > (village.best?.score ?? -1) ? { ...village, best } : village;
}
