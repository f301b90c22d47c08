import { at } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { type Ground, TILES, tileAt } from "../land.ts";
import { CITY_RADIUS } from "../setup.ts";
import type { Country } from "./state.ts";
import { costsOf, lengthOn, wayTo } from "./ways.ts";

export function wayIn(country: Country, tile: number): string {
  country.ways[tile] ||= wayTo(country.costs, tile);
  return at(country.ways, tile);
}

/** The part of a walk to or from a city's centre that lies within its walls, and takes no time. */
export function indoors(costs: readonly number[], { x, y }: Point): number {
  return CITY_RADIUS * at(costs, tileAt(x, y));
}

export function survey(letters: string, cities: Point[], pace: Record<Ground, number>, frozen: boolean): Country {
  const costs = costsOf(letters, pace, frozen);
  const country: Country = { letters, frozen, costs, ways: new Array(TILES).fill(""), journeys: [] };
  country.journeys = cities.map((from) =>
    cities.map((to) => {
      const length = lengthOn(wayIn(country, tileAt(to.x, to.y)), costs, tileAt(from.x, from.y));
      return Math.max(0, Math.round(length - indoors(costs, from) - indoors(costs, to)));
    }),
  );
  return country;
}
