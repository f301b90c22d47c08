import { at, sum } from "../../../core/lists.ts";
import { listed } from "../../../core/schema.ts";
import { buildingRows, headcount, isStructure, TICKS_PER_SECOND } from "./kinds.ts";
import { isTrek, type Raid, type Trek } from "./state.ts";

/** The share of the buildings that has fallen, from 0 to 1. Walls do not count. */
export function destruction(raid: Raid): number {
  const fallen = sum(raid.buildings, ({ kind, health }) => Number(health === 0 && isStructure(kind)));
  const hidden = sum(raid.siege?.hidden ?? [], ({ kind }) => Number(isStructure(kind)));
  return fallen / (fallen + raid.standing.length + hidden);
}

export function isHallDown(raid: Raid): boolean {
  return raid.standing.every((id) => buildingRows[at(raid.buildings, id).kind].role !== "hall");
}

export function starsOf(raid: Raid): number {
  const share = destruction(raid);
  return Number(share >= 0.5) + Number(isHallDown(raid)) + Number(share === 1);
}

/** The score of the present village, in its parts. Only a victory earns any but the first. */
export interface Tally {
  destruction: number;
  survivors: number;
  time: number;
  /** On an expedition: for gold that might have been spent here and was not, and at its end for the banners left. */
  thrift?: number;
}

const BANNER_POINTS = 1000;

function thriftOf(trek: Trek): number {
  const { siege, journey } = trek;
  return (siege.cap - siege.spent) * starsOf(trek) + (journey.result === "won" ? journey.banners * BANNER_POINTS : 0);
}

export function tallyOf(raid: Raid): Tally {
  const { buildings, bonus } = raid.tuning;
  const points = sum(raid.buildings, ({ kind, health }) => (health === 0 ? listed(buildings, kind).points : 0));
  if (raid.phase !== "won") return { destruction: points, survivors: 0, time: 0 };
  const survivors = headcount(raid.reserves) + sum(raid.fighters, ({ health }) => (health > 0 ? 1 : 0));
  const secondsSpared = Math.max(0, bonus.par - raid.clock / TICKS_PER_SECOND);
  const time = Math.floor(secondsSpared * bonus.second);
  return {
    destruction: points,
    survivors: survivors * bonus.survivor,
    time,
    ...(isTrek(raid) && { thrift: thriftOf(raid) }),
  };
}

export function villageScore(raid: Raid): number {
  const tally = tallyOf(raid);
  return tally.destruction + tally.survivors + tally.time + (tally.thrift ?? 0);
}

export function totalScore(raid: Raid): number {
  return sum(raid.past, ({ score }) => score) + villageScore(raid);
}
