import { BLOCKED, GridSearch, NOWHERE } from "../../../core/grid-search.ts";
import { at, sum } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { isWarded } from "./expedition/wards.ts";
import { gapAlong, grown, nearestTile, tilesOf } from "./geometry.ts";
import { buildingRows, isWall, TICKS_PER_SECOND, type TroopKind } from "./kinds.ts";
import { BARRIER, type Building, type Fighter, NOBODY, type Raid, type Route } from "./state.ts";
import type { TroopStats } from "./stats.ts";

/** Keeps every tick short. A troop that finds the searches used up asks again on the next. */
const SEARCHES_PER_TICK = 6;
/** Ground only ever opens, so an old route is never wrong, only long. Renewing one gives way to making one. */
const RENEWALS_PER_TICK = 2;
const RENEW_AFTER = TICKS_PER_SECOND;
/** For fewer troops than this, a search aimed at each is cheaper than a flood that serves them all. */
const CROWD = 20;
/** How far a flood runs on past the troop that asked, for those behind it. Growing by a factor keeps floods few. */
const OVERRUN = 1.25;
const MAX_COST = 255;
const LEAP_COST = 2;

/** A building, or the rally flag, which has NOBODY for its id. */
export interface Goal extends Box {
  id: number;
}

/** A step is stored as a digit laid out like a telephone's keypad, with 5 for "not reached". */
const NO_STEP = "5".charCodeAt(0);

export function damageTo({ kind, gold }: Building, { damage, wallFactor, unarmedFactor, greed }: TroopStats): number {
  if (isWall(kind)) return damage * wallFactor;
  if (greed && gold) return damage * greed;
  return unarmedFactor && !buildingRows[kind].stats.weapon ? damage * unarmedFactor : damage;
}

/** The step along one axis of a straight line that has so far to go along it, and along the other. */
function stride(along: number, other: number): number {
  return 2 * Math.abs(along) >= Math.abs(other) ? Math.sign(along) : 0;
}

/** The next tile on the straight line to a target. */
export function beeline(from: Point, target: Box): Point {
  const goal = nearestTile(target, from);
  const across = goal.x - from.x;
  const down = goal.y - from.y;
  return { x: from.x + stride(across, down), y: from.y + stride(down, across) };
}

/** The id of the first thing that stands on the straight line to a target or on a corner that it cuts, or NOBODY. */
export function obstacleOnBeeline({ owners, width }: Raid, from: Point, target: Box, reach: number): number {
  const goal = nearestTile(target, from);
  const ownerOf = (column: number, row: number): number => owners[row * width + column] ?? NOBODY;
  for (let { x, y } = from; ; ) {
    const across = goal.x - x;
    const down = goal.y - y;
    if (across * across + down * down <= reach * reach) return NOBODY;
    const nextX = x + stride(across, down);
    const nextY = y + stride(down, across);
    const obstacle = Math.max(ownerOf(nextX, y), ownerOf(x, nextY), ownerOf(nextX, nextY));
    if (obstacle !== NOBODY) return obstacle;
    x = nextX;
    y = nextY;
  }
}

/** Costs are in actions: a tile with something on it costs the step and the blows that clear it. */
function costsFor(raid: Raid, stats: TroopStats): Uint8Array {
  const costs = new Uint8Array(raid.owners.length).fill(1);
  const { owners } = raid;
  if (raid.siege) for (let tile = 0; tile < owners.length; tile++) if (owners[tile] === BARRIER) costs[tile] = BLOCKED;
  const most = raid.tuning.detour ?? MAX_COST;
  for (const building of raid.buildings) {
    if (building.health === 0 || building.kind === "guard") continue;
    const leapt = stats.leaps && isWall(building.kind);
    const blows = leapt ? LEAP_COST : Math.min(most, 1 + Math.ceil(building.health / damageTo(building, stats)));
    const cost = isWarded(raid, building) ? MAX_COST : blows;
    for (let y = building.y; y < building.y + building.height; y++) {
      for (let x = building.x; x < building.x + building.width; x++) costs[y * raid.width + x] = cost;
    }
  }
  return costs;
}

