import fc from "fast-check";
import PF from "pathfinding";
import { describe, expect, test } from "vitest";
import { chance, SeededDice, shuffled } from "../../src/core/dice.ts";
import { readLevel } from "../../src/core/game.ts";
import { GridSearch } from "../../src/core/grid-search.ts";
import { range } from "../../src/core/lists.ts";
import { Match } from "../../src/core/match.ts";
import { Problem } from "../../src/core/problem.ts";
import { check } from "../../src/core/schema.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { JumpSearch } from "../../src/games/rescue/lab/jump-search.ts";
import { agrees, measurer, misplacement, readMap, readScenario } from "../../src/games/rescue/lab/moving-ai.ts";

const map = "type octile\nheight 3\nwidth 5\nmap\n.G@..\n.ST.W\n....O\n";
const floor = ["..#..", "..#.W", "....#"];
const query = "0\tmaps/a.map\t5\t3\t0\t0\t4\t0\t7.41421";

describe("maps", () => {
  test.each([
    ["as published", map],
    ["from Windows", `\uFEFF${map.replaceAll("\n", "\r\n")}`],
    ["with old Mac line ends", map.replaceAll("\n", "\r")],
    ["with blank lines and stray spaces", `\n${map.replaceAll("\n", " \n\n")}`],
    ["with the width first and no last line end", map.replace("height 3\nwidth 5", "Width  5\nHEIGHT\t3").trim()],
  ])("are read %s", (_, text) => {
    expect(readMap(text)).toEqual(floor);
  });

  test.each([
    ["", "it is empty"],
    [map.replace("octile", "hex"), 'line 1: the type should be "octile", not "hex"'],
    [map.replace("3", "three"), 'line 2: the height should be a whole number from 1 to 2048, not "three"'],
    [map.replace("5", "99999"), "line 3: the width should be a whole number from 1 to 2048"],
    [map.replace("width 5\n", ""), "line 3: the map begins before its width is given"],
    [map.replace(".ST", ".S?"), 'line 6: "?" in column 3 is not a terrain'],
    [map.replace(".ST", "ST"), "line 6: the row has 4 tiles, but the width is 5"],
    [map.replace("....O\n", ""), "line 6: the map ends after 2 of its 3 rows"],
    [`${map}.....`, "line 8: there are more rows than the height of 3"],
    ["version 1\n", "this looks like a scenario"],
  ])("a fault is named with its line: %#", (text, message) => {
    expect(() => readMap(text)).toThrow(message);
  });

  test("open in the lab, with both ends in the largest open region", () => {
    const { setup } = readLevel(rescue.levelCodec, "type octile\nheight 2\nwidth 6\nmap\n.@....\n@@....", "yard");
    const { view } = new Match(rescue.rules, check(rescue.rules.setupSchema, setup()), 1);
    expect(view).toMatchObject({ room: { title: "yard" }, seeker: { x: 2.5, y: 0.5 }, hero: { x: 5.5, y: 1.5 } });
  });
});

describe("scenarios", () => {
  test.each([
    `version 1\n${query}\n`,
    `version 1.0\r\n${query.replaceAll("\t", " ")}\r\n\r\n`,
    `version 1\n${query.replace("maps/a", "my maps/b")}`,
  ])("are read in each published form: %j", (text) => {
    expect(readScenario(text, floor)).toEqual([
      { line: 2, start: { x: 0, y: 0 }, goal: { x: 4, y: 0 }, expected: 7.41421 },
    ]);
  });

  test.each([
    ["", "it holds no queries"],
    ["0 a.map 5 3 0 0 4 0", "line 2: expected 9 fields"],
    ["0 a.map 5 3 0 -1 4 0 7", 'line 2: the start y should be a whole number, not "-1"'],
    ["0 a.map 5 3 0 0 4 0 7,4", 'line 2: the length should be a number, not "7,4"'],
    ["0 a.map 9 9 0 0 4 0 7", "line 2: the query is for a map of 9x9, but this one is 5x3"],
  ])("a fault is named with its line: %s", (row, message) => {
    expect(() => readScenario(`version 1\n${row}`, floor)).toThrow(message);
  });
});

