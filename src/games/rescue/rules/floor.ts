import { BLOCKED, type Grid, GridSearch } from "../../../core/grid-search.ts";
import { at, least } from "../../../core/lists.ts";
import { clamp, type Point, squaredDistance } from "../../../core/maths.ts";

/** A room's tiles, a string a row. Places are in tiles from its top left corner, so a tile's centre ends in .5. */
export type Floor = string[];

export const OPEN = ".";
export const WALL = "#";
export const FURNISHED = "+";

/** Half the side of the square that anyone or anything stands on. Exact in binary, so flush means flush. */
export const HALF = 0.375;

export function widthOf(floor: Floor): number {
  return at(floor, 0).length;
}

export function isOpen(floor: Floor, column: number, row: number): boolean {
  return floor[row]?.[column] === OPEN;
}

export function lay(floor: Floor, column: number, row: number, tiles: string): void {
  const old = at(floor, row);
  // Joined, since a string made by `+` is kept in pieces, and is slower to read.
  floor[row] = [old.slice(0, column), tiles, old.slice(column + tiles.length)].join("");
}

export function tileAt(floor: Floor, place: Point): number {
  return Math.floor(place.y) * widthOf(floor) + Math.floor(place.x);
}

export function centreOf(floor: Floor, tile: number): Point {
  const width = widthOf(floor);
  return { x: (tile % width) + 0.5, y: Math.floor(tile / width) + 0.5 };
}

const OPEN_CODE = OPEN.charCodeAt(0);
const FURNISHED_CODE = FURNISHED.charCodeAt(0);

function spans(row: string | undefined, left: number, right: number): boolean {
  return row !== undefined && row.charCodeAt(left) === OPEN_CODE && row.charCodeAt(right) === OPEN_CODE;
}

export function fits(floor: Floor, x: number, y: number): boolean {
  const left = Math.floor(x - HALF);
  const right = Math.ceil(x + HALF) - 1;
  return spans(floor[Math.floor(y - HALF)], left, right) && spans(floor[Math.ceil(y + HALF) - 1], left, right);
}

function flush(from: number, step: number): number {
  return step > 0 ? Math.ceil(from + HALF) - HALF : Math.floor(from - HALF) + HALF;
}

/** Moves by less than a tile, as far as the floor allows. False if something was in the way. */
export function shift(floor: Floor, body: Point, dx: number, dy: number): boolean {
  // Bodies of many shapes come here, which makes each read or write of one slow.
  let { x, y } = body;
  const clearAcross = dx === 0 || fits(floor, x + dx, y);
  x = clearAcross ? x + dx : flush(x, dx);
  const clearDown = dy === 0 || fits(floor, x, y + dy);
  y = clearDown ? y + dy : flush(y, dy);
  if (dx !== 0) body.x = x;
  if (dy !== 0) body.y = y;
  return clearAcross && clearDown;
}

/** The sideways step towards whichever of the body's two lanes is open ahead; 0 before a flat wall. */
function sidestep(place: number, pace: number, openAhead: (lane: number) => boolean): number {
  const lane = [Math.floor(place - HALF), Math.ceil(place + HALF) - 1].find(openAhead);
  return lane === undefined ? 0 : clamp(lane + 0.5 - place, -pace, pace);
}

/** Like `shift`, but a body that catches a corner slides round it. */
export function walk(floor: Floor, body: Point, dx: number, dy: number): void {
  if (shift(floor, body, dx, dy)) return;
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  if (across > down) {
    const column = Math.floor(body.x) + Math.sign(dx);
    const step = sidestep(body.y, across, (row) => isOpen(floor, column, row));
    if (!fits(floor, body.x + dx, body.y)) shift(floor, body, 0, step);
  } else if (down > across) {
    const row = Math.floor(body.y) + Math.sign(dy);
    const step = sidestep(body.x, down, (column) => isOpen(floor, column, row));
    if (!fits(floor, body.x, body.y + dy)) shift(floor, body, step, 0);
  }
}

/** `distance` for hot loops, which read their own bodies' places far faster than a shared function can. */
export function lengthOf(across: number, down: number): number {
  return Math.sqrt(across * across + down * down);
}

/** Whether a body could go straight from one place to the other. */
export function isClear(floor: Floor, from: Point, to: Point): boolean {
  const { x, y } = from;
  const across = to.x - x;
  const down = to.y - y;
  const steps = Math.ceil(lengthOf(across, down) * 3);
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    if (!fits(floor, x + across * share, y + down * share)) return false;
  }
  return true;
}

/** The centres of all open tiles that are not doorways. */
export function openPlaces(floor: Floor): Point[] {
  const places: Point[] = [];
  for (let row = 1; row < floor.length - 1; row++) {
    for (let column = 1; column < widthOf(floor) - 1; column++) {
      if (isOpen(floor, column, row)) places.push({ x: column + 0.5, y: row + 0.5 });
    }
  }
  return places;
}

/** Every room has somewhere to stand: its doorstep or the hero's mark. */
export function nearestOpen(floor: Floor, place: Point): Point {
  return least(openPlaces(floor), (open) => squaredDistance(open, place)) as Point;
}

export function gridOf(floor: Floor, furnitureCost = BLOCKED): Grid {
  const width = widthOf(floor);
  const costs = new Uint8Array(width * floor.length);
  let tile = 0;
  for (const row of floor) {
    for (let column = 0; column < width; column++) {
      const code = row.charCodeAt(column);
      costs[tile++] = code === OPEN_CODE ? 1 : code === FURNISHED_CODE ? furnitureCost : BLOCKED;
    }
  }
  return { width, height: floor.length, costs, diagonals: true };
}

/** The centre of the next tile on the A* path between two places; null if there is no way, or no way left to go. */
export function nextStop(floor: Floor, from: Point, to: Point, furnitureCost = BLOCKED): Point | null {
  const goal = tileAt(floor, to);
  const search = new GridSearch(gridOf(floor, furnitureCost)).begin([tileAt(floor, from)], goal).finish();
  const next = search.pathTo(goal)[1];
  return next === undefined ? null : centreOf(floor, next);
}
