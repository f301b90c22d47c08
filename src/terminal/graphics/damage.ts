import type { Box, Size } from "../../core/maths.ts";
import type { Palette } from "../../stage/palette.ts";

/** An indexed picture. */
export interface Bitmap extends Size {
  pixels: Uint8Array;
  palette: Palette;
}

/** What a terminal has yet to be shown of the playfield. */
export interface Damage {
  columns: number;
  rows: number;
  /** A cell's size in the terminal's pixels. */
  cell: Size;
  /** A byte for each cell of the screen: whether the picture shows in it, and whether it differs from the last frame. */
  open: Uint8Array;
  changed: Uint8Array;
  /** The picture behind some cells, in the terminal's pixels. Index 0 is where text covers it. */
  cut(cells: Box): Bitmap;
}

/** A picture begins at the cursor. */
export function cursorTo({ x, y }: Box): string {
  return `\x1b[${y + 1};${x + 1}H`;
}
