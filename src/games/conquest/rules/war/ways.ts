import { BLOCKED, GridSearch, NOWHERE } from "../../../../core/grid-search.ts";
import { columnOf, type Ground, groundNames, grounds, LAND, rowOf, TILE, TILES } from "../land.ts";

// A way leads to one tile from all the others. It is a string with a character for each tile, which names the tile to
// walk straight to next. A string, because state is copied and hashed, and 800 numbers a city would make that slow.

/** Keeps the characters clear of those that JSON has to escape. */
const FIRST_CODE = 96;
/** Tiles. A longer straight stretch would look no better, and take longer to check. */
const LONGEST_STRETCH = 6;

/** For each tile, the time that it takes to cross, where open ground is 1. */
export function costsOf(letters: string, pace: Record<Ground, number>, frozen: boolean): number[] {
  const byLetter: Record<string, number> = {};
  for (const name of groundNames) {
    const isOpen = !grounds[name].barrier || (frozen && name === "river");
    byLetter[grounds[name].letter] = isOpen ? 1 / pace[name] : BLOCKED;
  }
  return [...letters].map((letter) => byLetter[letter] ?? 1);
}

export function searchOver(costs: readonly number[]): GridSearch {
  return new GridSearch({ width: LAND.columns, height: LAND.rows, costs, diagonals: true });
}

/** The next tile to make for. It is the same tile at the end of the way, and wherever the way does not reach. */
export function nextOn(way: string, tile: number): number {
  return way.charCodeAt(tile) - FIRST_CODE;
}

/** The straight walk between two tiles' centres, as a length of open ground. */
function stretch(costs: readonly number[], from: number, to: number): number {
  const column = columnOf(from);
  const row = rowOf(from);
  const across = columnOf(to) - column;
  const down = rowOf(to) - row;
  const samples = 2 * Math.max(Math.abs(across), Math.abs(down));
  let total = 0;
  for (let sample = 0.5; sample < samples; sample++) {
    const x = Math.floor(column + 0.5 + (across * sample) / samples);
    const y = Math.floor(row + 0.5 + (down * sample) / samples);
    total += costs[y * LAND.columns + x] as number;
  }
  return (TILE * Math.sqrt(across * across + down * down) * total) / samples;
}

/** The whole box between the tiles has to be passable, since troops walk beside the line as well as on it. */
function isClear(costs: readonly number[], from: number, to: number): boolean {
  const left = Math.min(columnOf(from), columnOf(to));
  const right = Math.max(columnOf(from), columnOf(to));
  const top = Math.min(rowOf(from), rowOf(to));
  const bottom = Math.max(rowOf(from), rowOf(to));
  if (right - left > LONGEST_STRETCH || bottom - top > LONGEST_STRETCH) return false;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) if (costs[row * LAND.columns + column] === BLOCKED) return false;
  }
  return true;
}

/** Floods the land from the goal. Each tile then skips the corner ahead of it, if that is no slower. */
export function wayTo(costs: readonly number[], goal: number): string {
  const search = searchOver(costs).begin([goal]);
  const codes: number[] = [];
  for (let tile = 0; tile < TILES; tile++) codes.push(FIRST_CODE + tile);
  const stretches = new Float64Array(TILES);
  for (let tile = search.step(); tile !== NOWHERE; tile = search.step()) {
    const parent = search.parentOf(tile);
    if (parent === NOWHERE) continue;
    const beyond = (codes[parent] as number) - FIRST_CODE;
    const step = stretch(costs, tile, parent);
    const shortcut = beyond !== parent && isClear(costs, tile, beyond) ? stretch(costs, tile, beyond) : Infinity;
    const skips = shortcut <= step + (stretches[parent] as number) + 1e-6;
    codes[tile] = FIRST_CODE + (skips ? beyond : parent);
    stretches[tile] = skips ? shortcut : step;
  }
  return String.fromCharCode(...codes);
}

/** The tiles at which a walk from this one turns, itself and the last included. */
export function turnsOn(way: string, from: number): number[] {
  const turns = [from];
  for (let tile = from; nextOn(way, tile) !== tile; tile = nextOn(way, tile)) turns.push(nextOn(way, tile));
  return turns;
}

/** The walk from a tile to the end of the way, as a length of open ground. */
export function lengthOn(way: string, costs: readonly number[], from: number): number {
  let length = 0;
  for (let tile = from; nextOn(way, tile) !== tile; tile = nextOn(way, tile)) {
    length += stretch(costs, tile, nextOn(way, tile));
  }
  return length;
}
