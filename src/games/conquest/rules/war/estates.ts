import { at } from "../../../../core/lists.ts";
import { clamp } from "../../../../core/maths.ts";
import { isFriend } from "../seats.ts";
import {
  type Building,
  MAX_LEVEL,
  MAX_POPULATION,
  numberOf,
  type Owner,
  type Site,
  TICKS_PER_SECOND,
} from "../setup.ts";
import type { City, State } from "../state.ts";
import type { Work } from "./rows.ts";
import type { Fabric, WarFigures } from "./setup.ts";
import type { Estate, War } from "./state.ts";

interface Form {
  building: Building;
  level: number;
}

export function fabricOf(figures: WarFigures, { building, level }: Form): Fabric {
  return building === "town" ? at(figures.towns, level - 1) : figures[building];
}

/** What a work would make of a city; null if it cannot be done there. */
export function formAfter({ building, level }: Form, work: Work): Form | null {
  if (work !== "raise") return work === building ? null : { building: work, level: 1 };
  return building === "town" && level < MAX_LEVEL ? { building, level: level + 1 } : null;
}

/** The people that a work costs; null if it cannot be done there. */
export function costOf(figures: WarFigures, city: Form, work: Work): number | null {
  const form = formAfter(city, work);
  return form && fabricOf(figures, form).cost;
}

export function estateOn({ building = "town", level = 1 }: Site): Estate {
  return { building, level: building === "town" ? level : 1, works: null, supply: null, breach: 0 };
}

/** The share of their limits that cities still have. */
export function limitShare(state: State, war: War): number {
  const { from, share, last, until } = war.tuning.limits;
  const seconds = Math.floor(state.elapsed / TICKS_PER_SECOND);
  return seconds < from ? 1 : share + (last - share) * clamp((seconds - from) / Math.max(1, until - from), 0, 1);
}

/** Works out all that follows from what stands where: each city's growth and limit, and each side's might. */
export function refit(state: State, war: War): void {
  const sites = at(state.levels, state.level).cities;
  const share = limitShare(state, war);
  const forges = war.realms.map(() => 0);
  for (const city of state.cities) {
    const { estate, owner } = city;
    if (!estate) continue;
    const { growth = state.tuning.growth, cap = state.tuning.cap } = at(sites, city.id);
    const fabric = fabricOf(war.tuning, estate);
    city.growth = estate.works ? 0 : Math.round(100 * growth * fabric.growth) / 100;
    city.cap = Math.min(Math.round(cap * fabric.cap * share), MAX_POPULATION);
    if (estate.building !== "forge" || owner === "neutral") continue;
    forges[numberOf(owner)] = at(forges, numberOf(owner)) + 1;
  }
  const { might } = war.tuning;
  for (const [side, realm] of war.realms.entries())
    realm.might = at(might, Math.min(at(forges, side), might.length - 1));
}

/** A city has changed hands. Its work is abandoned, and so is any standing order that would feed an enemy. */
export function handOver(state: State, war: War, city: City): void {
  if (city.estate) Object.assign(city.estate, { works: null, supply: null, breach: 0 });
  for (const { estate, owner } of state.cities) {
    if (estate?.supply?.to === city.id && owner !== "neutral" && !isFriend(state, city.owner, owner))
      estate.supply = null;
  }
  refit(state, war);
}

/** A city has been taken by force, which costs it a level. A side's tower or forge is pulled down to a town. */
export function sack(state: State, war: War, city: City, from: Owner): void {
  if (city.estate && city.estate.level > 1) city.estate.level--;
  if (city.estate && from !== "neutral") city.estate.building = "town";
  handOver(state, war, city);
}
