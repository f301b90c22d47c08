import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLevel } from "../../src/core/game.ts";
import { range } from "../../src/core/lists.ts";
import { Problem } from "../../src/core/problem.ts";
import { check } from "../../src/core/schema.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { crowds, twin } from "../../src/games/conquest/levels/layout.ts";
import { openLevel, writeLevel } from "../../src/games/conquest/levels/level-file.ts";
import { campaign } from "../../src/games/conquest/levels/official.ts";
import { randomMap } from "../../src/games/conquest/levels/random-map.ts";
import { officialMaps } from "./maps.ts";

const crowded = (cities) => cities.filter((a) => cities.some((b) => a !== b && crowds(a, b)));
const same = (a, b) => Object.keys(a).every((key) => a[key] === b[key]);
const isFair = (cities) =>
  ["flip", "turn"].some((symmetry) => cities.every((a) => cities.some((b) => same(twin(a, symmetry), b))));
const read = (text) => readLevel(conquest.levelCodec, text, "file");
const levelOf = (text) => read(text).setup({}).levels[0];

describe("official maps", () => {
  test.each(officialMaps)("$title is valid, fair and roomy, with homes of 30 and neutrals of 3 to 12", (map) => {
    const [{ cities }] = check(conquest.rules.setupSchema, conquest.setup(map, 1)).levels;
    expect(crowded(cities)).toEqual([]);
    expect(isFair(cities)).toBe(true);
    const usual = ({ owner, population }) =>
      owner === "neutral" ? population >= 3 && population <= 12 : population === 30;
    expect(cities.filter((city) => !usual(city))).toEqual([]);
  });

  test("the campaign has two levels a season", () => {
    expect(campaign.map(({ season }) => season).join(" ")).toBe(
      "spring spring summer summer autumn autumn winter winter",
    );
  });

  test("a random map is mirrored, roomy and fixed by its seed", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { cities } = randomMap(seed);
        expect([isFair(cities), crowded(cities), cities.length >= 10]).toEqual([true, [], true]);
        expect(randomMap(seed).cities).toEqual(cities);
        expect(randomMap(seed + 1).cities).not.toEqual(cities);
      }),
    );
  });
});

describe("level files", () => {
  const sample = `{ "format": 1, "game": "conquest", "name": "Two rivers", "season": "autumn",
  "cities": [ { "x": 140, "y": 260, "owner": "player", "kind": "fast", "population": 12 },
    { "x": 860, "y": 240, "owner": "enemy" },
    { "x": 500, "y": 250, "owner": "neutral", "growth": 2, "cap": 50 } ] }`;

  test("kind and population have defaults", () => {
    expect(levelOf(sample)).toEqual({
      name: "Two rivers",
      season: "autumn",
      neutralsGrow: true,
      cities: [
        { x: 140, y: 260, owner: "player", kind: "fast", population: 12 },
        { x: 860, y: 240, owner: "enemy", kind: "standard", population: 30 },
        { x: 500, y: 250, owner: "neutral", kind: "standard", population: 8, growth: 2, cap: 50 },
      ],
    });
  });

  test("a byte-order mark, CRLF, capitals and 'fall' change nothing", () => {
    const typed = `\uFEFF${sample.toUpperCase().replaceAll("\n", "\r\n").replace("AUTUMN", "Fall")}`;
    expect(levelOf(typed)).toEqual({ ...levelOf(sample), name: "TWO RIVERS" });
  });

  test.each([
    ['"fast"', '"quick"', /cities\[0\]\.kind should be "standard" or .* not "quick"/],
    ['"population"', '"populaton"', /cities\[0\]\.populaton is not a field/],
    [": 12", ": 10000", /cities\[0\]\.population should be a whole number from 0 to 9999/],
    [": 860", ': "860"', /cities\[1\]\.x should be a number from 0 to 1000/],
    [', "owner": "enemy"', "", /cities\[1\]\.owner is missing/],
    ['"autumn"', '"night"', /season should be/],
    ['"format": 1', '"format": 3', /format should be 1 or 2/],
    ['"conquest"', '"raid"', /game should be "conquest"/],
    ['"y": 240', '"y": 240, "Y": 9', /line 3 gives the field "Y" a second time/],
    ['"enemy" },', '"enemy" }', /not valid JSON at line 4/],
    ['"player"', '"enemy"', /no blue city/],
    [": 860", ": 190", /\(140, 260\) and \(190, 240\) overlap/],
    ['"cities": [', `"cities": [${"{},".repeat(62)}`, /cities should be a list of 0 to 64/],
    ["{", `{${" ".repeat(300_000)}`, /too long/],
  ])("a mistake at %s is named", (right, wrong, message) => {
    expect(() => read(sample.replace(right, wrong))).toThrow(message);
  });

  test("damage gives a level or a Problem, never a crash", () => {
    fc.assert(
      fc.property(fc.nat(sample.length), fc.nat(9), fc.string(), (start, length, junk) => {
        try {
          check(
            conquest.rules.setupSchema,
            read(sample.slice(0, start) + junk + sample.slice(start + length)).setup({}),
          );
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
        }
      }),
    );
  });
});

