import { at } from "../../../core/lists.ts";
import type { Box, Size } from "../../../core/maths.ts";
import { Problem } from "../../../core/problem.ts";
import { listed, type Roster } from "../../../core/schema.ts";
import { fits, tilesOf } from "./geometry.ts";
import { type BuildingKind, buildingKinds, buildingRows } from "./kinds.ts";

export const GRASS = ".";

export interface Plot extends Box {
  kind: BuildingKind;
}

export function sizeOf(map: readonly string[]): Size {
  return { width: at(map, 0).length, height: map.length };
}

/** The buildings on a map, in reading order. */
export function readMap(map: readonly string[], sizes: Roster<BuildingKind, Size>): Plot[] {
  const board = sizeOf(map);
  const ragged = map.findIndex((row) => row.length !== board.width);
  if (ragged >= 0) throw new Problem(`has a row ${ragged} that is not ${board.width} tiles wide like the first`);

  const letters = map.join("");
  const taken = new Uint8Array(letters.length);
  const plots: Plot[] = [];
  for (let tile = 0; tile < letters.length; tile++) {
    const letter = letters[tile];
    if (letter === GRASS || taken[tile]) continue;
    const x = tile % board.width;
    const y = (tile - x) / board.width;
    const kind = buildingKinds.find((candidate) => buildingRows[candidate].letter === letter);
    if (!kind) throw new Problem(`has an unknown letter ${JSON.stringify(letter)} at (${x},${y})`);
    const { width, height } = listed(sizes, kind);
    const plot = { kind, x, y, width, height };
    const tiles = tilesOf(board, plot);
    if (!fits(board, plot) || tiles.some((part) => letters[part] !== letter || taken[part])) {
      throw new Problem(`has a ${kind} at (${x},${y}) that is not a block of ${width}x${height}`);
    }
    for (const part of tiles) taken[part] = 1;
    plots.push(plot);
  }
  return plots;
}
