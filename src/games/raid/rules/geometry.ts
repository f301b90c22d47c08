import { type Box, clamp, type Point, type Size } from "../../../core/maths.ts";

/** Every tile within `radius` tiles, in a straight line, of a box. With a radius of 0, the box itself. */
export interface Zone extends Box {
  radius: number;
}

// Distances run between the nearest tiles of two footprints, so neighbours are 1 apart.

/** Along one axis. Hot loops call this with numbers, since reading boxes of many shapes in one place is slow. */
export function gapAlong(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.max(0, start - otherStart - otherLength + 1, otherStart - start - length + 1);
}

function across(a: Box, b: Box): number {
  return gapAlong(a.x, a.width, b.x, b.width);
}

function down(a: Box, b: Box): number {
  return gapAlong(a.y, a.height, b.y, b.height);
}

export function squaredGap(a: Box, b: Box): number {
  const x = across(a, b);
  const y = down(a, b);
  return x * x + y * y;
}

export function manhattanGap(a: Box, b: Box): number {
  return across(a, b) + down(a, b);
}

export function within(radius: number, a: Box, b: Box): boolean {
  return squaredGap(a, b) <= radius * radius;
}

export function covers(zone: Zone, box: Box): boolean {
  return within(zone.radius, zone, box);
}

export function tileAt({ x, y }: Point): Box {
  return { x, y, width: 1, height: 1 };
}

export function footprint({ x, y, width, height }: Box): Box {
  return { x, y, width, height };
}

export function grown(box: Box, margin: number): Box {
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

export function nearestTile(box: Box, to: Point): Point {
  return { x: clamp(to.x, box.x, box.x + box.width - 1), y: clamp(to.y, box.y, box.y + box.height - 1) };
}

export function fits(board: Size, box: Box): boolean {
  return box.x >= 0 && box.y >= 0 && box.x + box.width <= board.width && box.y + box.height <= board.height;
}

/** The numbers, `y * width + x`, of those tiles of a box that lie on the board. */
export function tilesOf(board: Size, box: Box): number[] {
  const tiles: number[] = [];
  const right = Math.min(board.width, box.x + box.width);
  const bottom = Math.min(board.height, box.y + box.height);
  for (let y = Math.max(0, box.y); y < bottom; y++) {
    for (let x = Math.max(0, box.x); x < right; x++) tiles.push(y * board.width + x);
  }
  return tiles;
}

export function pointOf(board: Size, tile: number): Point {
  return { x: tile % board.width, y: Math.floor(tile / board.width) };
}

/** By tile: 1 if it can be reached from one of `starts` in straight steps over tiles that are `open`. */
export function flood(board: Size, starts: readonly number[], open: (tile: number) => boolean): Uint8Array {
  const { width, height } = board;
  const reached = new Uint8Array(width * height);
  const frontier = [...starts];
  for (let tile = frontier.pop(); tile !== undefined; tile = frontier.pop()) {
    if (reached[tile] !== 0 || !open(tile)) continue;
    reached[tile] = 1;
    if (tile % width > 0) frontier.push(tile - 1);
    if (tile % width < width - 1) frontier.push(tile + 1);
    if (tile >= width) frontier.push(tile - width);
    if (tile + width < reached.length) frontier.push(tile + width);
  }
  return reached;
}

/** The tiles along the four sides of a board. */
export function edgeOf({ width, height }: Size): number[] {
  const tiles: number[] = [];
  for (let x = 0; x < width; x++) tiles.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) tiles.push(y * width, y * width + width - 1);
  return tiles;
}
