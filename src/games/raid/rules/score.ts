import { at, sum } from "../../../core/lists.ts";
import { listed } from "../../../core/schema.ts";
import { buildingRows, headcount, isWall, TICKS_PER_SECOND } from "./kinds.ts";
import type { Raid } from "./state.ts";

/** The share of the buildings that has fallen, from 0 to 1. Walls do not count. */
export function destruction(raid: Raid): number {
  const total = sum(raid.buildings, ({ kind }) => (isWall(kind) ? 0 : 1));
  return (total - raid.standing.length) / total;
}

export function starsOf(raid: Raid): number {
  const hallDown = raid.standing.every((id) => buildingRows[at(raid.buildings, id).kind].role !== "hall");
  return Number(destruction(raid) >= 0.5) + Number(hallDown) + Number(raid.standing.length === 0);
}

/** The score of the present village, in its parts. Only a victory earns the last two. */
export interface Tally {
  destruction: number;
  survivors: number;
  time: number;
}

export function tallyOf(raid: Raid): Tally {
  const { buildings, bonus } = raid.tuning;
  const points = sum(raid.buildings, ({ kind, health }) => (health === 0 ? listed(buildings, kind).points : 0));
  if (raid.phase !== "won") return { destruction: points, survivors: 0, time: 0 };
  const survivors = headcount(raid.reserves) + sum(raid.fighters, ({ health }) => (health > 0 ? 1 : 0));
  const secondsSpared = Math.max(0, bonus.par - raid.clock / TICKS_PER_SECOND);
  return { destruction: points, survivors: survivors * bonus.survivor, time: Math.floor(secondsSpared * bonus.second) };
}

export function villageScore(raid: Raid): number {
  const tally = tallyOf(raid);
  return tally.destruction + tally.survivors + tally.time;
}

export function totalScore(raid: Raid): number {
  return sum(raid.past, ({ score }) => score) + villageScore(raid);
}
