import { range } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { Cache } from "../../../stage/cache.ts";
import type { Surface } from "../../../stage/surface.ts";
import type { Facing } from "../rules/facing.ts";
import { type Floor, widthOf } from "../rules/floor.ts";

// On an upright phone a room is turned a quarter, with its left wall at the foot. The painter moves things to their
// places; these say which way each then points, and what the room looks like from there.

const TURNED: Readonly<Record<Facing, Facing>> = { right: "up", up: "left", left: "down", down: "right" };

export function facingOn({ turned }: Surface, facing: Facing): Facing {
  return turned ? TURNED[facing] : facing;
}

/** A direction, or a place that is measured from the thing being drawn. */
export function wayOn({ turned }: Surface, way: Point): Point {
  return turned ? { x: way.y, y: -way.x } : way;
}

/** For a look at the world's origin: moves on to the top left corner of the room as it is seen. */
export function toCorner(surface: Surface, columns: number): void {
  if (surface.turned) surface.moveTo(-surface.visible.x, -surface.visible.y - columns * surface.scale.x);
}

const turnedFloors = new Cache<Floor>(4);

/** The same, and returns the room's tiles as they are seen. */
export function enterRoom(surface: Surface, tiles: Floor): Floor {
  const columns = widthOf(tiles);
  toCorner(surface, columns);
  if (!surface.turned) return tiles;
  return turnedFloors.get(tiles.join(), () =>
    range(columns).map((row) => tiles.map((line) => line.charAt(columns - 1 - row)).join("")),
  );
}
