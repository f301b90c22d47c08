import { at } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import type { Target } from "../commands.ts";
import { centreOf, groundAt, TILE, tileAt } from "../land.ts";
import { CITY_RADIUS } from "../setup.ts";
import type { CityView, ConquestView, TroopView } from "../view.ts";
import { indoors } from "./country.ts";
import { costsOf, lengthOn, turnsOn, wayTo } from "./ways.ts";

export interface Route {
  /** From the source to the target, with every turn between. */
  points: Point[];
  /** Until the first troop arrives, if no blizzard slows it. */
  seconds: number;
  /** It crosses ice that will have thawed before the last troop of a usual army is over. */
  thinIce: boolean;
}

/** About how long an army takes to pass a place, in seconds. */
const COLUMN_SECONDS = 8;

function crossesRiver(land: readonly string[], points: Point[]): boolean {
  return points.slice(1).some((to, index) => {
    const from = at(points, index);
    const steps = Math.ceil((2 * distance(from, to)) / TILE);
    for (let step = 1; step <= steps; step++) {
      const place = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
      if (groundAt(land, place) === "river") return true;
    }
    return false;
  });
}

/**
 * The way that each source's troops would take to a target if they were sent now; null where there is none. It floods
 * the land once, in about a fifth of a millisecond, however many sources there are.
 */
export function routes(view: ConquestView, sources: readonly (CityView | TroopView)[], to: Target): (Route | null)[] {
  const { war, figures } = view;
  const { x, y } = typeof to === "number" ? at(view.cities, to) : to;
  const goal = { x, y };
  if (!war) {
    return sources.map((from) => {
      const walls = ("columns" in from ? CITY_RADIUS : 0) + (typeof to === "number" ? CITY_RADIUS : 0);
      const seconds = Math.max(0, distance(from, goal) - walls) / figures.troops[from.kind].speed;
      return { points: [{ x: from.x, y: from.y }, goal], seconds, thinIce: false };
    });
  }

  const { land, ice } = war;
  const costs = costsOf(land.join(""), war.figures.pace, ice?.frozen ?? false);
  const way = wayTo(costs, tileAt(x, y));
  const isFirm = typeof to === "number" || (at(costs, tileAt(x, y)) > 0 && groundAt(land, goal) !== "river");
  return sources.map((from) => {
    const turns = turnsOn(way, tileAt(from.x, from.y));
    if (!isFirm || turns.at(-1) !== tileAt(x, y)) return null;
    const points = [{ x: from.x, y: from.y }, ...turns.slice(1, -1).map(centreOf), goal];
    const walls = ("columns" in from ? indoors(costs, from) : 0) + (typeof to === "number" ? indoors(costs, goal) : 0);
    const speed = figures.troops[from.kind].speed * (war.sides[from.side ?? view.side]?.haste ?? 1);
    const seconds = Math.max(0, lengthOn(way, costs, at(turns, 0)) - walls) / speed;
    const thaws = ice?.frozen === true && ice.changesIn < seconds + COLUMN_SECONDS;
    return { points, seconds, thinIce: thaws && crossesRiver(land, points) };
  });
}