describe("Planet Wars maps", () => {
  const map = "# three planets\nP 0 0 1 100 5\nP 10 10 2 100 5 # home\n\nP 5.0 5 0 119 0\nF 1 15 0 1 12 2\n";

  test("ships and growth are kept, neutrals wait, and fleets are left out with a notice", () => {
    expect(read(map).notices).toEqual(["1 fleet was left out."]);
    expect(levelOf(map)).toMatchObject({
      name: "file",
      neutralsGrow: false,
      cities: [
        { x: 45, y: 250, owner: "player", population: 100, growth: 5, cap: 999 },
        { x: 955, y: 250, owner: "enemy" },
        { x: 500, y: 250, owner: "neutral", population: 119, growth: 0 },
      ],
    });
    expect(levelOf(`\uFEFF${map.replaceAll("\n", "\r\n").replaceAll(" ", "\t").toLowerCase()}`)).toEqual(levelOf(map));
  });

  test("all of it survives being saved as a level", () => {
    expect(levelOf(writeLevel(levelOf(map)))).toEqual(levelOf(map));
  });

  test.each([
    ["P 1 2 0 5", /line 7: .* has 4 values/],
    ["P 1,5 2 0 5 1", /line 7: x should be a number .* not "1,5"/],
    ["P 1 2 3 5 1", /line 7: owner should be a whole number from 0 to 2/],
    ["P 1 2 0 0x10 1", /line 7: ships should be/],
    ["Q 1 2", /line 7: .* not with "Q"/],
    ["P 1 2 0 5 1\n".repeat(62), /line 68: .* at most 64/],
  ])("a bad line is named", (line, message) => {
    expect(() => read(map + line)).toThrow(message);
  });

  test("any lines give a playable level or a Problem, never a crash", () => {
    const odd = fc.constantFrom("0", "-0", "1e-99", "1e99", "1000000", "-1000000", "NaN", ".", "#", "");
    const number = fc.oneof({ arbitrary: fc.nat(9), weight: 30 }, odd, fc.double({ min: -1e6, max: 1e6 }));
    const planet = fc
      .tuple(number, number, fc.nat(2), fc.nat(9999), fc.nat(100))
      .map((words) => `P ${words.join(" ")}`);
    const lines = fc.array(fc.oneof({ arbitrary: planet, weight: 60 }, fc.string()), { maxLength: 40, size: "max" });
    let opened = 0;
    fc.assert(
      fc.property(lines, (each) => {
        let setup: unknown;
        try {
          setup = read(each.join("\n")).setup({});
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
          return;
        }
        expect(crowded(check(conquest.rules.setupSchema, setup).levels[0].cities)).toEqual([]);
        opened++;
      }),
    );
    expect(opened).toBeGreaterThan(10);
  });

  const place = fc.record({ x: fc.integer({ min: 1, max: 150 }), y: fc.integer({ min: -150, max: 150 }) });

  test("a mirrored map, at any slant, is spread out and stays fair", () => {
    const places = fc.uniqueArray(place, {
      minLength: 3,
      maxLength: 15,
      size: "max",
      selector: ({ x, y }) => `${x} ${y}`,
    });
    fc.assert(
      fc.property(places, fc.boolean(), fc.nat(359), (half, turned, degrees) => {
        const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
        const line = (x, y, owner, ships) => `P ${x * cos - y * sin} ${x * sin + y * cos} ${owner} ${ships} 1\n`;
        const text = half.map(({ x, y }, n) => line(x, y, n ? 0 : 1, n) + line(-x, turned ? -y : y, n ? 0 : 2, n));
        const { cities } = levelOf(text.join(""));
        expect([crowded(cities), isFair(cities)]).toEqual([[], true]);
      }),
    );
  });

  test("even 64 planets on one spot each find room", () => {
    const { level } = openLevel(
      range(64)
        .map((n) => `P 3 3 ${n % 3} 5 1\n`)
        .join(""),
      "heap",
    );
    expect([level.cities.length, crowded(level.cities)]).toEqual([64, []]);
  });
});
