import { clamp, type Point } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Surface } from "../../../stage/surface.ts";
import { TILE } from "./figure.ts";

// Lengths are in sixteenths of a tile. Angles are in radians, clockwise from the right.

export interface Blade {
  length: number;
  edge: Colour;
  flat: Colour;
  hilt: Colour;
  /** The streak that it leaves, from its rim inwards. */
  streak: [Colour, Colour];
  /** What it ends in, if not a point. */
  head?: "hook" | "pan" | "prongs";
}

export const sword: Blade = {
  length: 19,
  edge: colour.white,
  flat: colour.sky,
  hilt: colour.gold,
  streak: [colour.ice, colour.sky],
};
/** The colours of any blade whose next blow is an ambush. */
export const surprise: Partial<Blade> = { edge: colour.cream, flat: colour.gold, streak: [colour.cream, colour.gold] };
export const club: Blade = {
  length: 15,
  edge: colour.cream,
  flat: colour.sand,
  hilt: colour.tan,
  streak: [colour.salmon, colour.red],
};
export const halberd: Blade = { ...club, length: 21, edge: colour.silver, flat: colour.slate, hilt: colour.crimson };

/** Half the sweep of a blow. */
export const SWEEP = 1.4;

export function angleOf({ x, y }: Point): number {
  return Math.atan2(y, x);
}

export function drawBlade(surface: Surface, { length, edge, flat, hilt, head }: Blade, angle: number): void {
  const unit = surface.scale.x / TILE;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = (along: number, aside = 0): Point => ({
    x: (cos * along - sin * aside) * unit,
    y: (sin * along + cos * aside) * unit,
  });
  if (unit < 0.75) {
    surface.line(at(9), at(length), edge);
    if (head === "pan") surface.fill(at(length).x - 1, at(length).y - 1, 3, 3, edge);
    return;
  }
  for (const aside of [-1.5, 1.5]) surface.line(at(8, aside), at(length, aside), colour.ink);
  for (const aside of [0.7, 0.2]) surface.line(at(8, aside), at(length, aside), flat);
  surface.line(at(8, -0.5), at(length + 1, -0.5), edge);
  for (const along of [7.3, 8]) surface.line(at(along, -3), at(along, 3), hilt);
  if (head === "hook") surface.line(at(length - 5), at(length - 3, 4), colour.orange);
  for (const aside of head === "prongs" ? [-2.5, 2.5] : [])
    surface.line(at(length - 4, aside), at(length + 2, aside), edge);
  for (const [radius, shade] of head === "pan"
    ? ([
        [6, colour.ink],
        [5, edge],
        [4, flat],
      ] as const)
    : [])
    surface.disc(at(length).x, at(length).y, radius * unit, radius * unit, shade);
}

/** A crescent from `tail` to `head`, thickest at the head. */
export function drawStreak(surface: Surface, { length, streak }: Blade, tail: number, head: number): void {
  const unit = surface.scale.x / TILE;
  const radius = (length + 5) * unit;
  const middle = (tail + head) / 2;
  for (let y = -Math.ceil(radius); y < radius; y++) {
    for (let x = -Math.ceil(radius); x < radius; x++) {
      const inside = radius - Math.sqrt((x + 0.5) ** 2 + (y + 0.5) ** 2);
      if (inside < 0 || inside > 12 * unit) continue;
      const turn = Math.atan2(y + 0.5, x + 0.5) - middle;
      const share = 0.5 + (turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI))) / (head - tail);
      if (share < 0 || share > 1 || inside > Math.max(1, 10 * unit * share)) continue;
      surface.dot(x, y, streak[inside < Math.max(1, 4 * unit) ? 0 : 1]);
    }
  }
}

/** A whole blow, `sweep` to each side: the blade crosses its arc as `progress` goes from 0 to 1, and the streak catches up by 1.6. */
export function drawBlow(surface: Surface, blade: Blade, aim: Point, progress: number, sweep = SWEEP): void {
  // Always from above, or from the right, so that left and right mirror each other.
  const turn = aim.x < 0 ? -1 : 1;
  const angleAt = (share: number): number => angleOf(aim) + turn * sweep * (2 * clamp(share, 0, 1) - 1);
  const head = angleAt(1 - (1 - clamp(progress, 0, 1)) ** 2);
  const tail = angleAt((progress - 0.8) / 0.8);
  if (Math.abs(head - tail) > 0.1) drawStreak(surface, blade, tail, head);
  drawBlade(surface, blade, head);
}
