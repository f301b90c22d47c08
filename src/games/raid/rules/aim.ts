import type { Box, Point } from "../../../core/maths.ts";
import { gapAlong, type Zone } from "./geometry.ts";
import type { Blow } from "./setup.ts";
import type { Weapon } from "./stats.ts";

/** Where a square of `size` starts along one axis, given the hero's extent and how far ahead its centre lies. */
function squareStart(start: number, length: number, offset: number, size: number): number {
  if (offset === 0) return start + Math.floor((length - size) / 2);
  const edge = offset < 0 ? start : start + length - 1;
  return edge + offset - Math.floor(size / 2);
}

/** The ground that a hero's blow covers. */
export function aimOf(hero: Box, facing: Point, { size, distance, radius }: Blow): Zone {
  const ahead = facing.x !== 0 && facing.y !== 0 ? Math.floor(distance / Math.SQRT2 + 0.5) : distance;
  const x = facing.x * ahead;
  const y = facing.y * ahead;
  if (size === 0) return { x: hero.x + x, y: hero.y + y, width: hero.width, height: hero.height, radius };
  return {
    x: squareStart(hero.x, hero.width, x, size),
    y: squareStart(hero.y, hero.height, y, size),
    width: size,
    height: size,
    radius,
  };
}

/** Whether a defence can aim at a place. */
export function inRange(defence: Box, { range, square, blind }: Weapon, place: Box): boolean {
  const x = gapAlong(defence.x, defence.width, place.x, place.width);
  const y = gapAlong(defence.y, defence.height, place.y, place.height);
  const gap = x * x + y * y;
  if (blind > 0 && gap <= blind * blind) return false;
  return square ? x <= range && y <= range : gap <= range * range;
}

export function canHit({ hits }: Weapon, flies: boolean): boolean {
  return hits === "both" || flies === (hits === "air");
}
