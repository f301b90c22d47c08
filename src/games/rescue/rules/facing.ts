import type { Point } from "../../../core/maths.ts";
import { lengthOf } from "./floor.ts";

export const facings = ["up", "down", "left", "right"] as const;
export type Facing = (typeof facings)[number];

export const AHEAD: Readonly<Record<Facing, Readonly<Point>>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** The cosine of half a blow's arc: it sweeps about 160 degrees. */
const ARC = 0.17;
/** Tiles. Anything this close is hit wherever it stands. */
const POINT_BLANK = 0.5;

export function facingOf(dx: number, dy: number): Facing {
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

export function facingTowards(from: Point, to: Point): Facing {
  return facingOf(to.x - from.x, to.y - from.y);
}

export function inArc(from: Point, aim: Point, reach: number, target: Point, arc = ARC): boolean {
  const across = target.x - from.x;
  const down = target.y - from.y;
  const gap = lengthOf(across, down);
  if (gap > reach) return false;
  return gap < POINT_BLANK || across * aim.x + down * aim.y >= arc * gap;
}
