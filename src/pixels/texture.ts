import { scramble } from "../core/hash.ts";
import { at } from "../core/lists.ts";
import { clamp } from "../core/maths.ts";
import type { Colour } from "../stage/palette.ts";

/** From 0 to 1, and always the same for the same whole numbers: for scattering stars, tufts and cracks. */
export function noise(x: number, y: number, seed = 0): number {
  return (scramble(scramble(x + 0x51ed) + Math.imul(y + seed * 7919, 0x2c1b_3c6d)) >>> 0) / 0x1_0000_0000;
}

function ease(part: number): number {
  return part * part * (3 - 2 * part);
}

/** Rolling hills from 0 to 1, about one unit wide. */
export function swell(x: number, y: number, seed = 0): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const down = ease(y - row);
  const upper = noise(column, row, seed) * (1 - across) + noise(column + 1, row, seed) * across;
  const lower = noise(column, row + 1, seed) * (1 - across) + noise(column + 1, row + 1, seed) * across;
  return upper * (1 - down) + lower * down;
}

const bayer = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The colour of one pixel in a gradient over a ramp; `level` runs from 0 to 1. */
export function dither(ramp: readonly Colour[], level: number, x: number, y: number): Colour {
  const step = level * (ramp.length - 1) + (at(bayer, (y & 3) * 4 + (x & 3)) + 0.5) / 16;
  return at(ramp, clamp(Math.floor(step), 0, ramp.length - 1));
}
