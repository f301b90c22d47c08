import type { Point } from "./maths.ts";

/** The point at a fraction of a turn round the unit circle. A series, because engines disagree about sin and cos. */
export function onCircle(turns: number): Point {
  const angle = (turns - Math.floor(turns + 0.5)) * 2 * Math.PI;
  const point = { x: 0, y: 0 };
  let term = 1;
  for (let power = 0; power < 24; power += 2) {
    point.x += term;
    term *= angle / (power + 1);
    point.y += term;
    term *= -angle / (power + 2);
  }
  return point;
}

/** The unit vector from one point to another; east if they coincide. */
export function heading(from: Point, to: Point): Point {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const length = Math.sqrt(across * across + down * down);
  return length === 0 ? { x: 1, y: 0 } : { x: across / length, y: down / length };
}

/** Moves a thing at most `stride` towards a place, and returns how far it still has to go. */
export function approach(thing: Point, x: number, y: number, stride: number): number {
  const across = x - thing.x;
  const down = y - thing.y;
  const length = Math.sqrt(across * across + down * down);
  if (length <= stride) {
    thing.x = x;
    thing.y = y;
    return 0;
  }
  thing.x += (across * stride) / length;
  thing.y += (down * stride) / length;
  return length - stride;
}
