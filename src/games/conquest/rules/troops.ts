import { approach } from "../../../core/geometry.ts";
import { at } from "../../../core/lists.ts";
import { squaredDistance } from "../../../core/maths.ts";
import { SpatialIndex } from "../../../core/spatial-index.ts";
import { enter } from "./cities.ts";
import { isReversed, teamOf } from "./seats.ts";
import { CITY_RADIUS, duelSides, type Side, TICKS_PER_SECOND, toTicks } from "./setup.ts";
import type { Cause, City, Clock, Shot, State, Troop } from "./state.ts";
import { fabricOf } from "./war/estates.ts";
import { haste, mourn, parries } from "./war/realms.ts";
import { follow } from "./war/trails.ts";

/** In a war, the ticks after which a city that saw nobody looks again. */
const WATCH = 4;

export function hurt(state: State, troop: Troop, damage: number, cause: Cause, clock: Clock): void {
  troop.health -= damage;
  if (troop.health === 0) mourn(state, troop.owner);
  clock.emit({ type: "hit", owner: troop.owner, cause, killed: troop.health === 0, x: troop.x, y: troop.y });
}

/** Moves a troop by the land if there is any, or else straight. Returns how far it still is from its city. */
function walk(state: State, troop: Troop, city: City | null, stride: number): number {
  if (!state.war)
    return city ? approach(troop, city.x, city.y, stride) : approach(troop, troop.goalX, troop.goalY, stride);
  follow(state, state.war, troop, stride, haste(state, troop.owner));
  return city ? Math.sqrt(squaredDistance(troop, city)) : 0;
}

export function march(state: State, clock: Clock): void {
  const { troops, weather } = state.tuning;
  for (const troop of isReversed(state) ? state.troops.toReversed() : state.troops) {
    if (troop.health === 0) continue;
    const stride = (troops[troop.kind].speed * (troop.slowed ? weather.slowing : 1)) / TICKS_PER_SECOND;
    const city = troop.to === null ? null : at(state.cities, troop.to);
    if (walk(state, troop, city, stride) <= CITY_RADIUS && city) enter(state, city, troop, clock);
  }
}

/** The troops of one team. */
interface Army {
  troops: Troop[];
  index: SpatialIndex<Troop>;
}

function nearestAlive(troop: Troop, squaredDistance: number): number {
  return troop.health > 0 ? squaredDistance : Infinity;
}

/** Not the nearest: that one would be indoors before the shot landed. */
function farthestExposed(troop: Troop, squaredDistance: number): number {
  return troop.health > 0 && !troop.trail?.covered ? -squaredDistance : Infinity;
}

/** Every pair has one troop of each army, so the smaller army does the looking. */
function clash(state: State, first: Army, second: Army, clock: Clock): void {
  const lead = first.troops.length - second.troops.length;
  const firstSeeks = lead === 0 ? isReversed(state) : lead < 0;
  const { index } = firstSeeks ? second : first;
  for (const troop of (firstSeeks ? first : second).troops) {
    const foe = troop.health > 0 && index.find(troop, state.tuning.collision, nearestAlive);
    if (!foe) continue;
    if (!parries(state, troop, foe, clock)) hurt(state, troop, 1, "clash", clock);
    if (!parries(state, foe, troop, clock)) hurt(state, foe, 1, "clash", clock);
  }
}

function shoot(state: State, city: City, owner: Side, armies: Army[], clock: Clock): void {
  const { range, interval } = state.war && city.estate ? fabricOf(state.war.tuning, city.estate) : state.tuning.fire;
  const own = at(armies, teamOf(state, owner));
  let foe: Troop | undefined;
  for (const army of armies) {
    const seen = army === own ? undefined : army.index.find(city, range, farthestExposed);
    if (seen && (!foe || squaredDistance(city, seen) > squaredDistance(city, foe))) foe = seen;
  }
  if (!foe) {
    if (state.war) city.reload = WATCH;
    return;
  }
  const { x, y } = city;
  city.reload = toTicks(interval);
  state.shots.push({ id: state.nextId++, x, y, owner, troop: foe.id });
  clock.emit({ type: "fire", owner, x, y });
}

/** Troops that meet trade blows, and loaded cities shoot. */
export function fight(state: State, clock: Clock): void {
  const teams = (state.war?.realms ?? duelSides).map((): Troop[] => []);
  for (const troop of state.troops) at(teams, teamOf(state, troop.owner)).push(troop);
  const armies = teams.map((troops) => ({ troops, index: new SpatialIndex(troops) }));

  for (let first = 0; first < armies.length; first++) {
    for (let second = first + 1; second < armies.length; second++) {
      clash(state, at(armies, first), at(armies, second), clock);
    }
  }
  for (const city of state.cities) {
    if (city.reload > 0) city.reload--;
    if (city.reload === 0 && city.owner !== "neutral") shoot(state, city, city.owner, armies, clock);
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
  hurt(state, troop, 1, "shot", clock);
  return false;
}
