import { GridSearch, NOWHERE } from "../../../core/grid-search.ts";
import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { grown, tilesOf, within } from "./geometry.ts";
import { TICKS_PER_SECOND, type TroopKind } from "./kinds.ts";
import type { TroopStats } from "./setup.ts";
import { type Building, type Fighter, NOBODY, type Raid, type Route } from "./state.ts";

/** Keeps every tick short. A troop that finds the searches used up asks again on the next. */
const FLOODS_PER_TICK = 6;
/** Ground only ever opens, so an old route is never wrong, only long. Renewing one gives way to making one. */
const RENEWALS_PER_TICK = 2;
const RENEW_AFTER = TICKS_PER_SECOND;
/** How far a flood runs on past the troop that asked, for those behind it. Growing by a factor keeps floods few. */
const OVERRUN = 1.25;
const MAX_COST = 255;

/** A step is stored as a digit laid out like a telephone's keypad, with 5 for "not reached". */
const NO_STEP = "5".charCodeAt(0);

export function damageTo(building: Building, stats: TroopStats): number {
  return building.kind === "wall" ? stats.damage * stats.wallFactor : stats.damage;
}

/** Costs are in actions: a tile with something on it costs the step and the blows that clear it. */
function costsFor(raid: Raid, stats: TroopStats): Uint8Array {
  const costs = new Uint8Array(raid.owners.length).fill(1);
  for (const building of raid.buildings) {
    if (building.hp === 0) continue;
    const cost = Math.min(MAX_COST, 1 + Math.ceil(building.hp / damageTo(building, stats)));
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

function flood(raid: Raid, kind: TroopKind, target: Building, asker: number): Route {
  const { width, height } = raid;
  const stats = raid.tuning.troops[kind];
  const search = new GridSearch({ width, height, costs: costsFor(raid, stats), diagonals: true });
  search.begin(surroundings(raid, target, stats.reach));
  while (search.status(asker) !== "examined") search.step();
  const extent = search.expanded * OVERRUN;
  while (search.expanded < extent && !search.done) search.step();

  const steps = new Array<number>(width * height).fill(NO_STEP);
  for (let tile = 0; tile < steps.length; tile++) {
    const next = search.parentOf(tile);
    if (next === NOWHERE) continue;
    const across = (next % width) - (tile % width);
    steps[tile] = NO_STEP + across + (3 * (next - tile - across)) / width;
  }
  raid.floodsThisTick++;
  return { kind, steps: String.fromCharCode(...steps), made: raid.clock };
}

/**
 * The next tile on a troop's cheapest way to its target, which may have a wall on it; null if it has to wait.
 * All troops of a kind that are bound for one building follow one flood.
 */
export function nextTile(raid: Raid, troop: Fighter<TroopKind>, target: Building): Point | null {
  const tile = troop.y * raid.width + troop.x;
  const routes = at(raid.routes, target.id);
  let route = routes.find(({ kind }) => kind === troop.kind);

  if (!route || route.steps.charCodeAt(tile) === NO_STEP) {
    if (raid.floodsThisTick >= FLOODS_PER_TICK) return null;
    const wider = flood(raid, troop.kind, target, tile);
    if (route) Object.assign(route, wider);
    else routes.push(wider);
    route = wider;
  } else if (route.made <= raid.lastCollapse && raid.clock - route.made >= RENEW_AFTER) {
    if (raid.floodsThisTick < RENEWALS_PER_TICK) Object.assign(route, flood(raid, troop.kind, target, tile));
  }

  const key = route.steps.charCodeAt(tile) - NO_STEP + 4;
  return { x: troop.x + (key % 3) - 1, y: troop.y + Math.floor(key / 3) - 1 };
}
