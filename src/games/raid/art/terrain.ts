import { at, range } from "../../../core/lists.ts";
import { type Box, clamp } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { pointOf, squaredGap, tilesOf } from "../rules/geometry.ts";
import { GRASS } from "../rules/map.ts";
import type { RaidLooks } from "./looks.ts";

// The lie of the land, in tiles, which both front ends paint. All of it is flat, since all of it can be walked on.

export type Land = RaidLooks["land"];

export interface Field extends Box {
  crop: "wheat" | "cabbages" | "flax";
}

const LANE_HALF_WIDTH = 0.6;
/** Each parcel of the board has room for one field. */
const PARCEL = { width: 10, height: 7 };
/** Fields keep this far from buildings, which leaves room for the walls round them. */
const COMMON = 4;

export function gapTo(box: Box, x: number, y: number): number {
  const across = Math.max(0, box.x - x, x - box.x - box.width);
  const down = Math.max(0, box.y - y, y - box.y - box.height);
  return Math.sqrt(across * across + down * down);
}

/** Lanes run from each gate, or else from the west and the east, towards the town hall. */
function gapToLane({ gates, plots, width, height }: Land, x: number, y: number): number {
  const hall = at(plots, 0);
  const end = { x: hall.x + hall.width / 2, y: hall.y + hall.height };
  const starts = gates.length > 0 ? gates : [-9, width + 9].map((edge) => ({ x: edge, y: height / 2 + 1 }));
  let nearest = Infinity;
  for (const start of starts) {
    const [across, down] = [end.x - start.x - 0.5, end.y - start.y - 0.5];
    // A lane is straight, but the land is bent, and more so away from the lane's start.
    const bend = Math.min(1, Math.abs(x - start.x) / 8) * Math.sin((x - end.x) / 3.1);
    const [east, south] = [x - start.x - 0.5, y + bend - start.y - 0.5];
    const along = clamp((east * across + south * down) / (across * across + down * down || 1), 0, 1);
    nearest = Math.min(nearest, Math.hypot(east - along * across, south - along * down));
  }
  return nearest - LANE_HALF_WIDTH;
}

/** How far a place is, in tiles, from trodden earth: a yard or a lane. Below 0 it is on it. */
export function gapToEarth(land: Land, x: number, y: number): number {
  // While the no-drop zone is shown, all that takes drops is grass: bare earth would pass for the zone.
  if (land.noDrop[Math.floor(y)]?.[Math.floor(x)] === GRASS) return 1;
  let gap = gapToLane(land, x, y);
  for (const plot of land.plots) gap = Math.min(gap, gapTo(plot, x, y) - 0.2 - plot.width / 6);
  return gap;
}

/** A field thins out towards a ragged edge, since anything with corners passes for a building. */
export function isSown({ x: left, y: top, width, height }: Field, x: number, y: number): boolean {
  const outwards = Math.hypot((2 * (x - left)) / width - 1, (2 * (y - top)) / height - 1);
  return outwards < 0.7 + 0.5 * noise(Math.floor(2 * x), Math.floor(2 * y));
}

function fieldIn(column: number, row: number): Field {
  const roll = (sides: number, turn: number): number => Math.floor(sides * noise(column + 100 * turn, row));
  const [width, height] = [4 + roll(4, 1), 3 + roll(2, 2)];
  const x = column * PARCEL.width + 1 + roll(PARCEL.width - width - 1, 3);
  const y = row * PARCEL.height + 1 + roll(PARCEL.height - height - 1, 4);
  return { x, y, width, height, crop: at(["wheat", "cabbages", "wheat", "flax"] as const, roll(4, 5)) };
}

/** Farmland, on most of the parcels that have no lane or building near. A siege leaves its open ground bare for drops. */
export function fieldsOf(land: Land): Field[] {
  if (land.gates.length === 0) return [];
  const isClear = (field: Field): boolean =>
    land.gates.every(({ x, y }) => gapTo(field, x, y) > COMMON) &&
    land.plots.every((plot) => squaredGap(plot, field) > (plot.width > 1 ? COMMON : 2) ** 2) &&
    tilesOf(land, field).every((tile) => {
      const { x, y } = pointOf(land, tile);
      return gapToLane(land, x + 0.5, y + 0.5) > 1;
    });
  return range(Math.floor(land.height / PARCEL.height))
    .flatMap((row) => range(Math.floor(land.width / PARCEL.width)).map((column) => fieldIn(column, row)))
    .filter((field) => noise(field.x, field.y) < 0.7 && isClear(field));
}
