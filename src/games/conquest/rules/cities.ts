import { heading, onCircle } from "../../../core/geometry.ts";
import { at, retain, sum } from "../../../core/lists.ts";
import { idle, MOST_RELEASED } from "./orders.ts";
import { credit, isFriend, sideOf } from "./seats.ts";
import {
  CENTRE,
  CITY_RADIUS,
  MAX_POPULATION,
  MAX_TROOPS,
  numberOf,
  type Side,
  type Site,
  sides,
  TICKS_PER_SECOND,
  type Tuning,
  toTicks,
} from "./setup.ts";
import type { City, Clock, Column, State, Troop } from "./state.ts";
import { sack } from "./war/estates.ts";
import { haste, mourn } from "./war/realms.ts";
import { batter, isRepelled } from "./war/sieges.ts";
import { setOut } from "./war/trails.ts";

const FILE_GAP = 8;
/** Orbits are ellipses, this much wider than they are tall, to fill the field. */
export const ORBIT_STRETCH = 2.1;

export function found(site: Site, id: number, tuning: Tuning): City {
  const { x, y, owner, kind, population, growth = tuning.growth, cap = tuning.cap } = site;
  const claimed = owner === sideOf(0);
  return { id, x, y, owner, kind, population, growth, cap, sprout: 0, reload: 0, columns: [], claimed };
}

function grow({ war }: State, city: City): void {
  if (city.population >= city.cap) return;
  const sparse = war?.tuning.sparse;
  city.sprout += sparse && city.population < sparse.people ? city.growth * sparse.growth : city.growth;
  if (city.sprout < TICKS_PER_SECOND) return;
  city.population = Math.min(city.cap, city.population + Math.floor(city.sprout / TICKS_PER_SECOND));
  city.sprout %= TICKS_PER_SECOND;
}

function circle(city: City, site: Site, turns: number): void {
  const turn = onCircle(turns);
  const across = (site.x - CENTRE.x) / ORBIT_STRETCH;
  const down = site.y - CENTRE.y;
  city.x = CENTRE.x + (across * turn.x - down * turn.y) * ORBIT_STRETCH;
  city.y = CENTRE.y + across * turn.y + down * turn.x;
}

/** One rank steps out of the gate, side by side. */
function release(state: State, city: City, owner: Side, column: Column): void {
  const count = Math.min(column.abreast, column.count);
  const gap = Math.min(FILE_GAP, (CITY_RADIUS * 1.6) / count);
  column.unhashed ??= { from: city.id, army: state.nextId };
  for (let file = 0; file < count; file++) {
    const goal = column.spots.pop() ?? at(state.cities, column.to ?? city.id);
    const way = heading(city, goal);
    const aside = (file - (count - 1) / 2) * gap;
    const troop: Troop = {
      id: state.nextId++,
      x: city.x + way.x * CITY_RADIUS - way.y * aside,
      y: city.y + way.y * CITY_RADIUS + way.x * aside,
      owner,
      kind: city.kind,
      health: state.tuning.troops[city.kind].health,
      to: column.to,
      goalX: goal.x,
      goalY: goal.y,
      slowed: false,
      spared: [],
      unhashed: column.unhashed,
      // Given here, so that every troop has one shape. A hash and JSON both pass over it.
      trail: undefined,
    };
    if (state.war) setOut(state, state.war, troop, city, (file - (count - 1) / 2) / count);
    state.troops.push(troop);
  }
  column.count -= count;
  column.wait = toTicks(state.tuning.gate.interval / haste(state, owner));
  city.population -= count;
}

export function stepCities(state: State): void {
  const level = at(state.levels, state.level);
  // Nobody can be near the limit while the field is this empty, so heads need not be counted.
  const isCrowded = state.troops.length > MAX_TROOPS - MOST_RELEASED * state.cities.length;
  const fielded = sides.map((side) => (isCrowded ? sum(state.troops, (troop) => (troop.owner === side ? 1 : 0)) : 0));

  for (const city of state.cities) {
    const { owner } = city;
    const site = level.cities[city.id];
    if (site?.orbit) circle(city, site, (site.orbit * state.elapsed) / toTicks(60));
    if (owner !== "neutral" || level.neutralsGrow) grow(state, city);
    if (owner === "neutral" || city.columns.length === 0) continue;
    const side = numberOf(owner);
    for (const column of city.columns) {
      if (column.wait > 0) column.wait--;
      if (column.wait > 0 || at(fielded, side) + column.abreast > MAX_TROOPS) continue;
      fielded[side] = at(fielded, side) + column.abreast;
      release(state, city, owner, column);
    }
    retain(city.columns, (column) => column.count > 0);
  }
}

export function capture(state: State, city: City, owner: Side, clock: Clock): void {
  const from = city.owner;
  clock.emit({ type: "capture", owner, from, city: city.id, x: city.x, y: city.y });
  city.owner = owner;
  city.population = 0;
  city.sprout = 0;
  city.columns = [];
  credit(state, city, owner);
  if (state.war) sack(state, state.war, city, from);
}

/** One of a city's people is lost. Those with no orders go first, and then those who were waiting to march. */
export function loseOne(city: City): void {
  city.population--;
  if (idle(city) >= 0) return;
  const column = at(city.columns, city.columns.length - 1);
  column.spots.shift();
  if (--column.count === 0) city.columns.pop();
}

/** A side strikes down defenders, and takes the city with the first blow that finds none. */
export function strike(state: State, city: City, side: Side, blows: number, clock: Clock): void {
  for (let blow = 0; blow < blows; blow++) {
    if (city.population === 0) {
      capture(state, city, side, clock);
      return;
    }
    loseOne(city);
    mourn(state, city.owner);
  }
}

/** A troop reaches the walls. Whatever its kind, it counts as one. */
export function enter(state: State, city: City, troop: Troop, clock: Clock): void {
  const { war } = state;
  const friendly = isFriend(state, city.owner, troop.owner);
  if (war && !friendly && isRepelled(state, war, city, troop, clock)) return;
  troop.health = 0;
  clock.emit({ type: "arrive", owner: troop.owner, city: city.id, friendly, x: troop.x, y: troop.y });
  if (friendly) city.population = Math.min(city.population + 1, MAX_POPULATION);
  else strike(state, city, troop.owner, war ? batter(state, war, city, troop) : 1, clock);
}
