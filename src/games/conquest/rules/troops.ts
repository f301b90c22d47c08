import { approach } from "../../../core/geometry.ts";
import { at } from "../../../core/lists.ts";
import { SpatialIndex } from "../../../core/spatial-index.ts";
import { enter } from "./cities.ts";
import { isReversed, sideOf } from "./seats.ts";
import { CITY_RADIUS, TICKS_PER_SECOND, toTicks } from "./setup.ts";
import type { Cause, Clock, Shot, State, Troop } from "./state.ts";

export function hurt(troop: Troop, damage: number, cause: Cause, clock: Clock): void {
  troop.health -= damage;
  clock.emit({ type: "hit", owner: troop.owner, cause, killed: troop.health === 0, x: troop.x, y: troop.y });
}

export function march(state: State, clock: Clock): void {
  const { troops, weather } = state.tuning;
  for (const troop of isReversed(state) ? state.troops.toReversed() : state.troops) {
    if (troop.health === 0) continue;
    const stride = (troops[troop.kind].speed * (troop.slowed ? weather.slowing : 1)) / TICKS_PER_SECOND;
    if (troop.to === null) {
      approach(troop, troop.goalX, troop.goalY, stride);
    } else {
      const city = at(state.cities, troop.to);
      if (approach(troop, city.x, city.y, stride) <= CITY_RADIUS) enter(state, city, troop, clock);
    }
  }
}

function nearestAlive(troop: Troop, squaredDistance: number): number {
  return troop.health > 0 ? squaredDistance : Infinity;
}

/** Not the nearest: that one would be indoors before the shot landed. */
function farthestAlive(troop: Troop, squaredDistance: number): number {
  return troop.health > 0 ? -squaredDistance : Infinity;
}

/** Troops that meet trade blows, and loaded cities shoot. */
export function fight(state: State, clock: Clock): void {
  const { collision, fire } = state.tuning;
  const blueSide = sideOf(0);
  const blue: Troop[] = [];
  const red: Troop[] = [];
  for (const troop of state.troops) (troop.owner === blueSide ? blue : red).push(troop);
  const blueIndex = new SpatialIndex(blue);
  const redIndex = new SpatialIndex(red);

  // Every pair has one troop of each side, so the smaller side does the looking.
  const blueSeeks = blue.length === red.length ? isReversed(state) : blue.length < red.length;
  const [seekers, sought] = blueSeeks ? [blue, redIndex] : [red, blueIndex];
  for (const troop of seekers) {
    const foe = troop.health > 0 && sought.find(troop, collision, nearestAlive);
    if (!foe) continue;
    hurt(troop, 1, "clash", clock);
    hurt(foe, 1, "clash", clock);
  }

  for (const city of state.cities) {
    const { owner, x, y } = city;
    if (city.reload > 0) city.reload--;
    if (city.reload > 0 || owner === "neutral") continue;
    const foe = (owner === blueSide ? redIndex : blueIndex).find(city, fire.range, farthestAlive);
    if (!foe) continue;
    city.reload = toTicks(fire.interval);
    state.shots.push({ id: state.nextId++, x, y, owner, troop: foe.id });
    clock.emit({ type: "fire", owner, x, y });
  }
}

function troopById(troops: Troop[], id: number): Troop | undefined {
  let low = 0;
  let high = troops.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (at(troops, middle).id < id) low = middle + 1;
    else high = middle;
  }
  return troops[low]?.id === id ? troops[low] : undefined;
}

/** A shot follows its troop, and is spent if the troop dies or gets indoors first. Returns whether it flies on. */
export function fly(state: State, shot: Shot, clock: Clock): boolean {
  const troop = troopById(state.troops, shot.troop);
  if (!troop || troop.health === 0) return false;
  if (approach(shot, troop.x, troop.y, state.tuning.fire.speed / TICKS_PER_SECOND) > 0) return true;
  hurt(troop, 1, "shot", clock);
  return false;
}
