import { chance, type Dice } from "../../../../../core/dice.ts";
import { at, range } from "../../../../../core/lists.ts";
import { type Box, clamp } from "../../../../../core/maths.ts";
import { pointOf, tilesOf } from "../../geometry.ts";
import { type BuildingKind, buildingRows } from "../../kinds.ts";
import { GRASS, isBarrier, terrainRows } from "../../map.ts";
import { BOARD, type Depth } from "../setup.ts";
import { COLUMNS, isHeart, type Lot, ROWS } from "./lattice.ts";
import { CLIFF, COUNTRY, KEEP, type Layout, WATER } from "./styles.ts";

export const STREET = terrainRows.street.letter;

/** A village as it is being drawn. */
export interface Draft {
  /** By tile. */
  letters: string[];
  hall: Lot;
  /** The lots that are still empty, within the walls and outside them. */
  inside: Lot[];
  outside: Lot[];
  /** The tiles of the streets within the walls. */
  lanes: number[];
  /** The row of the high street. */
  highStreet: number;
}

/** Puts a letter on those tiles of a box that are bare grass, or one of `over`. */
export function paint({ letters }: Draft, box: Box, letter: string, over = GRASS): void {
  for (const tile of tilesOf(BOARD, box)) if (over.includes(at(letters, tile))) letters[tile] = letter;
}

/** Builds in the middle of a lot's width, and at the top of it. */
export function build({ letters }: Draft, lot: Box, kind: BuildingKind): void {
  const { letter, stats } = buildingRows[kind];
  const { width, height } = stats;
  const box = {
    x: lot.x + Math.floor((lot.width - width) / 2),
    y: lot.y + (height === 1 && lot.height > 1 ? 1 : 0),
    width,
    height,
  };
  for (const tile of tilesOf(BOARD, box)) letters[tile] = letter;
}

/** Along one axis: the lot that a tile lies in, or the two that it lies between. They may be just off the lattice. */
function touching(place: number, spans: [start: number, length: number][]): number[] {
  const next = spans.findIndex(([start, length]) => place < start + length);
  if (next < 0) {
    const [start, length] = at(spans, spans.length - 1);
    return place === start + length ? [spans.length - 1, spans.length] : [spans.length];
  }
  const [start] = at(spans, next);
  return place >= start ? [next] : place === start - 1 ? [next - 1, next] : [-1];
}

function isWard(label: string): boolean {
  return label !== COUNTRY && !isBarrier(label);
}

/** What lies where these wards, country, water and cliffs meet. */
function letterBetween(labels: string[], ramparts: Depth["ramparts"], dice: Dice): string {
  const land = labels.filter((label) => !isBarrier(label));
  const barrier = labels.find(isBarrier);
  if (land.some((label) => label !== land[0])) {
    const strong = ramparts === "all" || (ramparts === "keep" && land.includes(KEEP));
    return buildingRows[strong ? "rampart" : "wall"].letter;
  }
  if (!barrier) return GRASS;
  // Banks and rock faces are ragged in open country, and straight where a town has been built against them.
  if (land[0] === COUNTRY) return chance(dice, 50) ? barrier : GRASS;
  return land.length === 0 || barrier === CLIFF ? barrier : GRASS;
}

/** Lays a street from the hall to the board's edge, over water, as far as any cliff. */
function layHighStreet(draft: Draft, step: -1 | 1, gate: boolean): void {
  const { letters, hall, highStreet } = draft;
  for (let x = step < 0 ? hall.x - 1 : hall.x + hall.width; x >= 0 && x < BOARD.width; x += step) {
    const tile = highStreet * BOARD.width + x;
    if (letters[tile] === CLIFF) return;
    if (letters[tile] === WATER) letters[tile] = terrainRows.bridge.letter;
    else if (letters[tile] === GRASS || gate) letters[tile] = STREET;
  }
}

/** The land, the walls, the streets and the hall. */
export function survey({ lots, wardOf, gate = false }: Layout, { ramparts }: Depth, dice: Dice): Draft {
  const wards = lots.map(wardOf);
  const columns = range(COLUMNS).map((column): [number, number] => [at(lots, column).x, at(lots, column).width]);
  const rows = range(ROWS).map((row): [number, number] => [at(lots, row * COLUMNS).y, at(lots, row * COLUMNS).height]);
  const across = range(BOARD.width).map((x) => touching(x, columns));
  const down = range(BOARD.height).map((y) => touching(y, rows));
  // Water and rock run on off the lattice, and wards end with it.
  const labelAt = (column: number, row: number): string => {
    const [x, y] = [clamp(column, 0, COLUMNS - 1), clamp(row, 0, ROWS - 1)];
    const label = at(wards, y * COLUMNS + x);
    return (x === column && y === row) || isBarrier(label) ? label : COUNTRY;
  };

  const hall = at(lots.filter(isHeart), 0);
  const highStreet = hall.y + hall.height - 1;
  const lanes: number[] = [];
  const letters = range(BOARD.width * BOARD.height).map((tile) => {
    const { x, y } = pointOf(BOARD, tile);
    const labels: string[] = [];
    for (const row of at(down, y)) for (const column of at(across, x)) labels.push(labelAt(column, row));
    const letter = letterBetween(labels, ramparts, dice);
    const onStreet = at(down, y).length > 1 || y === highStreet || x === hall.x - 1 || x === hall.x + hall.width;
    if (letter !== GRASS || !onStreet || !labels.some(isWard)) return letter;
    lanes.push(tile);
    return STREET;
  });

  const inside = lots.filter((lot, index) => isWard(at(wards, index)) && lot !== hall);
  const outside = lots.filter((_, index) => wards[index] === COUNTRY);
  const draft = { letters, hall, inside, outside, lanes, highStreet };
  build(draft, hall, "hall");
  layHighStreet(draft, -1, false);
  layHighStreet(draft, 1, gate);
  return draft;
}
