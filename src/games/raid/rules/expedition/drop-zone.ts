import { at, range } from "../../../../core/lists.ts";
import type { Box } from "../../../../core/maths.ts";
import { edgeOf, flood, grown, tilesOf } from "../geometry.ts";
import { DROP_MARGIN, NO_DROP } from "../ground.ts";
import { buildingRows } from "../kinds.ts";
import { GRASS, isBarrier, type Plot, sizeOf, terrainRows } from "../map.ts";

/**
 * The view's `noDrop` for a village. Troops land only on ground that joins the board's edge and keeps clear of all that
 * is seen to stand, so an open gate or a bridge lets nobody land inside.
 */
export function noDropOf(map: readonly string[], plots: readonly Plot[]): string[] {
  const board = sizeOf(map);
  const open = [...map.join("")].map((letter) => !isBarrier(letter) && letter !== terrainRows.bridge.letter);
  for (const plot of plots) {
    if (!buildingRows[plot.kind].hides) for (const tile of tilesOf(board, grown(plot, DROP_MARGIN))) open[tile] = false;
  }
  const landing = flood(board, edgeOf(board), (tile) => open[tile] === true);
  return range(board.height).map((y) =>
    range(board.width)
      .map((x) => (landing[y * board.width + x] ? GRASS : NO_DROP))
      .join(""),
  );
}

/** Opens a box to drops, or closes it, by giving its tiles a letter. */
export function redraw(noDrop: string[], { x, y, width, height }: Box, letter: string): void {
  for (let row = y; row < y + height; row++) {
    const letters = at(noDrop, row);
    noDrop[row] = letters.slice(0, x) + letter.repeat(width) + letters.slice(x + width);
  }
}
