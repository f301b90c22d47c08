import type { Point, Size } from "../../../../core/maths.ts";
import type { Roster } from "../../../../core/schema.ts";
import { flood, pointOf } from "../geometry.ts";
import { type BuildingKind, buildingRows, isStructure, isWall } from "../kinds.ts";
import { GRASS, isBarrier, type Plot, scanMap, sizeOf } from "../map.ts";
import { noDropOf } from "./drop-zone.ts";
import type { VillagePlan } from "./setup.ts";

export const LIMITS = { width: 64, height: 40, buildings: 120, walls: 1000, traps: 40, guardhouses: 6 };
export const PURSE = { least: 50, most: 3000 };

/** Something that stops a village from being played. */
export interface Fault {
  /** Null if it is nowhere in particular. */
  at: Point | null;
  /** A sentence for the maker, which names the place. */
  message: string;
}

function faultAt({ x, y }: Point, cause: string): Fault {
  return { at: { x, y }, message: `The village has ${cause} at (${x},${y}).` };
}

function excess(plots: Plot[], most: number, what: string, counts: (kind: BuildingKind) => boolean): Fault[] {
  const extra = plots.filter(({ kind }) => counts(kind))[most];
  return extra ? [faultAt(extra, `more than ${most} ${what}: the first too many is`)] : [];
}

/** A tile of each piece of land but the largest. Troops on foot must be able to get everywhere, if only by force. */
function islandsIn(map: readonly string[]): Point[] {
  const board = sizeOf(map);
  const unseen = [...map.join("")].map((letter) => !isBarrier(letter));
  const pieces: { tile: number; size: number }[] = [];
  for (let tile = unseen.indexOf(true); tile >= 0; tile = unseen.indexOf(true, tile)) {
    const piece = { tile, size: 0 };
    flood(board, [tile], (other) => {
      if (!unseen[other]) return false;
      unseen[other] = false;
      piece.size++;
      return true;
    });
    pieces.push(piece);
  }
  pieces.sort((one, other) => other.size - one.size);
  return pieces.slice(1).map(({ tile }) => pointOf(board, tile));
}

function shapeFaults(map: readonly string[]): Fault[] {
  const { width, height } = map.length > 0 ? sizeOf(map) : { width: 0, height: 0 };
  if (width === 0) return [{ at: null, message: "The map is empty." }];
  if (width > LIMITS.width || height > LIMITS.height) {
    return [{ at: null, message: `The map is ${width}x${height}, and the most is ${LIMITS.width}x${LIMITS.height}.` }];
  }
  return map.flatMap(({ length }, y) =>
    length === width ? [] : [faultAt({ x: 0, y }, `a row of ${length} tiles, where the first has ${width},`)],
  );
}

/** All that stops a village from being played; empty if nothing does. */
export function faultsIn({ map, purse }: VillagePlan, sizes: Roster<BuildingKind, Size>): Fault[] {
  const misshapen = shapeFaults(map);
  if (misshapen.length > 0) return misshapen;
  const { plots, flaws } = scanMap(map, sizes);
  const isHall = (kind: BuildingKind): boolean => buildingRows[kind].role === "hall";
  const lacks = (met: boolean, message: string): Fault[] => (met ? [] : [{ at: null, message }]);
  return [
    ...flaws.map(({ at, cause }) => ({ at, message: `The village has ${cause}.` })),
    ...lacks(map.join("").includes(buildingRows.hall.letter), "The village has no town hall."),
    ...plots
      .filter(({ kind }) => isHall(kind))
      .slice(1)
      .map((hall) => faultAt(hall, "a town hall too many")),
    ...excess(plots, LIMITS.buildings, "buildings", isStructure),
    ...excess(plots, LIMITS.walls, "walls", isWall),
    ...excess(plots, LIMITS.traps, "traps", (kind) => buildingRows[kind].role === "trap"),
    ...excess(plots, LIMITS.guardhouses, "guardhouses", (kind) => kind === "guardhouse"),
    ...islandsIn(map).map((place) => faultAt(place, "land that water or cliffs cut off, with no bridge,")),
    ...lacks(noDropOf(map, plots).join("").includes(GRASS), "There is no open ground at the edge to drop troops on."),
    ...lacks(
      Number.isInteger(purse) && purse >= PURSE.least && purse <= PURSE.most,
      `The purse should be a whole number from ${PURSE.least} to ${PURSE.most}.`,
    ),
  ];
}
