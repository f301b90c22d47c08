import type { Point } from "../../../core/maths.ts";
import { Cache } from "../../../stage/cache.ts";
import { linePoints, ringPoints } from "../../../stage/surface.ts";
import type { RaidLooks } from "./looks.ts";

function trace({ width, height, radius }: RaidLooks["zone"], scale: Point): Point[] {
  const [right, bottom] = [width * scale.x - 1, height * scale.y - 1];
  const ring = ringPoints(radius * scale.x, radius * scale.y);
  const corners = ring.map(({ x, y }, index) => {
    const quarter = Math.floor((4 * index) / ring.length);
    return { x: x + (quarter === 0 || quarter === 3 ? right : 0), y: y + (quarter < 2 ? bottom : 0) };
  });
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const gap = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    return gap === 0 ? [] : gap === 1 ? to : linePoints(from, to).slice(1);
  });
}

/** Zones come in a few shapes, which are drawn frame after frame. */
const outlines = new Cache<readonly Point[]>();

/** The pixels round the inside of a zone's edge, in order: a box whose corners are rounded by the radius. */
export function zoneOutline(zone: RaidLooks["zone"], scale: Point): readonly Point[] {
  const key = `${zone.width} ${zone.height} ${zone.radius} ${scale.x} ${scale.y}`;
  return outlines.get(key, () => trace(zone, scale));
}

/** Whether a place, in tiles from the zone's own corner, lies in it. */
export function isInside({ width, height, radius }: RaidLooks["zone"], x: number, y: number): boolean {
  return Math.max(0, -x, x - width) ** 2 + Math.max(0, -y, y - height) ** 2 <= radius * radius;
}
