import { clamp, type Point } from "../../../core/maths.ts";

// Land is a grid of square tiles, numbered row by row. In a terminal of 80x24, a tile is two cells side by side.

export const TILE = 25;
export const LAND = { columns: 40, rows: 20 } as const;
export const TILES = LAND.columns * LAND.rows;

/** `letter` stands for it in the rows of a level or a view. A `barrier` cannot be walked on. */
// biome-ignore format: a table
export const grounds = {
  open: { letter: ".", barrier: false, title: "Open ground", about: "Troops cross it at their usual pace." },
  road: { letter: "=", barrier: false, title: "Road", about: "The quickest way." },
  woods: { letter: "T", barrier: false, title: "Woods", about: "Slow, but no city or tower can shoot into them." },
  river: { letter: "~", barrier: true, title: "River", about: "Crossed at bridges, or on winter's ice until it thaws." },
  sea: { letter: "W", barrier: true, title: "Deep water", about: "Crossed only at bridges. It never freezes." },
  mountain: { letter: "^", barrier: true, title: "Mountains", about: "Crossed only at passes." },
  bridge: { letter: "#", barrier: false, title: "Bridge", about: "A road over water, and a good place for a tower." },
  pass: { letter: ":", barrier: false, title: "Pass", about: "A slow way through mountains, with no cover." },
} as const;

export type Ground = keyof typeof grounds;
export const groundNames = Object.keys(grounds) as readonly Ground[];

export function groundOf(letter: string): Ground | undefined {
  return groundNames.find((name) => grounds[name].letter === letter);
}

export function openLand(): string[] {
  return new Array(LAND.rows).fill(grounds.open.letter.repeat(LAND.columns));
}

export function columnOf(tile: number): number {
  return tile % LAND.columns;
}

export function rowOf(tile: number): number {
  return Math.floor(tile / LAND.columns);
}

/** The tile under a place. A place off the field counts as on its edge. */
export function tileAt(x: number, y: number): number {
  const column = clamp(Math.floor(x / TILE), 0, LAND.columns - 1);
  return clamp(Math.floor(y / TILE), 0, LAND.rows - 1) * LAND.columns + column;
}

export function centreOf(tile: number): Point {
  return { x: (columnOf(tile) + 0.5) * TILE, y: (rowOf(tile) + 0.5) * TILE };
}

export function groundAt(land: readonly string[], { x, y }: Point): Ground {
  const tile = tileAt(x, y);
  return groundOf(land[rowOf(tile)]?.charAt(columnOf(tile)) ?? "") ?? "open";
}
