// Only operations that IEEE 754 defines to the last bit, so that every engine agrees.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the top left corner. */
export interface Box extends Point, Size {}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function squaredDistance(a: Point, b: Point): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return across * across + down * down;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt(squaredDistance(a, b));
}

export function contains(box: Box, point: Point): boolean {
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y && point.y < box.y + box.height;
}
