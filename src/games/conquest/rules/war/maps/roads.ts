import { chance } from "../../../../../core/dice.ts";
import { at } from "../../../../../core/lists.ts";
import { distance } from "../../../../../core/maths.ts";
import { centreOf, columnOf, type Ground, grounds, LAND, rowOf } from "../../land.ts";
import { searchOver } from "../ways.ts";
import { type Sketch, twinOf } from "./terrain.ts";

/** What it costs to lay a road over each ground, and what the ground then is. */
const paving: Readonly<Record<Ground, [cost: number, paved: Ground]>> = {
  open: [1, "road"],
  road: [1, "road"],
  woods: [1, "road"],
  river: [3, "bridge"],
  sea: [3, "bridge"],
  mountain: [3, "pass"],
  bridge: [1.01, "bridge"],
  pass: [1.01, "pass"],
};

export function pavingCosts({ tiles }: Sketch): number[] {
  return tiles.map((ground) => paving[ground][0]);
}

type Link = [from: number, to: number];

/** Pairs of cities that have no third between them, shortest first. They join every city, and never cross. */
function neighbours(cities: readonly number[]): Link[] {
  const places = cities.map(centreOf);
  const gap = (a: number, b: number): number => distance(at(places, a), at(places, b));
  const links: Link[] = [];
  for (let from = 0; from < cities.length; from++) {
    for (let to = from + 1; to < cities.length; to++) {
      const isBetween = (_: number, third: number): boolean =>
        Math.max(gap(from, third), gap(third, to)) < 0.9 * gap(from, to);
      if (!cities.some(isBetween)) links.push([from, to]);
    }
  }
  return links.sort((a, b) => gap(...a) - gap(...b));
}

/** Lays the roads that join every city to every other, and `percent` of those that give a second way. */
export function layRoads(sketch: Sketch, cities: readonly number[], percent: number): void {
  const { tiles, dice, turned } = sketch;
  const costs = pavingCosts(sketch);
  const search = searchOver(costs);
  const pave = (tile: number): void => {
    for (const each of turned ? [tile, twinOf(tile)] : [tile]) {
      tiles[each] = paving[at(tiles, each)][1];
      costs[each] = paving[at(tiles, each)][0];
    }
  };

  let groups = cities.map((_, city) => city);
  for (const link of neighbours(cities)) {
    const [from, to] = [at(cities, link[0]), at(cities, link[1])];
    const [ours, theirs] = [at(groups, link[0]), at(groups, link[1])];
    groups = groups.map((group) => (group === theirs ? ours : group));
    // On a turned map, one of each pair of roads draws both.
    const isTwin = turned && Math.min(from, to) > Math.min(twinOf(from), twinOf(to));
    if (ours === theirs && (isTwin || !chance(dice, percent))) continue;
    const path = search.begin([from], to).finish().pathTo(to);
    // Open country has only the crossings that it needs.
    if (percent === 0 && !path.some((tile) => grounds[at(tiles, tile)].barrier) && !chance(dice, 35)) continue;
    for (const [step, tile] of path.entries()) {
      pave(tile);
      // A slanting step is given its corner, so that a road's tiles always share a side.
      pave(rowOf(tile) * LAND.columns + columnOf(path[step + 1] ?? tile));
    }
  }
}
