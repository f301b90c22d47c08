import { least } from "../../../core/lists.ts";
import { clamp, distance, type Point } from "../../../core/maths.ts";
import { CITY_RADIUS, FIELD } from "../rules/setup.ts";

/** One row, or two columns, of a terminal at 80x24. */
const STEP = 25;

/** The nearest point of the field, in whole units. */
export function onField({ x, y }: Point): Point {
  return { x: clamp(Math.round(x), 0, FIELD.width), y: clamp(Math.round(y), 0, FIELD.height) };
}

/** It stops just short of the far edges, where it would be drawn off the screen. */
export function nudged(point: Point, way: Point): Point {
  return {
    x: clamp(point.x + way.x * STEP, 0, FIELD.width - 1),
    y: clamp(point.y + way.y * STEP, 0, FIELD.height - 1),
  };
}

/** The city under a point. Its plate counts, and so does a near miss by a coarse pointer. */
export function cityAt<T extends Point>(cities: readonly T[], point: Point, slack = 0): T | undefined {
  const nearest = least(cities, (city) => distance(city, point));
  return nearest && distance(nearest, point) <= CITY_RADIUS + 5 + slack ? nearest : undefined;
}

/** The nearest city in a direction. One that lies off to the side counts as farther. */
export function cityTowards<T extends Point>(cities: readonly T[], from: Point, way: Point): T | undefined {
  const ahead = ({ x, y }: Point): number => (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = ({ x, y }: Point): number => Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
  return least(
    cities.filter((city) => ahead(city) > 0),
    (city) => ahead(city) + 2 * aside(city),
  );
}
