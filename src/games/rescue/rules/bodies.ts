import { heading } from "../../../core/geometry.ts";
import type { Point } from "../../../core/maths.ts";
import { type Floor, HALF, lengthOf, shift, walk } from "./floor.ts";
import { TICKS_PER_SECOND } from "./kinds.ts";
import type { Body } from "./state.ts";

/** The share of a drift that is left after a tick: in all, a body slides for about a tenth of a second's worth. */
const FRICTION = 0.84;
/** Tiles a tick. */
const AT_REST = 0.004;

/** `speed` is in tiles a second. */
export function throwBack(body: Body, from: Point, speed: number): void {
  const away = heading(from, body);
  body.drift = { x: (away.x * speed) / TICKS_PER_SECOND, y: (away.y * speed) / TICKS_PER_SECOND };
}

export function slide(floor: Floor, body: Body, friction = FRICTION): void {
  const { drift } = body;
  if (drift.x === 0 && drift.y === 0) return;
  shift(floor, body, drift.x, drift.y);
  const left = Math.abs(drift.x) + Math.abs(drift.y) < AT_REST ? 0 : friction;
  drift.x *= left;
  drift.y *= left;
}

/** One tick's walk at `speed` tiles a second. True on arrival. */
export function approach(floor: Floor, body: Point, goal: Point, speed: number): boolean {
  const across = goal.x - body.x;
  const down = goal.y - body.y;
  const gap = lengthOf(across, down);
  const pace = speed / TICKS_PER_SECOND;
  if (gap === 0) return true;
  const share = Math.min(pace / gap, 1);
  walk(floor, body, across * share, down * share);
  return gap <= pace;
}

/** Parts two bodies that overlap. `share` is how much of the way the first one gives. */
export function jostle(floor: Floor, first: Point, second: Point, share: number, apart = 2 * HALF): void {
  if (Math.abs(first.x - second.x) >= apart) return;
  const overlap = apart - lengthOf(first.x - second.x, first.y - second.y);
  if (overlap <= 0) return;
  const { x, y } = heading(first, second);
  const push = overlap / 2;
  shift(floor, first, -x * push * share, -y * push * share);
  shift(floor, second, x * push * (1 - share), y * push * (1 - share));
}
