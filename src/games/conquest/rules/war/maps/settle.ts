import { between, type Dice, pick, shuffled } from "../../../../../core/dice.ts";
import { at, least, range } from "../../../../../core/lists.ts";
import { columnOf, grounds, LAND, rowOf, TILES } from "../../land.ts";
import type { Site } from "../../setup.ts";
import { searchOver } from "../ways.ts";
import { pavingCosts } from "./roads.ts";
import { around, type Sketch, twinOf } from "./terrain.ts";

/** A castle and its number need this many tiles each way to be read at 80x24, and half as many from the edge. */
const ELBOW = 4;

export type Neutral = Pick<Site, "kind" | "population" | "growth" | "cap" | "building" | "level">;

/** What lies near a home: each is a different answer to where the first troops should go. */
const hinterland: readonly ((dice: Dice) => Neutral)[] = [
  (dice) => ({ kind: "standard", population: between(dice, 5, 10), growth: 0.5, cap: 20 }),
  (dice) => ({ kind: "standard", population: between(dice, 14, 22) }),
  (dice) => ({ kind: "standard", population: between(dice, 24, 34) }),
  (dice) => ({ kind: "fast", population: between(dice, 20, 32) }),
  (dice) => ({ kind: "strong", population: between(dice, 22, 34) }),
  (dice) => ({ kind: "standard", population: between(dice, 38, 50), growth: 1.5, cap: 40 }),
];

/** What lies between realms, and is worth a quarrel. */
const marches: readonly ((dice: Dice) => Neutral)[] = [
  (dice) => ({ kind: pick(dice, ["standard", "strong"]), population: between(dice, 44, 58), growth: 1.5, cap: 40 }),
  (dice) => ({ kind: pick(dice, ["standard", "fast"]), population: between(dice, 38, 48), level: 3 }),
  (dice) => ({ kind: "standard", population: between(dice, 14, 22), building: "tower" }),
  (dice) => ({ kind: "strong", population: between(dice, 34, 46), building: "forge" }),
  (dice) => ({ kind: pick(dice, ["fast", "strong"]), population: between(dice, 26, 38) }),
];

/** By the number of sides, the neutrals that each is dealt of either sort. No map has more than 20 cities. */
const HANDS: Readonly<Record<number, { near: number; far: number }>> = {
  2: { near: 5, far: 2 },
  3: { near: 4, far: 1 },
  4: { near: 3, far: 1 },
};

/** For each home, the walk to every tile, in tiles of open ground. */
export function walksFrom(homes: readonly number[], costs: readonly number[]): number[][] {
  const search = searchOver(costs);
  return homes.map((home) => {
    search.begin([home]).finish();
    return range(TILES).map((tile) => search.costTo(tile));
  });
}

function crowds(a: number, b: number): boolean {
  return Math.abs(columnOf(a) - columnOf(b)) < ELBOW && Math.abs(rowOf(a) - rowOf(b)) < ELBOW;
}

function isSite({ tiles, turned }: Sketch, tile: number): boolean {
  const margin = Math.min(columnOf(tile), LAND.columns - 1 - columnOf(tile), rowOf(tile), LAND.rows - 1 - rowOf(tile));
  if (margin < ELBOW / 2 || (turned && crowds(tile, twinOf(tile)))) return false;
  return around(tile, 1).every((near) => !grounds[at(tiles, near)].barrier);
}

export interface Settlement {
  tile: number;
  neutral: Neutral;
}

/**
 * Deals every side the same hand of neutrals, each about as far from its own home. That is what makes a map fair
 * without a mirror. A neutral that some side has no room for is dealt to nobody.
 */
export function settle(sketch: Sketch, taken: readonly number[]): { settlements: Settlement[]; missing: number } {
  const { dice, homes, turned } = sketch;
  const walks = walksFrom(homes, pavingCosts(sketch));
  const { near, far } = HANDS[homes.length] ?? { near: 0, far: 0 };
  const settlements: Settlement[] = [];
  let free = range(TILES).filter((tile) => taken.every((city) => !crowds(tile, city)) && isSite(sketch, tile));
  /** For each home and tile, how much nearer that home is than any other. */
  const leads = walks.map((own) => {
    const others = walks.filter((other) => other !== own);
    return own.map((walk, tile) => others.reduce((best, other) => Math.min(best, at(other, tile)), Infinity) - walk);
  });

  const deal = (neutral: Neutral, misfit: (walk: number, lead: number) => number): void => {
    let left = free;
    const tiles: number[] = [];
    for (const home of shuffled(dice, range(turned ? homes.length / 2 : homes.length))) {
      const [walk, lead] = [at(walks, home), at(leads, home)];
      const tile = least(left, (each) =>
        at(lead, each) < 0 ? Infinity : misfit(at(walk, each), at(lead, each)) + dice.roll(100) / 60,
      );
      if (tile === undefined) return;
      tiles.push(...(turned ? [tile, twinOf(tile)] : [tile]));
      left = left.filter((each) => !crowds(each, tile) && !(turned && crowds(each, twinOf(tile))));
    }
    free = left;
    settlements.push(...tiles.map((tile) => ({ tile, neutral })));
  };

  for (const draw of shuffled(dice, marches).slice(0, far)) {
    deal(draw(dice), (walk, lead) => Math.abs(lead - 6) / 2 + Math.abs(walk - 15) / 6);
  }
  for (const [round, draw] of shuffled(dice, hinterland).slice(0, near).entries()) {
    deal(draw(dice), (walk, lead) => Math.abs(walk - 5.5 - 2 * round) + Math.max(0, 6 - lead));
  }
  return { settlements, missing: near + far - settlements.length / homes.length };
}
