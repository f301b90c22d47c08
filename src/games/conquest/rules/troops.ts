import { approach } from "../../../core/geometry.ts";
import { at } from "../../../core/lists.ts";
import { squaredDistance } from "../../../core/maths.ts";
import { SpatialIndex } from "../../../core/spatial-index.ts";
import { enter } from "./cities.ts";
import { isReversed, teamOf } from "./seats.ts";
import { CITY_RADIUS, duelSides, type Kind, type Side, TICKS_PER_SECOND, type Tuning, toTicks } from "./setup.ts";
import type { Cause, City, Clock, Shot, State, Troop } from "./state.ts";
import { fabricOf } from "./war/estates.ts";
import { haste, mourn, parries } from "./war/realms.ts";
import { follow } from "./war/trails.ts";

/** In a war, the ticks after which a city that saw nobody looks again. */
const WATCH = 4;

/** Ticks between searches for who is hit. A war has up to six pairs of armies, and searches half as often. */
export function roundOf({ war }: State): number {
  return war ? 2 : 1;
}

export function hurt(state: State, troop: Troop, damage: number, cause: Cause, clock: Clock): void {
  troop.health -= damage;
  if (troop.health === 0) mourn(state, troop.owner);
  clock.emit({ type: "hit", owner: troop.owner, cause, killed: troop.health === 0, x: troop.x, y: troop.y });
}

/** Moves a troop, by the land if there is any and else straight. Returns whether it has reached its city's walls. */
function walk(state: State, troop: Troop, city: City | undefined, stride: number): boolean {
  if (state.war) {
    follow(state, state.war, troop, stride, haste(state, troop.owner));
    if (!city) return false;
    const across = city.x - troop.x;
    const down = city.y - troop.y;
    return across * across + down * down <= CITY_RADIUS * CITY_RADIUS;
  }
  if (city) return approach(troop, city.x, city.y, stride) <= CITY_RADIUS;
  approach(troop, troop.goalX, troop.goalY, stride);
  return false;
}

export function speedOf({ standard, strong, fast }: Tuning["troops"], kind: Kind): number {
  // Looking a row up by its name is several times slower.
  return (kind === "standard" ? standard : kind === "strong" ? strong : fast).speed;
}

export function march(state: State, clock: Clock): void {
  const { troops, weather } = state.tuning;
  const last = state.troops.length - 1;
  const backwards = isReversed(state);
  for (let index = 0; index <= last; index++) {
    const troop = state.troops[backwards ? last - index : index];
    if (!troop || troop.health === 0) continue;
    const stride = (speedOf(troops, troop.kind) * (troop.slowed ? weather.slowing : 1)) / TICKS_PER_SECOND;
    const city = troop.to === null ? undefined : state.cities[troop.to];
    if (walk(state, troop, city, stride) && city) enter(state, city, troop, clock);
  }
}

/** The troops of one team, and the box that they lie in. */
class Army {
  readonly troops: Troop[] = [];
  private left = Infinity;
  private right = -Infinity;
  private top = Infinity;
  private bottom = -Infinity;
  private index: SpatialIndex<Troop> | null = null;

  add(troop: Troop): void {
    this.troops.push(troop);
    const { x, y } = troop;
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  /** Most of the time armies are far apart, and the box answers without a search. */
  find(x: number, y: number, radius: number, rank: typeof nearestAlive): Troop | undefined {
    if (x + radius < this.left || x - radius > this.right || y + radius < this.top || y - radius > this.bottom) return;
    this.index ??= new SpatialIndex(this.troops);
    return this.index.find({ x, y }, radius, rank);
  }
}

function nearestAlive(troop: Troop, squaredDistance: number): number {
  return troop.health > 0 ? squaredDistance : Infinity;
}

/** Not the nearest: that one would be indoors before the shot landed. */
function farthestExposed({ health, trail }: Troop, squaredDistance: number): number {
  return health > 0 && !trail?.covered && !trail?.doomed ? -squaredDistance : Infinity;
}

/** Every pair has one troop of each army, so the smaller army does the looking. */
function clash(state: State, first: Army, second: Army, clock: Clock): void {
  const lead = first.troops.length - second.troops.length;
  const firstSeeks = lead === 0 ? isReversed(state) : lead < 0;
  const sought = firstSeeks ? second : first;
  for (const troop of (firstSeeks ? first : second).troops) {
    const foe = troop.health > 0 && sought.find(troop.x, troop.y, state.tuning.collision, nearestAlive);
    if (!foe) continue;
    if (!parries(state, troop, foe, clock)) hurt(state, troop, 1, "clash", clock);
    if (!parries(state, foe, troop, clock)) hurt(state, foe, 1, "clash", clock);
  }
}

function shoot(state: State, city: City, owner: Side, armies: Army[], clock: Clock): void {
  const { range, interval } = state.war && city.estate ? fabricOf(state.war.tuning, city.estate) : state.tuning.fire;
  const own = armies[teamOf(state, owner)];
  let foe: Troop | undefined;
  for (const army of armies) {
    const seen = army === own ? undefined : army.find(city.x, city.y, range, farthestExposed);
    if (seen && (!foe || squaredDistance(city, seen) > squaredDistance(city, foe))) foe = seen;
  }
  if (!foe) {
    if (state.war) city.reload = WATCH;
    return;
  }
  const { x, y } = city;
  city.reload = toTicks(interval);
  if (foe.trail) foe.trail.doomed = foe.health === 1;
  state.shots.push({ id: state.nextId++, x, y, owner, troop: foe.id });
  clock.emit({ type: "fire", owner, x, y });
}

/** Troops that meet trade blows, and loaded cities shoot. */
export function fight(state: State, clock: Clock): void {
  const ticks = roundOf(state);
  if (state.elapsed % ticks !== 0) return;
  const armies = (state.war?.realms ?? duelSides).map(() => new Army());
  for (const troop of state.troops) armies[teamOf(state, troop.owner)]?.add(troop);

  for (let first = 0; first < armies.length; first++) {
    for (let second = first + 1; second < armies.length; second++) {
      clash(state, armies[first] as Army, armies[second] as Army, clock);
    }
  }
  for (const city of state.cities) {
    city.reload = Math.max(0, city.reload - ticks);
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
