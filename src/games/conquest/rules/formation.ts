import { onCircle } from "../../../core/geometry.ts";
import { at } from "../../../core/lists.ts";
import { distance, type Point } from "../../../core/maths.ts";
import { SpatialIndex } from "../../../core/spatial-index.ts";
import { CITY_RADIUS, FIELD, type Side } from "./setup.ts";
import type { State, Troop } from "./state.ts";
import { canCamp } from "./war/trails.ts";

export const RING_GAP = 14;
/** Enough to reach the whole field from any corner. */
const LAST_RING = 80;

/** Where a side's troops stand, or will stand, on open ground. */
function claimedSpots(state: State, side: Side, moving: ReadonlySet<Troop>): Point[] {
  const camped = state.troops.filter((troop) => troop.owner === side && troop.to === null && !moving.has(troop));
  const columns = state.cities.flatMap((city) => (city.owner === side ? city.columns : []));
  return [...camped.map((troop) => ({ x: troop.goalX, y: troop.goalY })), ...columns.flatMap(({ spots }) => spots)];
}

/**
 * Places for `count` troops in rings of 1, 6, 12, ... about a point, innermost first. Places off firm ground, in a city
 * or held by a friend are passed over, so a second army sent to a camp forms up round the first.
 */
export function formation(state: State, side: Side, centre: Point, count: number, moving: Troop[] = []): Point[] {
  const claimed = new SpatialIndex(claimedSpots(state, side, new Set(moving)));
  const isFree = (spot: Point): boolean =>
    spot.x >= 0 &&
    spot.x <= FIELD.width &&
    spot.y >= 0 &&
    spot.y <= FIELD.height &&
    canCamp(state, spot) &&
    !claimed.find(spot, RING_GAP * 0.7, () => 0) &&
    state.cities.every((city) => distance(city, spot) > CITY_RADIUS);

  const spots: Point[] = [];
  for (let ring = 0; ring <= LAST_RING && spots.length < count; ring++) {
    const places = Math.max(1, 6 * ring);
    for (let place = 0; place < places && spots.length < count; place++) {
      const way = onCircle(place / places);
      const spot = { x: centre.x + way.x * ring * RING_GAP, y: centre.y + way.y * ring * RING_GAP };
      if (isFree(spot)) spots.push(spot);
    }
  }
  // The field is full: the rest double up.
  if (spots.length === 0) spots.push({ x: centre.x, y: centre.y });
  for (let index = 0; spots.length < count; index++) spots.push({ ...at(spots, index) });
  return spots;
}
