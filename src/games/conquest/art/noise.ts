import { noise } from "../../../pixels/texture.ts";

/** A fixed number from 0 up to 1 for any two whole numbers. */
export function speckle(x: number, y: number, seed = 0): number {
  return noise(x, y + seed * 7919);
}

/** Rolling hills from 0 to 1, about one unit wide. */
export function swell(x: number, y: number, seed: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const down = ease(y - row);
  const upper = speckle(column, row, seed) * (1 - across) + speckle(column + 1, row, seed) * across;
  const lower = speckle(column, row + 1, seed) * (1 - across) + speckle(column + 1, row + 1, seed) * across;
  return upper * (1 - down) + lower * down;
}

function ease(part: number): number {
  return part * part * (3 - 2 * part);
}