/** The target's own tiles, and the open ones from which it can be struck. */
function surroundings(raid: Raid, target: Box, reach: number): number[] {
  const { x, y, width, height } = target;
  return tilesOf(raid, grown(target, Math.floor(reach))).filter((tile) => {
    const across = gapAlong(tile % raid.width, 1, x, width);
    const down = gapAlong(Math.floor(tile / raid.width), 1, y, height);
    return across * across + down * down <= (raid.owners[tile] === NOBODY ? reach * reach : 0);
  });
}

function stepAt({ steps }: Route, { x, y }: Point): number {
  return steps[y]?.charCodeAt(x) || NO_STEP;
}

/** Searches back from the target as far as the troop, and writes what it finds over the route's steps. */
function scout(raid: Raid, troop: Fighter<TroopKind>, target: Goal, reach: number, route: Route): void {
  const { width, height } = raid;
  const stats = listed(raid.tuning.troops, troop.kind);
  const asker = troop.y * width + troop.x;
  const company = sum(raid.fighters, (other) => Number(other.kind === troop.kind && other.target === target.id));
  const search = new GridSearch({ width, height, costs: costsFor(raid, stats), diagonals: true });
  search.begin(surroundings(raid, target, reach), company < CROWD ? asker : NOWHERE);
  const examined: number[] = [];
  while (examined.at(-1) !== asker) examined.push(search.step());
  const extent = search.expanded * OVERRUN;
  while (search.expanded < extent && !search.done) examined.push(search.step());
  raid.searchesThisTick++;

  const rows: number[][] = [];
  for (const tile of examined) {
    const next = search.parentOf(tile);
    if (next === NOWHERE) continue;
    const x = tile % width;
    const y = (tile - x) / width;
    const across = (next % width) - x;
    rows[y] ??= codesOf(at(route.steps, y), width);
    at(rows, y)[x] = NO_STEP + across + (3 * (next - tile - across)) / width;
  }
  rows.forEach((row, y) => {
    route.steps[y] = String.fromCharCode(...row);
  });
}

function codesOf(row: string, width: number): number[] {
  const codes = new Array<number>(width).fill(NO_STEP);
  for (let x = 0; x < row.length; x++) codes[x] = row.charCodeAt(x);
  return codes;
}

function routeTo(raid: Raid, target: Goal, kind: TroopKind): Route {
  const routes = raid.routes[target.id] ?? raid.siege?.flag?.routes ?? [];
  const known = routes.find((route) => route.kind === kind);
  if (known) return known;
  const route = { kind, steps: new Array<string>(raid.height).fill(""), made: raid.clock };
  routes.push(route);
  return route;
}

/**
 * The next tile on a troop's cheapest way to its target, which may have a wall on it; null if it has to wait.
 * All troops of a kind that are bound for one building share one route.
 */
export function nextTile(raid: Raid, troop: Fighter<TroopKind>, target: Goal, reach: number): Point | null {
  // Most marches cross open grass, and then no search could do better than the straight line.
  if (obstacleOnBeeline(raid, troop, target, reach) === NOBODY) return beeline(troop, target);
  const route = routeTo(raid, target, troop.kind);
  const stale = route.made <= raid.lastCollapse && raid.clock - route.made >= RENEW_AFTER;
  if (stale && raid.searchesThisTick < RENEWALS_PER_TICK) {
    route.steps.fill("");
    route.made = raid.clock;
  }
  if (stepAt(route, troop) === NO_STEP) {
    if (raid.searchesThisTick >= SEARCHES_PER_TICK) return null;
    scout(raid, troop, target, reach, route);
  }
  const key = stepAt(route, troop) - NO_STEP + 4;
  return { x: troop.x + (key % 3) - 1, y: troop.y + Math.floor(key / 3) - 1 };
}
