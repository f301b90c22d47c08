import type { CustomLevel } from "../../../core/game.ts";
import { Problem } from "../../../core/problem.ts";
import { tuning } from "../levels/tuning.ts";
import { centreOf, type Floor, gridOf, lay, WALL } from "../rules/floor.ts";
import type { RescueKinds } from "../rules/index.ts";
import { WATER } from "./moving-ai.ts";
import { regionsOf } from "./regions.ts";

/** Two tiles far apart in the map's largest open region, so that the first search is worth watching. */
function farEnds(floor: Floor): [number, number] {
  let best: Int32Array = new Int32Array();
  for (const region of regionsOf(gridOf(floor))) if (region.length > best.length) best = region;
  const [first, last] = [best[0], best.at(-1)];
  if (first !== undefined && last !== undefined && first !== last) return [first, last];
  throw new Problem("it has no two open tiles side by side, so there is nothing to search.");
}

/** The lab, with a benchmark map as its only room. Nobody in it swims, so water is wall. */
export function chartLevel(floor: Floor, title: string): CustomLevel<RescueKinds> {
  const map = floor.map((row) => row.replaceAll(WATER, WALL));
  farEnds(floor).forEach((tile, index) => {
    const { x, y } = centreOf(floor, tile);
    lay(map, Math.floor(x), Math.floor(y), index === 0 ? "A" : "@");
  });
  const tip = "A* seeks you from the lamp. Move either end, or draw walls.";
  return {
    title,
    goal: tip,
    setup: () => ({
      mode: "lab",
      rooms: [{ title: title.slice(0, 40), theme: "chart", puppy: "", tip, map }],
      bed: false,
      tuning,
    }),
    notices: [],
  };
}
