import fc from "fast-check";
import { expect, test } from "vitest";
import { SeededDice } from "../../src/core/dice.ts";
import { readLevel } from "../../src/core/game.ts";
import { range } from "../../src/core/lists.ts";
import { Match } from "../../src/core/match.ts";
import { Problem } from "../../src/core/problem.ts";
import { check } from "../../src/core/schema.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { readHouse, writeHouse } from "../../src/games/rescue/levels/haunt/house-file.ts";
import { houseSetup } from "../../src/games/rescue/levels/haunt/index.ts";
import { faultsIn } from "../../src/games/rescue/rules/haunt/faults.ts";
import { legend, signOf } from "../../src/games/rescue/rules/haunt/house.ts";
import { layOut } from "../../src/games/rescue/rules/haunt/layout.ts";
import { room } from "./haunt-scene.ts";

const mode = { mode: "haunt" };
const { recipes, rooms: templates } = rescue.setup(mode, 0);
const open = (text) => readLevel(rescue.levelCodec, text, "mine");
const faults = (...rooms) => faultsIn(readHouse(rooms.join("\n"), ""));
const small = room("#@...&");

test("every floor has its rooms, and all of each can be reached", () => {
  for (const seed of range(60)) {
    const rooms = layOut(recipes[seed % 3], templates, new SeededDice(seed));
    const signs = rooms.map(signOf).filter((sign) => sign !== "fight");
    expect(signs.sort()).toEqual(["boss", "key", "puppy", "puppy", "secret", "shop", "start", "treasure"]);
    expect(rooms.length).toBeLessThanOrEqual(11);
    expect(faultsIn({ rooms })).toEqual([]);
  }
});

test("a house is written as it is read", () => {
  const rooms = layOut(recipes[1], templates, new SeededDice(1)).map((one) => ({ ...one, puppy: "pug" }));
  const house = { name: "Chez Zoë: 2", author: "Zoë", rooms };
  expect(readHouse(writeHouse(house), "")).toEqual(house);
});

test("comments are written back, each with its room, and are no part of a game", () => {
  const long = `//${" Long ago.".repeat(300)}`;
  const [first, second] = [room("#@...&", { east: "+" }), room("#", { fields: " // Inside" })];
  const text = `${long}\nname: Mine\n// One\n${first}// Two\n${second}// The end`;
  const house = readHouse(text, "");
  const written = writeHouse({ ...house, rooms: house.rooms.toReversed() });
  expect(written.match(/^(\/\/|at:).*/gm)).toEqual([
    long,
    "// Two",
    "// Inside",
    "at: 2, 1",
    "// One",
    "at: 1, 1",
    "// The end",
  ]);
  expect(JSON.stringify(open(text).setup(mode, 1))).not.toContain("//");
});

test("a house opens as people type it", () => {
  const typed = `\ufeff// Mine\r\n  QUADCADE HOUSE 1 \r\n\r\n${small.replace("room:", "Room :").replaceAll("\n", " \r\n\t")}`;
  expect(readHouse(typed, "mine")).toEqual({ ...readHouse(small, "mine"), comments: ["// Mine"] });
  expect(open(typed)).toMatchObject({ title: "mine", mode: "haunt" });
});

test.each([
  [small.replace("&", "\\"), 'line 8, column 6: the room "Hall" has "\\\\", which stands for nothing'],
  [small.replace("@.", "@"), 'line 8, column 1: the room "Hall" has a row of 18 tiles, not 19'],
  [small.replace("#@", ".@"), "has a gap in its outer wall"],
  [room("#@", { fields: "look: attic" }), "line 2: the look should be one of cellar, house, tower"],
  [small + room("#", { fields: "at: 1, 1" }), "are both at 1, 1"],
  [`Quadcade house 2\n${small}`, "needs a newer Quadcade"],
  [small + " ".repeat(200_000), "too large"],
  [room("#@"), "no puppy to save"],
])("a wrong file is told where and why (%#)", (text, message) => {
  expect(() => open(text)).toThrow(message);
});

test.each([
  [[room("#@..&", { top: ".#" }).replace(/(#\.#.*\n)#\./, "$1##")], "walled off", 0, { x: 1, y: 1 }],
  [[room("#@", { east: "=" }), room("#../..&")], "behind its own lock", 1, { x: 3, y: 5 }],
  [[room("#@", { east: "=" }), room("#..&")], "no key", 1, { x: 0, y: 5 }],
  [[room("#@", { east: "%" }), room("#..&")], "only once every puppy", 1, { x: 3, y: 5 }],
  [[room("#@"), room("#..&")], "no door", 1, { x: 9, y: 5 }],
  [[room("#@...V")], "needs a curtain", 0, { x: 5, y: 5 }],
])("what stops a house from being won is pointed at (%#)", (rooms, message, index, tile) => {
  expect(faults(...rooms)).toEqual([{ message: expect.stringContaining(message), room: index, tile }]);
});

test("a key may lie behind another key's lock", () => {
  expect(faults(room("#@./", { east: "=" }), room("#./", { east: "=" }), room("#.&"))).toEqual([]);
});

test("a house can be entered at any room", () => {
  const house = readHouse(room("#@", { east: "+" }) + room("#...&"), "");
  expect(new Match(rescue.rules, houseSetup(house, mode, 1), 1).view.room.number).toBe(2);
});

test("whatever is painted in a room is refused with a reason, or plays", () => {
  const letters = Object.keys(legend).filter((letter) => legend[letter].is !== "door");
  const row = (length) => fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });
  const property = fc.property(row(17), row(17), fc.nat(), (middle, top, seed) => {
    const house = readHouse(room(`#${middle}`, { top, east: "+" }) + small, "");
    const setup = check(rescue.rules.setupSchema, houseSetup(house, mode, 0));
    const match = new Match(rescue.rules, setup, seed);
    const bot = rescue.randomBot(new SeededDice(seed));
    while (match.tick < 300 && !match.result) match.step(match.tick % 12 === 0 ? bot(match.view) : []);
    expect(match.hash()).toHaveLength(8);
    if (faultsIn(house).length > 0) expect(() => open(writeHouse(house))).toThrow(Problem);
  });
  fc.assert(property, { numRuns: 25, seed: 1 });
});