describe("a query", () => {
  const lake = readMap("type octile\nheight 3\nwidth 6\nmap\n.WWW.@\n.W.W@.\n.....@");
  const ask = (ends, expected = 0) => readScenario(`0 lake.map 6 3 ${ends} ${expected}`, lake)[0];

  test.each([
    ["crosses water, and cuts no corner of the shore", "1 1 3 1", 4],
    ["goes round water from land", "0 0 2 1", 5],
    ["does not enter water from land", "0 0 1 0", null],
    ["does not leave the water", "1 0 0 0", null],
    ["finds no route to another region", "0 0 5 1", null],
    ["finds no route from a blocked tile", "5 0 5 0", null],
  ])("%s", (_, ends, length) => {
    expect(measurer(lake)(ask(ends))).toBe(length);
  });

  test("of length 0 between different ends agrees only when there is no route", () => {
    const measure = measurer(lake);
    const queries = [ask("0 0 5 1"), ask("0 0 0 1"), ask("0 0 5 1", 6), ask("0 0 0 0"), ask("5 0 5 0")];
    expect(queries.map((each) => agrees(each, measure(each)))).toEqual([true, false, false, true, false]);
  });

  test("with an end that is blocked or outside is read, and says which", () => {
    expect(["5 0 0 0", "0 0 6 0", "1 0 0 0"].map((ends) => misplacement(lake, ask(ends)))).toEqual([
      "the start (5, 0) is on a blocked tile",
      "the goal (6, 0) is outside the map",
      undefined,
    ]);
  });
});

test("water is wall in the lab", () => {
  const setup = (row) => readLevel(rescue.levelCodec, `type octile\nheight 1\nwidth 6\nmap\n${row}`, "shore").setup();
  expect(setup("WWW...")).toEqual(setup("@@@..."));
});

test("a damaged file is read or refused with a Problem, and nothing else", () => {
  const damage = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(4), fc.string({ unit: "binary", maxLength: 4 }))
      .map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  fc.assert(
    fc.property(damage(map), damage(`version 1\n${query}`), (mapText, scenarioText) => {
      for (const read of [() => readMap(mapText), () => readScenario(scenarioText, floor).map(measurer(floor))]) {
        try {
          read();
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
        }
      }
    }),
    { numRuns: 500 },
  );
});

test("lengths agree with another implementation, on random maps", () => {
  const row = fc.array(fc.constantFrom(0, 0, 1), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 7, maxLength: 7 }), (walls) => {
      walls[0][0] = walls[6][8] = 0;
      const finder = new PF.DijkstraFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
      const path = finder.findPath(0, 0, 8, 6, new PF.Grid(walls));
      const measure = measurer(walls.map((tiles) => tiles.map((wall) => ".#"[wall]).join("")));
      const length = measure({ start: { x: 0, y: 0 }, goal: { x: 8, y: 6 } });
      expect(length).toEqual(path.length === 0 ? null : expect.closeTo(PF.Util.pathLength(path), 6));
    }),
    { numRuns: 300 },
  );
});

test("jump points give plain A*'s length between any two tiles, on open maps and on cluttered ones", () => {
  const dice = new SeededDice(1);
  for (const clutter of [0, 3, 10, 20, 30, 45]) {
    const costs = range(17 * 11).map(() => Number(!chance(dice, clutter)));
    const grid = { width: 17, height: 11, costs, diagonals: true };
    const [plain, jumping] = [new GridSearch(grid), new JumpSearch(grid)];
    const open = range(costs.length).filter((tile) => costs[tile] === 1);
    for (const start of shuffled(dice, open).slice(0, 25)) {
      plain.begin([start]).finish();
      const lengths = open.map((goal) => jumping.begin([start], goal).finish().costTo(goal).toFixed(6));
      expect(lengths).toEqual(open.map((goal) => plain.costTo(goal).toFixed(6)));
    }
  }
});
