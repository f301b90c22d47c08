import type { CustomLevel } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { Problem } from "../../../core/problem.ts";
import { tuning } from "../levels/tuning.ts";
import { centreOf, type Floor, gridOf, lay, widthOf } from "../rules/floor.ts";
import type { RescueKinds } from "../rules/index.ts";

/** Two tiles far apart in the map's largest open region, so that the first search is worth watching. */
function farEnds(floor: Floor): [number, number] {
  const unseen = Uint8Array.from(gridOf(floor).costs);
  let best = { size: 0, first: 0, last: 0 };
  for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
    const region = spread(unseen, widthOf(floor), first);
    if (region.length > best.size) best = { size: region.length, first, last: at(region, region.length - 1) };
  }
  if (best.size < 2) throw new Problem("it has no two open tiles side by side, so there is nothing to search.");
  return [best.first, best.last];
}

/** Crosses off the region round a tile, and lists it from near to far. */
function spread(unseen: Uint8Array, width: number, first: number): number[] {
  const region = [first];
  unseen[first] = 0;
  for (const tile of region) {
    const column = tile % width;
    for (const next of [tile - width, tile + width, column > 0 ? tile - 1 : -1, column < width - 1 ? tile + 1 : -1]) {
      if (unseen[next] !== 1) continue;
      unseen[next] = 0;
      region.push(next);
    }
  }
  return region;
}

/** The lab, with a benchmark map as its only room. */
export function chartLevel(floor: Floor, title: string): CustomLevel<RescueKinds> {
  const map = floor.slice();
  farEnds(floor).forEach((tile, index) => {
    const { x, y } = centreOf(floor, tile);
    lay(map, Math.floor(x), Math.floor(y), index === 0 ? "A" : "@");
  });
  const tip = "A* seeks you from the lamp. Move either end, or draw walls.";
  return {
    title,
    setup: () => ({
      mode: "lab",
      rooms: [{ title: title.slice(0, 40), theme: "chart", puppy: "", tip, map }],
      bed: false,
      tuning,
    }),
    notices: [],
  };
}
