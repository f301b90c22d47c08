import { type Box, contains, type Point } from "../../../core/maths.ts";
import type { Lean } from "../rules/commands.ts";
import { covers, fits, pointOf, squaredGap, tileAt, tilesOf } from "../rules/geometry.ts";
import type { RaidView } from "../rules/index.ts";
import { isBarrier } from "../rules/map.ts";
import type { HeroView } from "../rules/view.ts";

// biome-ignore format: the four sides, then the corners
const steps = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]] as const;

/**
 * The first step of a hero's walk to a place, or as near as can be walked, and from there into whatever is in the way.
 * Null on arriving, or once the building that stands there is in reach.
 */
export function stepTowards(view: RaidView, hero: HeroView, goal: Point): { x: Lean; y: Lean } | null {
  const standing = view.buildings.filter(({ kind, health }) => health > 0 && kind !== "guard");
  const quarry = standing.find((building) => contains(building, goal));
  if (contains(hero, goal) || (quarry && covers(hero.aim.attack, quarry))) return null;

  const taken = new Set(standing.flatMap((building) => tilesOf(view, building)));
  const ground = view.ground.join("");
  const boxAt = (x: number, y: number): Box => ({ x, y, width: hero.width, height: hero.height });
  const isOpen = (x: number, y: number): boolean =>
    fits(view, boxAt(x, y)) &&
    tilesOf(view, boxAt(x, y)).every((tile) => !taken.has(tile) && !isBarrier(ground.charAt(tile)));

  const straight = { x: Math.sign(goal.x - hero.x) as Lean, y: Math.sign(goal.y - hero.y) as Lean };
  const firstSteps = new Map<number, { x: Lean; y: Lean } | null>([[hero.y * view.width + hero.x, null]]);
  let best = { gap: Infinity, step: straight };
  for (const [tile, first] of firstSteps) {
    const { x, y } = pointOf(view, tile);
    const gap = squaredGap(boxAt(x, y), tileAt(goal));
    if (gap < best.gap) best = { gap, step: first ?? straight };
    if (gap === 0) break;
    for (const [east, south] of steps) {
      const next = tile + east + south * view.width;
      if (firstSteps.has(next) || !isOpen(x + east, y + south) || !isOpen(x + east, y) || !isOpen(x, y + south))
        continue;
      firstSteps.set(next, first ?? { x: east, y: south });
    }
  }
  return best.step;
}
