import { GridSearch, NOWHERE } from "../../../core/grid-search.ts";
import { at, sum } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";
import { grown, nearestTile, tileAt, tilesOf, within } from "./geometry.ts";
import { TICKS_PER_SECOND, type TroopKind } from "./kinds.ts";
import type { TroopStats } from "./setup.ts";
import { type Building, type Fighter, NOBODY, type Raid, type Route } from "./state.ts";

/** Keeps every tick short. A troop that finds the searches used up asks again on the next. */
const SEARCHES_PER_TICK = 6;
/** Ground only ever opens, so an old route is never wrong, only long. Renewing one gives way to making one. */
const RENEWALS_PER_TICK = 2;
const RENEW_AFTER = TICKS_PER_SECOND;
/** For fewer troops than this, a search aimed at each is cheaper than a flood that serves them all. */
const CROWD = 6;
/** How far a flood runs on past the troop that asked, for those behind it. Growing by a factor keeps floods few. */
const OVERRUN = 1.25;
const MAX_COST = 255;

/** A step is stored as a digit laid out like a telephone's keypad, with 5 for "not reached". */
const NO_STEP = "5".charCodeAt(0);

export function damageTo(building: Building, stats: TroopStats): number {
  return building.kind === "wall" ? stats.damage * stats.wallFactor : stats.damage;
}

/** The next tile on the straight line to a target. */
export function beeline(from: Point, target: Box): Point {
  const goal = nearestTile(target, from);
  const across = goal.x - from.x;
  const down = goal.y - from.y;
  return {
    x: from.x + (2 * Math.abs(across) >= Math.abs(down) ? Math.sign(across) : 0),
    y: from.y + (2 * Math.abs(down) >= Math.abs(across) ? Math.sign(down) : 0),
  };
}

/** The id of the first thing that stands on the straight line to a target or on a corner that it cuts, or NOBODY. */
export function obstacleOnBeeline({ owners, width }: Raid, from: Point, target: Building, reach: number): number {
  const here = tileAt(from);
  while (!within(reach, here, target)) {
    const { x, y } = beeline(here, target);
    const obstacle = Math.max(
      at(owners, here.y * width + x),
      at(owners, y * width + here.x),
      at(owners, y * width + x),
    );
    if (obstacle !== NOBODY) return obstacle;
    here.x = x;
    here.y = y;
  }
  return NOBODY;
}

/** Costs are in actions: a tile with something on it costs the step and the blows that clear it. */
function costsFor(raid: Raid, stats: TroopStats): Uint8Array {
  const costs = new Uint8Array(raid.owners.length).fill(1);
  for (const building of raid.buildings) {
    if (building.health === 0) continue;
    const cost = Math.min(MAX_COST, 1 + Math.ceil(building.health / damageTo(building, stats)));
    for (let y = building.y; y < building.y + building.height; y++) {
      for (let x = building.x; x < building.x + building.width; x++) costs[y * raid.width + x] = cost;
    }
  }
  return costs;
}

/** The target's own tiles, and the open ones from which it can be struck. */
function surroundings(raid: Raid, target: Building, reach: number): number[] {
  const spot = { x: 0, y: 0, width: 1, height: 1 };
  return tilesOf(raid, grown(target, Math.floor(reach))).filter((tile) => {
    const owner = raid.owners[tile];
    spot.x = tile % raid.width;
    spot.y = (tile - spot.x) / raid.width;
    return owner === target.id || (owner === NOBODY && within(reach, spot, target));
  });
}

/** Searches back from the target as far as the troop, and writes what it finds over the `known` steps. */
function scout(raid: Raid, troop: Fighter<TroopKind>, target: Building, known: string): string {
  const { width, height } = raid;
  const stats = raid.tuning.troops[troop.kind];
  const asker = troop.y * width + troop.x;
  const company = sum(raid.fighters, (other) => Number(other.kind === troop.kind && other.target === target.id));
  const search = new GridSearch({ width, height, costs: costsFor(raid, stats), diagonals: true });
  search.begin(surroundings(raid, target, stats.reach), company < CROWD ? asker : NOWHERE);
  while (search.status(asker) !== "examined") search.step();
  const extent = search.expanded * OVERRUN;
  while (search.expanded < extent && !search.done) search.step();
  raid.searchesThisTick++;

  const steps = new Array<number>(width * height);
  for (let tile = 0; tile < steps.length; tile++) {
    const next = search.status(tile) === "examined" ? search.parentOf(tile) : NOWHERE;
    if (next === NOWHERE) {
      steps[tile] = known === "" ? NO_STEP : known.charCodeAt(tile);
    } else {
      const across = (next % width) - (tile % width);
      steps[tile] = NO_STEP + across + (3 * (next - tile - across)) / width;
    }
  }
  return String.fromCharCode(...steps);
}

function routeTo(raid: Raid, target: Building, kind: TroopKind): Route {
  const routes = at(raid.routes, target.id);
  const known = routes.find((route) => route.kind === kind);
  if (known) return known;
  const route = { kind, steps: "", made: raid.clock };
  routes.push(route);
  return route;
}

/**
 * The next tile on a troop's cheapest way to its target, which may have a wall on it; null if it has to wait.
 * All troops of a kind that are bound for one building share one route.
 */
export function nextTile(raid: Raid, troop: Fighter<TroopKind>, target: Building): Point | null {
  // Most marches cross open grass, and then no search could do better than the straight line.
  const { reach } = raid.tuning.troops[troop.kind];
  if (obstacleOnBeeline(raid, troop, target, reach) === NOBODY) return beeline(troop, target);
  const tile = troop.y * raid.width + troop.x;
  const route = routeTo(raid, target, troop.kind);
  const stale = route.made <= raid.lastCollapse && raid.clock - route.made >= RENEW_AFTER;
  if (stale && raid.searchesThisTick < RENEWALS_PER_TICK) {
    route.steps = "";
    route.made = raid.clock;
  }
  if (route.steps === "" || route.steps.charCodeAt(tile) === NO_STEP) {
    if (raid.searchesThisTick >= SEARCHES_PER_TICK) return null;
    route.steps = scout(raid, troop, target, route.steps);
  }
  const key = route.steps.charCodeAt(tile) - NO_STEP + 4;
  return { x: troop.x + (key % 3) - 1, y: troop.y + Math.floor(key / 3) - 1 };
}
