import fc from "fast-check";
import { expect, test } from "vitest";
import { GridSearch, NOWHERE } from "../../src/core/grid-search.ts";
import { range } from "../../src/core/lists.ts";

test("a search that is begun again, from wherever it had got to, is as a new one", () => {
  const [width, height] = [5, 4];
  const tiles = range(width * height);
  const tile = fc.constantFrom(...tiles);
  const costs = fc.array(fc.constantFrom(0, 1, 1, 1, 1, 3), { minLength: tiles.length, maxLength: tiles.length });
  const query = fc.tuple(fc.array(tile, { maxLength: 30 }), fc.oneof(tile, fc.constant(NOWHERE)), fc.nat(25));
  fc.assert(
    fc.property(costs, fc.boolean(), fc.array(query), (costs, diagonals, queries) => {
      const grid = { width, height, costs, diagonals };
      const reused = new GridSearch(grid);
      for (const [sources, goal, steps] of queries) {
        const trace = (search) => [
          range(steps).map(() => search.step()),
          tiles.map((each) => [search.status(each), search.costTo(each), search.parentOf(each)]),
        ];
        expect(trace(reused.begin(sources, goal))).toEqual(trace(new GridSearch(grid).begin(sources, goal)));
      }
    }),
  );
});
