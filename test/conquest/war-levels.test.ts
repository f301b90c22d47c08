import { describe, expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { readLevel } from "../../src/core/game.ts";
import { conquest, levelCodec } from "../../src/games/conquest/game.ts";
import { openLevel, writeLevel } from "../../src/games/conquest/levels/level-file.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { playOut } from "../support/play.ts";

/** A river down the middle, with a bridge in row 11. */
const land = Array.from({ length: 20 }, (_, row) => `${".".repeat(19)}${row === 10 ? "##" : "~~"}TT${".".repeat(17)}`);
const cities = [
  { x: 100, y: 100, owner: "blue", level: 2 },
  { x: 900, y: 100, owner: "red" },
  { x: 100, y: 400, owner: "green", building: "forge" },
  { x: 900, y: 400, owner: "gold", kind: "fast" },
  { x: 400, y: 250, owner: "neutral", building: "tower", hill: true },
];
const teams = [
  ["blue", "green"],
  ["red", "gold"],
];

function file(changes = {}) {
  return JSON.stringify({ format: 2, game: "conquest", season: "winter", teams, cities, land, ...changes });
}

const opened = (text) => openLevel(text, "ford").level;
const played = (text, request) =>
  startRecording(conquest, { seed: 1, custom: readLevel(levelCodec, text, "ford"), ...request }).match;

test("land, four sides, teams and buildings are played by War's rules", () => {
  const match = played(file());
  const { cities, war } = match.view;
  expect(cities.map(({ owner, building, level }) => `${owner} ${building} ${level}`)).toEqual([
    "player town 2",
    "enemy town 1",
    "ally forge 1",
    "enemy town 1",
    "neutral tower 1",
  ]);
  expect(war).toMatchObject({ land, map: null, hill: { city: 4 } });
  expect(playOut(match, botPlayer(conquest, "auto", 1), 600).result).not.toBeNull();
});

test("it seats as many people as it has sides", () => {
  expect(played(file(), { players: 4 }).seats).toBe(4);
  const duel = file({ teams: [], cities: cities.slice(0, 2) });
  expect(() => played(duel, { players: 3 })).toThrow("ford has 2 sides, so it cannot seat 3.");
});

test("what is written opens as the same level, with a row of land to a line", () => {
  const text = writeLevel({ ...opened(file()), author: "Ann" });
  expect(opened(text)).toEqual({ ...opened(file()), author: "Ann" });
  expect(text).toContain('"format": 2');
  expect(text).toContain(`\n    "${land[10]}",\n`);
});

test("a level that uses nothing new is written as format 1, and played by its rules", () => {
  const plain = [
    { x: 100, y: 100, owner: "blue", level: 1, building: "town", hill: false },
    { x: 900, y: 100, owner: "red" },
  ];
  const text = file({ land: undefined, teams: [["blue"]], cities: plain });
  const old = writeLevel(opened(text));
  expect(old).toMatch(/"format": 1.*"owner": "player"/s);
  expect(played(text).view.war).toBeNull();
  expect(played(old).hash()).toBe(played(text).hash());
});

test("letter case, stray spaces and format 1's owners are forgiven", () => {
  const typed = file({ land: land.map((row) => ` ${row.toLowerCase()} `) })
    .replaceAll('"blue"', '"Player"')
    .replaceAll('"gold"', '"YELLOW"')
    .replace('"format"', '"Format"');
  expect(opened(typed)).toEqual(opened(file()));
});

describe("a message names the place and the cause", () => {
  const withCity = (index, changes) => ({ cities: cities.with(index, { ...cities[index], ...changes }) });
  test.each([
    [{ land: land.slice(1) }, "land should have 20 rows, not 19"],
    [{ land: land.with(3, "...") }, "row 4 of land should have 40 letters, not 3"],
    [{ land: land.with(3, `..x${land[3].slice(3)}`) }, 'row 4 of land has "x" in column 3. Use . open, = road'],
    [{ land: land.join("\n") }, "land should be a list of rows"],
    [{ format: 1 }, 'teams belongs to format 2: change "format" to 2'],
    [{ teams: [teams[0], ["red", "blue"]] }, "teams names blue twice"],
    [{ teams: [teams.flat()] }, "every side is in one team"],
    [withCity(2, { level: 3 }), "cities[2].level is for a town, and this is a forge"],
    [withCity(2, { owner: "purple" }), 'cities[2].owner should be "blue" or "red"'],
    [withCity(2, { owner: "neutral" }), "it has no green city"],
    [withCity(3, { owner: "red" }), "gold is in a team, but has no city"],
    [withCity(0, { hill: true }), "(100, 100) and (400, 250) are both the hill"],
    [withCity(1, { x: 490 }), "the city at (490, 100), in row 5 and column 20 of the land, stands on ~ (river)"],
    [{ land: land.with(10, land[0]) }, "cannot be reached from the one at (100, 100); give it a bridge or a pass"],
  ])("case %#", (changes, message) => {
    expect(() => played(file(changes))).toThrow(message);
  });
});
