import { BLOCKED, GridSearch, NOWHERE } from "../../../../core/grid-search.ts";
import { at, least } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { listed } from "../../../../core/schema.ts";
import { inRange } from "../aim.ts";
import { countDown, raise } from "../battle.ts";
import { nearestTile, pointOf, squaredGap, tileAt } from "../geometry.ts";
import { isWall, ticks } from "../kinds.ts";
import { nearestQuarry } from "../quarry.ts";
import { beeline } from "../routes.ts";
import { BARRIER, type Building, type Fighter, flies, NOBODY, type Raid, type RaidTick } from "../state.ts";
import type { Weapon } from "../stats.ts";

/** In steps. Guards know the doors in their own walls, and cut through a house only if they must. */
const THROUGH_A_BUILDING = 12;

/** Lets out a guard at each reload, for as long as anyone is in range. */
export function muster(raid: Raid, house: Building, weapon: Weapon, tick: RaidTick): boolean {
  const { garrison = 0 } = listed(raid.tuning.buildings, house.kind);
  const mustered = house.mustered ?? 0;
  house.reload = countDown(house.reload);
  if (!raid.siege || mustered >= garrison || house.reload > 0) return false;
  house.reload = ticks(weapon.reload);
  const intruder = nearestQuarry(raid, house, weapon);
  if (!intruder) return false;
  const door = nearestTile(house, intruder);
  const guard = raise(raid, { kind: "guard", ...tileAt(door) }, tick);
  guard.step = { from: door, wait: 0 };
  raid.siege.guards.push(guard.id);
  house.mustered = mustered + 1;
  return true;
}

function costOf(raid: Raid, owner: number): number {
  if (owner === NOBODY) return 1;
  if (owner === BARRIER) return BLOCKED;
  return isWall(at(raid.buildings, owner).kind) ? 1 : THROUGH_A_BUILDING;
}

function isWayClear(raid: Raid, guard: Building, prey: Fighter): boolean {
  for (let place: Point = guard; place.x !== prey.x || place.y !== prey.y; ) {
    place = beeline(place, tileAt(prey));
    if (costOf(raid, at(raid.owners, place.y * raid.width + place.x)) !== 1) return false;
  }
  return true;
}

function stepTowards(raid: Raid, guard: Building, prey: Fighter): Point {
  if (isWayClear(raid, guard, prey)) return beeline(guard, tileAt(prey));
  const { width, height } = raid;
  const costs = raid.owners.map((owner) => costOf(raid, owner));
  const here = guard.y * width + guard.x;
  const search = new GridSearch({ width, height, costs, diagonals: true });
  const next = search
    .begin([prey.y * width + prey.x], here)
    .finish()
    .parentOf(here);
  return pointOf(raid, next === NOWHERE ? here : next);
}

/** Runs at the nearest fighter on foot, however far that leads. */
export function chase(raid: Raid, guard: Building, weapon: Weapon): boolean {
  const { step } = guard;
  if (!step) return false;
  step.wait = countDown(step.wait);
  if (step.wait > 0) return false;
  step.from = { x: guard.x, y: guard.y };
  step.wait = ticks(listed(raid.tuning.buildings, guard.kind).pace ?? 1);
  const prey = least(raid.fighters, (one) => (one.health > 0 && !flies(raid, one) ? squaredGap(guard, one) : Infinity));
  if (!prey || inRange(guard, weapon, prey)) return false;
  const { x, y } = stepTowards(raid, guard, prey);
  guard.x = x;
  guard.y = y;
  return true;
}
