import { heading } from "../../../../core/geometry.ts";
import { clamp, distance, type Point } from "../../../../core/maths.ts";
import type { Send } from "../commands.ts";
import { abreastFor, idle } from "../orders.ts";
import { CITY_RADIUS } from "../setup.ts";
import type { CityView, ConquestView, StormView } from "../view.ts";

/** Seconds from one city's gate to another's. */
export function journey(view: ConquestView, from: CityView, to: Point): number {
  return Math.max(0, distance(from, to) - 2 * CITY_RADIUS) / view.figures.troops[from.kind].speed;
}

/** Troops a second, for an army of `count`. */
export function flow(view: ConquestView, count: number): number {
  const { rank, interval } = view.figures.gate;
  return abreastFor(count, rank) / interval;
}

export function nearestFirst(cities: readonly CityView[], place: Point): CityView[] {
  return cities
    .map((city) => ({ city, away: distance(city, place) }))
    .sort((a, b) => a.away - b.away)
    .map(({ city }) => city);
}

/** The order that sends about `count` troops, as near as the slider allows. */
export function dispatch(from: CityView, to: CityView, count: number): Send {
  const percent = clamp(Math.ceil((100 * count) / Math.max(1, idle(from))), 1, 100);
  return { type: "send", from: [from.id], to: to.id, percent };
}

const SAMPLES = 5;
const DEADLINESS = { rain: 1, lightning: 0.3, blizzard: 0 };

/** Whether a troop that leaves `from` after `delay` seconds and walks for `seconds` would pass under the storm. */
function meets(storm: StormView, from: Point, pace: Point, delay: number, seconds: number): boolean {
  const way = heading(storm, storm.goal);
  const gapX = from.x - storm.x - way.x * storm.speed * delay;
  const gapY = from.y - storm.y - way.y * storm.speed * delay;
  const closingX = pace.x - way.x * storm.speed;
  const closingY = pace.y - way.y * storm.speed;
  const closing = closingX * closingX + closingY * closingY;
  const nearest = closing === 0 ? 0 : clamp(-(gapX * closingX + gapY * closingY) / closing, 0, seconds);
  return distance({ x: gapX + closingX * nearest, y: gapY + closingY * nearest }, { x: 0, y: 0 }) <= storm.radius;
}

/** The share of an army, sent now, that the weather already in sight would kill. */
export function toll(view: ConquestView, from: CityView, to: CityView, count: number): number {
  const way = heading(from, to);
  const { speed } = view.figures.troops[from.kind];
  const gate = { x: from.x + way.x * CITY_RADIUS, y: from.y + way.y * CITY_RADIUS };
  const pace = { x: way.x * speed, y: way.y * speed };
  const seconds = journey(view, from, to);
  const leaving = count / flow(view, count);
  let lost = 0;
  for (const storm of view.storms) {
    if (storm.kind === "blizzard") continue;
    for (let sample = 0; sample < SAMPLES; sample++) {
      const delay = (leaving * (sample + 0.5)) / SAMPLES;
      if (meets(storm, gate, pace, delay, seconds)) lost += DEADLINESS[storm.kind] / SAMPLES;
    }
  }
  return Math.min(1, lost);
}
