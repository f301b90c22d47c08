import { range } from "../../../core/lists.ts";
import type { Box, Size } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { grown, pointOf, tileAt, tilesOf, within } from "../rules/geometry.ts";
import { type BuildingKind, buildingRows } from "../rules/kinds.ts";
import { GRASS, type Plot } from "../rules/map.ts";
import type { Tuning } from "../rules/setup.ts";

export function plot(tuning: Tuning, kind: BuildingKind, x: number, y: number): Plot {
  const { width, height } = listed(tuning.buildings, kind);
  return { kind, x, y, width, height };
}

/** Walls all round a footprint, with a yard of `yard` tiles between. */
export function ringRound(board: Size, inner: Box, yard: number): Plot[] {
  return tilesOf(board, grown(inner, yard + 1))
    .map((tile): Plot => ({ kind: "wall", ...tileAt(pointOf(board, tile)) }))
    .filter((wall) => !within(0, wall, grown(inner, yard)));
}

/** The map of a village that is given by coordinates. */
export function drawMap(board: Size, plots: readonly Plot[]): string[] {
  const letters = new Array<string>(board.width * board.height).fill(GRASS);
  for (const { kind, ...box } of plots)
    for (const tile of tilesOf(board, box)) letters[tile] = buildingRows[kind].letter;
  return range(board.height).map((y) => letters.slice(y * board.width, (y + 1) * board.width).join(""));
}
