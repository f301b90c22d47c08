import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SeededDice } from "../../src/core/dice.ts";
import { BLOCKED, GridSearch } from "../../src/core/grid-search.ts";
import { hashData } from "../../src/core/hash.ts";
import { copy, parseJson } from "../../src/core/json.ts";
import { Ledger } from "../../src/core/ledger.ts";

describe("the hash", () => {
  test("is the same for data that has been through JSON", () => {
    fc.assert(fc.property(fc.jsonValue(), (data) => hashData(data) === hashData(copy(data))));
  });

  test("passes over a field named unhashed", () => {
    expect(hashData([{ x: 1, unhashed: { from: 2 } }])).toBe(hashData([{ x: 1 }]));
  });

  test("ignores the order of fields, but not which field has which value", () => {
    expect(hashData({ x: 1, y: 2 })).toBe(hashData({ y: 2, x: 1 }));
    expect(hashData({ x: 1, y: 2 })).not.toBe(hashData({ x: 2, y: 1 }));
    const maps = Array.from({ length: 1000 }, (_, wall) =>
      Array.from({ length: 1000 }, (_, tile) => Number(tile === wall)),
    );
    expect(new Set(maps.map(hashData)).size).toBe(maps.length);
  });

  test("notices the last bit of a number", () => {
    expect(hashData(0.1 + 0.2)).not.toBe(hashData(0.3));
  });

  test("refuses a number that JSON would lose", () => {
    expect(() => hashData({ far: Infinity })).toThrow("plain JSON");
  });
});

test("dice land evenly on every side, and on no other", () => {
  const dice = new SeededDice(0);
  const counts = [0, 0, 0, 0, 0, 0];
  for (let roll = 0; roll < 60_000; roll++) counts[dice.roll(6)]++;
  expect(counts.map((count) => Math.round(count / 1000))).toEqual([10, 10, 10, 10, 10, 10]);
});

test.each([
  ["", "it is empty"],
  ['{"a": [1, 2', "cut short"],
  ['{"a": "unfinis', "cut short"],
  ['{\n"a": 1\n"b": 2}', "at line 3"],
  ['{\n"first": 100000,\n"second": NaN,\n"third": 3000000}', "at line 3 (Unexpected token 'N')"],
  ["[".repeat(17), "nests more than 16"],
])("JSON such as %j is refused with its cause", (text, cause) => {
  expect(() => parseJson(text)).toThrow(cause);
});

describe("the grid search", () => {
  const [width, height] = [7, 6];
  const tile = fc.integer({ min: 0, max: width * height - 1 });
  const costs = fc.array(fc.constantFrom(1, 1, 1, 1, 5, BLOCKED), {
    minLength: width * height,
    maxLength: width * height,
  });

  /** The cost of every tile by relaxing each step until nothing improves. */
  function slowCosts(grid, source) {
    const best = grid.costs.map((_, index) => (index === source ? 0 : Infinity));
    for (let round = 0; round < best.length; round++) {
      for (const from of best.keys()) {
        for (const to of best.keys()) {
          const [across, down] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
          if (Math.max(Math.abs(across), Math.abs(down)) !== 1 || grid.costs[to] === BLOCKED) continue;
          const slants = across !== 0 && down !== 0;
          if (slants && !(grid.diagonals && grid.costs[from + across] === 1 && grid.costs[from + down * width] === 1))
            continue;
          best[to] = Math.min(best[to], best[from] + grid.costs[to] * (slants ? Math.SQRT2 : 1));
        }
      }
    }
    return best;
  }

  test("finds the cheapest way, with a goal and as a flood", () => {
    const property = fc.property(costs, fc.boolean(), tile, tile, (costs, diagonals, from, to) => {
      const grid = { width, height, costs, diagonals };
      const expected = slowCosts(grid, from)[to];
      for (const goal of [to, undefined]) {
        const search = new GridSearch(grid).begin([from], goal).finish();
        expect(search.costTo(to)).toBeCloseTo(expected);
        expect([search.pathTo(to).at(0), search.pathTo(to).at(-1)]).toEqual(
          expected < Infinity ? [from, to] : [undefined, undefined],
        );
      }
    });
    fc.assert(property);
  });
});

test("ledgers that are forked, added to, cut and read in any order hold what copied arrays would", () => {
  const moves = fc.array(fc.tuple(fc.constantFrom("push", "push", "fork", "cut", "read"), fc.nat(), fc.nat()), {
    size: "medium",
  });
  const property = fc.property(moves, (list) => {
    const pairs = [[new Ledger(), []]];
    for (const [move, which, value] of list) {
      const [ledger, array] = pairs[which % pairs.length];
      if (move === "push") for (const each of [ledger, array]) each.push(value);
      else if (move === "fork") pairs.push([ledger.fork(), array.slice()]);
      else if (move === "read") expect(ledger.items).toEqual(array);
      else {
        array.length = value % (array.length + 1);
        ledger.cutTo(array.length);
      }
    }
    for (const [ledger, array] of pairs) expect([ledger.length, ledger.items]).toEqual([array.length, array]);
  });
  fc.assert(property);
});
