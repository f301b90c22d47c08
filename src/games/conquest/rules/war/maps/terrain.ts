import { between, type Dice } from "../../../../../core/dice.ts";
import { at, least, range } from "../../../../../core/lists.ts";
import { type Point, squaredDistance } from "../../../../../core/maths.ts";
import { centreOf, columnOf, type Ground, LAND, rowOf, TILE, TILES } from "../../land.ts";
import type { MapKind } from "../rows.ts";

/** A map in the making. A `turned` one is the same after half a turn. */
export interface Sketch {
  dice: Dice;
  turned: boolean;
  homes: number[];
  tiles: Ground[];
}

/** Each share is a part of the map, from 0 to 1. */
interface Recipe {
  /** What runs between the regions. Each home has a region, and `regions` more lie among them. */
  border?: Ground;
  regions: number;
  /** What wears away the map's edge. */
  rim?: Ground;
  woods: number;
  patches?: [ground: Ground, share: number];
  /** The chance, in percent, of each road that is not needed to join the cities up. */
  roads: number;
}

export const recipes: Readonly<Record<MapKind, Recipe>> = {
  river: { border: "river", regions: 0, woods: 0.14, roads: 60 },
  islands: { border: "sea", regions: 2, rim: "sea", woods: 0.08, roads: 70 },
  highland: { border: "mountain", regions: 2, rim: "mountain", woods: 0.12, roads: 55 },
  crossroads: { regions: 0, woods: 0.55, patches: ["river", 0.03], roads: 100 },
  open: { regions: 0, woods: 0.12, patches: ["sea", 0.05], roads: 0 },
};

/** Tiles by which a border may stray from the straight. */
const MEANDER = 2.6;

export function twinOf(tile: number): number {
  return TILES - 1 - tile;
}

/** The tiles within `reach` of one, across and down, itself included. */
export function around(tile: number, reach: number): number[] {
  const tiles: number[] = [];
  for (let row = Math.max(0, rowOf(tile) - reach); row <= Math.min(LAND.rows - 1, rowOf(tile) + reach); row++) {
    const last = Math.min(LAND.columns - 1, columnOf(tile) + reach);
    for (let column = Math.max(0, columnOf(tile) - reach); column <= last; column++)
      tiles.push(row * LAND.columns + column);
  }
  return tiles;
}

/** Rolling heights from -1 to 1, with hills about `size` tiles across. A twin's is `parity` times its own. */
function swell({ dice, turned }: Sketch, size: number, parity: 1 | -1): number[] {
  const across = Math.ceil(LAND.columns / size) + 1;
  const posts = range(across * (Math.ceil(LAND.rows / size) + 1)).map(() => dice.roll(201) / 100 - 1);
  const heights = range(TILES).map((tile) => {
    const x = columnOf(tile) / size;
    const y = rowOf(tile) / size;
    const post = Math.floor(y) * across + Math.floor(x);
    const along = (left: number): number => at(posts, left) + (at(posts, left + 1) - at(posts, left)) * (x % 1);
    return along(post) + (along(post + across) - along(post)) * (y % 1);
  });
  return turned ? heights.map((height, tile) => (height + parity * at(heights, twinOf(tile))) * Math.SQRT1_2) : heights;
}

function scatter(sketch: Sketch, ground: Ground, share: number): void {
  const heights = swell(sketch, 4, 1);
  const line = at(Float64Array.from(heights).sort(), Math.floor(share * TILES));
  for (let tile = 0; tile < TILES; tile++) if (at(heights, tile) < line) sketch.tiles[tile] = ground;
}

/** The middles of the regions: the homes, and then places as far as can be found from all before. */
function heartlands({ dice, turned, homes }: Sketch, more: number): Point[] {
  const hearts = [...homes];
  while (hearts.length < homes.length + more) {
    const tries = range(8).map(
      () => between(dice, 3, LAND.rows - 4) * LAND.columns + between(dice, 4, LAND.columns - 5),
    );
    const room = (tile: number): number => {
      const others = turned ? [...hearts, twinOf(tile)] : hearts;
      return Math.min(...others.map((other) => squaredDistance(centreOf(tile), centreOf(other))));
    };
    const heart = least(tries, (tile) => -room(tile)) ?? 0;
    hearts.push(...(turned ? [heart, twinOf(heart)] : [heart]));
  }
  return hearts.map(centreOf);
}

/** Draws a band two tiles wide wherever two regions meet. */
function divide(sketch: Sketch, ground: Ground, more: number): void {
  const hearts = heartlands(sketch, more);
  const [across, down] = [swell(sketch, 6, -1), swell(sketch, 6, -1)];
  const regions = range(TILES).map((tile) => {
    const { x, y } = centreOf(tile);
    const place = { x: x + at(across, tile) * MEANDER * TILE * 1.5, y: y + at(down, tile) * MEANDER * TILE };
    return least(hearts, (heart) => squaredDistance(heart, place));
  });
  for (let tile = 0; tile < TILES; tile++) {
    for (const next of [columnOf(tile) + 1 < LAND.columns ? tile + 1 : tile, tile + LAND.columns]) {
      if (next >= TILES || regions[next] === regions[tile]) continue;
      sketch.tiles[tile] = ground;
      sketch.tiles[next] = ground;
    }
  }
}

function wearRim(sketch: Sketch, ground: Ground): void {
  for (const [tile, height] of swell(sketch, 4, 1).entries()) {
    const sideways = Math.min(columnOf(tile), LAND.columns - 1 - columnOf(tile));
    const upright = Math.min(rowOf(tile), LAND.rows - 1 - rowOf(tile));
    const isCorner = sideways + upright < 3 + height;
    if (isCorner || Math.min(sideways * 0.7, upright) < 0.7 + height) sketch.tiles[tile] = ground;
  }
}

export function shapeLand(sketch: Sketch, { border, regions, rim, woods, patches }: Recipe): void {
  scatter(sketch, "woods", woods);
  if (patches) scatter(sketch, ...patches);
  if (rim) wearRim(sketch, rim);
  if (border) divide(sketch, border, regions);
}
