import { range } from "../../../../../core/lists.ts";
import type { Box, Point } from "../../../../../core/maths.ts";

// A village is planned on a lattice of lots, with a line of single tiles between them that carries a street or a wall.
// The hall's column and row are broader than the rest. The lattice fills the board exactly.

export const COLUMNS = 11;
export const ROWS = 5;
const LOT = 2;
const HALL = { width: 4, height: 3 };
const ORIGIN = { x: 1, y: 2 };

export interface Lot extends Box {
  column: number;
  row: number;
  /** In lots from the hall. */
  across: number;
  down: number;
}

/** The lots in reading order. `heart` is the hall's column and row. */
export function lotsRound(heart: Point): Lot[] {
  return range(COLUMNS * ROWS).map((index) => {
    const column = index % COLUMNS;
    const row = (index - column) / COLUMNS;
    const [across, down] = [column - heart.x, row - heart.y];
    return {
      x: ORIGIN.x + column * (LOT + 1) + (across > 0 ? HALL.width - LOT : 0),
      y: ORIGIN.y + row * (LOT + 1) + (down > 0 ? HALL.height - LOT : 0),
      width: across === 0 ? HALL.width : LOT,
      height: down === 0 ? HALL.height : LOT,
      column,
      row,
      across,
      down,
    };
  });
}

export function isHeart({ across, down }: Lot): boolean {
  return across === 0 && down === 0;
}

/** The `count` lots that measure least, and any that tie with them, so that a shape keeps its symmetry. */
export function nearest(lots: readonly Lot[], count: number, measure: (lot: Lot) => number): Lot[] {
  const sizes = lots.map(measure).filter(Number.isFinite);
  const limit = sizes.sort((one, other) => one - other)[Math.min(count, sizes.length) - 1] ?? -1;
  return lots.filter((lot) => measure(lot) <= limit);
}
