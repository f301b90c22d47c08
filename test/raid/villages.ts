import fc from "fast-check";
import { copy } from "../../src/core/json.ts";
import { raid } from "../../src/games/raid/game.ts";
import { drawMap, plot, ringRound } from "../../src/games/raid/levels/draw.ts";
import { campaignTuning } from "../../src/games/raid/levels/tuning.ts";
import { within } from "../../src/games/raid/rules/geometry.ts";

const board = { width: 36, height: 24 };
const inland = { x: fc.integer({ min: 6, max: 28 }), y: fc.integer({ min: 5, max: 17 }) };

const site = fc.record({
  ...inland,
  kind: fc.constantFrom(...Object.keys(campaignTuning.buildings).filter((kind) => kind !== "wall")),
  yards: fc.subarray([0, 1, 2]),
});
const fence = fc.record({
  ...inland,
  length: fc.integer({ min: 2, max: 24 }),
  slope: fc.constantFrom([1, 0], [0, 1], [1, 1]),
});

/** Setups of any mode's tuning, with buildings in rings of walls that cross, nest and touch, and fences between. */
export const walledVillages = fc
  .record({
    mode: fc.constantFrom("campaign", "skirmish", "siege"),
    sites: fc.array(site, { minLength: 2, maxLength: 8 }),
    fences: fc.array(fence, { maxLength: 4 }),
  })
  .map(({ mode, sites, fences }) => {
    const setup = copy(raid.setup({ mode, level: 1 }, 1));
    const plots = [];
    const walls = [];
    for (const { kind, x, y, yards } of sites) {
      const building = plot(setup.tuning, kind, x, y);
      if (plots.some((other) => within(0, other, building))) continue;
      plots.push(building);
      walls.push(...yards.flatMap((yard) => ringRound(board, building, yard)));
    }
    for (const { x, y, length, slope } of fences) {
      for (let step = 0; step < length; step++) {
        walls.push(plot(setup.tuning, "wall", x + step * slope[0], y + step * slope[1]));
      }
    }
    const gates = [
      { x: 0, y: 23 },
      { x: 35, y: 0 },
    ];
    Object.assign(setup.villages[0], {
      title: "Somewhere",
      map: drawMap(board, [...walls, ...plots]),
      gates: mode === "siege" ? [] : gates,
      heroStart: mode === "siege" ? null : { x: 0, y: 0 },
      army: { barbarian: 5, archer: 3, balloon: 1, giant: 1, breaker: 2 },
    });
    return setup;
  });
