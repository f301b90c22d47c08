import { at, sum } from "../../../core/lists.ts";
import { type Point, squaredDistance } from "../../../core/maths.ts";
import type { Move, Order, Send } from "./commands.ts";
import { formation } from "./formation.ts";
import { MAX_TROOPS, type Side } from "./setup.ts";
import type { City, Clock, State, Troop } from "./state.ts";
import { canCamp, reroute } from "./war/trails.ts";

const MAX_ABREAST = 24;
const MAX_COLUMNS = 8;
/** From one city in one tick. A standing order may have a column beyond the limit. */
export const MOST_RELEASED = MAX_ABREAST * (MAX_COLUMNS + 1);

/** The troops in a city that have no orders yet. */
export function idle(city: Pick<City, "population"> & { columns: { count: number }[] }): number {
  return city.population - sum(city.columns, (column) => column.count);
}

export function share(troops: number, percent: number): number {
  return Math.min(troops, Math.max(1, Math.floor((troops * percent) / 100)));
}

export function abreastFor(count: number, rank: number): number {
  return Math.min(Math.ceil(count / rank), MAX_ABREAST);
}

/** Cities lost since the order was thought of are left out, and so is the target itself. */
function sources(state: State, side: Side, order: Send): City[] {
  return state.cities.filter((city) => city.owner === side && city.id !== order.to && order.from.includes(city.id));
}

function hasRoom(city: City, { to }: Send): boolean {
  return city.columns.length < MAX_COLUMNS || city.columns.some((column) => column.to === to);
}

function placesKept(state: State, side: Side): number {
  return sum(state.cities, (city) => (city.owner === side ? sum(city.columns, ({ spots }) => spots.length) : 0));
}

function movers(state: State, side: Side, order: Move): Troop[] {
  const ids = new Set(order.troops);
  return state.troops.filter((troop) => troop.owner === side && ids.has(troop.id));
}

/** Every side's orders pass through here, which is what keeps the opponent honest. */
export function refuseOrder(state: State, side: Side, order: Order): string | null {
  if (typeof order.to === "number" && !state.cities[order.to]) return "There is no such city";
  if (typeof order.to !== "number" && !canCamp(state, order.to)) return "Troops cannot stand there";
  if (order.type === "move") return movers(state, side, order).length > 0 ? null : "You have no such troops";
  const cities = sources(state, side, order);
  if (cities.length === 0) {
    return order.from.every((id) => id === order.to) ? "Choose another city as the target" : "That city is not yours";
  }
  if (cities.every((city) => city.population === 0)) return "There is nobody there to send";
  if (typeof order.to !== "number" && placesKept(state, side) >= MAX_TROOPS) return "The field has no room for more";
  const ready = cities.some((city) => idle(city) > 0 && hasRoom(city, order));
  return ready ? null : "Its troops are already marching out";
}

/** Adds people to the column bound for a city, or starts one. Each column for open ground has its own `spots`. */
export function enlist(state: State, city: City, to: number | null, count: number, spots: Point[] = []): void {
  let column = to === null ? undefined : city.columns.find((other) => other.to === to);
  if (!column) {
    column = { to, spots, count: 0, abreast: 1, wait: 0, unhashed: null };
    city.columns.push(column);
  }
  column.count += count;
  column.abreast = Math.max(column.abreast, abreastFor(column.count, state.tuning.gate.rank));
}

function send(state: State, side: Side, order: Send, clock: Clock): void {
  const cities = sources(state, side, order).filter((city) => idle(city) > 0 && hasRoom(city, order));
  const to = typeof order.to === "number" ? order.to : null;
  // Each troop bound for open ground needs a place kept for it, and no more than MAX_TROOPS could ever stand there.
  const most = to === null ? Math.floor(MAX_TROOPS / cities.length) : Infinity;
  const { percent = 100, count: wanted = Infinity } = order;
  const countOf = (city: City): number => Math.min(share(idle(city), percent), wanted, most);
  const spots = typeof order.to === "number" ? [] : formation(state, side, order.to, sum(cities, countOf));

  for (const city of cities) {
    const count = countOf(city);
    enlist(state, city, to, count, spots.splice(0, count).reverse());
    clock.emit({ type: "march", owner: side, count, x: city.x, y: city.y });
  }
}

function move(state: State, side: Side, order: Move, clock: Clock): void {
  const troops = movers(state, side, order);
  const { to } = order;
  const { x, y } = at(troops, 0);
  clock.emit({ type: "march", owner: side, count: troops.length, x, y });
  if (typeof to === "number") {
    for (const troop of troops) {
      troop.to = to;
      reroute(state, troop);
    }
    return;
  }
  const spots = formation(state, side, to, troops.length, troops);
  // The nearest troop takes the middle, so the circle grows outwards as they come.
  const nearestFirst = (a: Point, b: Point): number => squaredDistance(a, to) - squaredDistance(b, to);
  for (const [index, troop] of troops.sort(nearestFirst).entries()) {
    troop.to = null;
    troop.goalX = at(spots, index).x;
    troop.goalY = at(spots, index).y;
    reroute(state, troop);
  }
}

export function obey(state: State, side: Side, order: Order, clock: Clock): void {
  if (order.type === "send") send(state, side, order, clock);
  else move(state, side, order, clock);
}
