import { describe, expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { readLevel } from "../../src/core/game.ts";
import { range } from "../../src/core/lists.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { readLevelFile } from "../../src/games/catalogue.ts";
import { raid } from "../../src/games/raid/game.ts";
import { planSetup } from "../../src/games/raid/levels/expedition.ts";
import { blankVillage, dropZoneOf, faultsOf, plotsOf, withBestOf } from "../../src/games/raid/levels/village.ts";
import { villageCodec } from "../../src/games/raid/levels/village-file.ts";
import { styleNames } from "../../src/games/raid/rules/expedition/setup.ts";
import { weaknesses } from "../../src/games/raid/rules/expedition/villages/weaknesses.ts";
import { playOut } from "../support/play.ts";
import { longestIdle, mapWith, siteFrom } from "./expeditions.ts";

describe("villages from the seed", () => {
  const sites = range(400).map(siteFrom);

  test("all differ, in every style, and each can be played and is as weak as its hint says", () => {
    expect(new Set(sites.map(({ map }) => map.join())).size).toBe(sites.length);
    expect(new Set(sites.map(({ style }) => style)).size).toBe(styleNames.length);
    for (const site of sites) {
      const { lacks = [], flaw } = weaknesses.find(({ hint }) => hint === site.hint) ?? {};
      const plots = plotsOf(site);
      expect([faultsOf(site), plots.filter(({ kind }) => lacks.includes(kind))], site.map.join("\n")).toEqual([[], []]);
      if (flaw !== "stores") continue;
      const { buildings } = new Match(raid.rules, planSetup(site), 1).view;
      expect(
        buildings.filter(({ gold, enclosed }) => gold && enclosed),
        site.map.join("\n"),
      ).toEqual([]);
    }
  });

  test("no troop stands idle in them", () => {
    expect(Math.max(...sites.slice(0, 20).map((site, seed) => longestIdle(site, seed)))).toBeLessThan(3);
  });
});

describe("what stops a village from being played", () => {
  const village = (things) => ({ ...blankVillage("Test"), map: mapWith(things) });

  test("each fault is listed with its place", () => {
    const faults = faultsOf(
      village([
        ["hall", 2, 2],
        ["W", 9, 9],
        ["?", 11, 9],
        ["~", 1, 0],
        ["^", 0, 1],
      ]),
    );
    expect(faults.map(({ at }) => at)).toEqual([
      { x: 9, y: 9 },
      { x: 11, y: 9 },
      { x: 32, y: 16 },
      { x: 0, y: 0 },
    ]);
    expect(faults.map(({ message }) => message).join(" ")).toMatch(
      /block of 2x2.*unknown letter.*hall too many.*cut off/,
    );
    expect(faultsOf(blankVillage("Empty"))).toEqual([{ at: null, message: "The village has no town hall." }]);
    expect(faultsOf({ ...village([]), map: ["TTTT", "TTTT", "TTTT"] })[0].message).toMatch(/no open ground/);
  });

  test("an open gate lets nobody land inside", () => {
    const rows = [
      ".............",
      ".............",
      "..#########..",
      "..#.......#..",
      "..#....TTTT..",
      "..:....TTTT..",
      "..#....TTTT..",
      "..#.......#..",
      "..#########..",
      ".............",
      ".............",
    ];
    const zone = dropZoneOf({ ...village([]), map: rows });
    expect([zone[5][0], zone[5][4], zone[5][5]]).toEqual([".", "x", "x"]);
  });
});

describe("a village file", () => {
  const level = {
    name: "Ünterdorf",
    author: "Kim",
    hint: "",
    purse: 300,
    map: mapWith([
      ["cannon", 27, 16],
      ["bomb", 3, 3],
    ]),
  };
  const read = (text) => villageCodec.read(text, "from-file");
  const text = villageCodec.write(level);

  test("is read back as written, found to be the raid's, and played as an expedition", () => {
    expect(read(text)).toEqual({ level, notices: [] });
    const { entry, custom } = readLevelFile({ name: "a.level.json", text });
    expect([entry.game, custom.mode]).toEqual([raid, "expedition"]);
    const { view } = new Match(raid.rules, check(raid.rules.setupSchema, custom.setup({ mode: "custom" })), 1);
    expect([view.title, view.expedition.purse, view.expedition.troops.length]).toEqual(["Ünterdorf", 300, 9]);
  });

  test("may have comments and trailing commas, which within a string are only text", () => {
    const named = { ...level, name: 'a // "b,] /* c' };
    const typed = `// Kim's "best\r\n${villageCodec.write(named)}`
      .replace('"purse"', '/* "purse": 60,\n */ "purse"')
      .replace('"\n  ]', '", // the last row\n  ],');
    expect(read(typed)).toEqual({ level: named, notices: [] });
    expect(readLevelFile({ name: "a.json", text: typed }).entry.game).toBe(raid);
    expect(() => read(typed.replace("300,", "300"))).toThrow("not valid JSON at line 9");
  });

  test("may come in a Markdown fence", () => {
    const fenced = `\`\`\`json\r\n${villageCodec.write(level)}\`\`\`\r\n`;
    expect(read(fenced)).toEqual({ level, notices: [] });
    expect(readLevelFile({ name: "a.txt", text: fenced }).entry.game).toBe(raid);
  });

  test("may be a bare map as an editor saves it, with spaces for grass and ragged rows", () => {
    const typed = "\uFEFF\r\n........\r\n\r\n  TTTT  \r\n  TTTT\r\n  TTTT\r\n\r\n";
    expect(read(typed).level.map).toEqual(["........", "........", "..TTTT..", "..TTTT..", "..TTTT.."]);
    expect(readLevelFile({ name: "mine.txt", text: typed }).custom.title).toBe("mine");
  });

  test.each([
    [
      text.replace("CC", "C."),
      "row 17 of the map, column 28: the map has a cannon at (27,16) that is not a block of 2x1.",
    ],
    ["\n\n..TTTT\n..TTTT\n..TTTT.X", 'line 5, column 8: the map has an unknown letter "X"'],
    [text.replace("300", "3"), "purse should be a whole number from 50 to 3000, not 3."],
    [text.replace('"format": 1', '"format": 2'), "format should be 1"],
    [text.replace('"purse"', '"purse": 60, "Purse"'), "a second time"],
    [text.slice(0, 200), "cut short"],
    [".".repeat(65), "line 1 is 65 tiles wide, and the most is 64."],
    [".".repeat(1_000_001), "it is too long for a village"],
    [text.replaceAll("TTTT", "...."), "The village has no town hall."],
  ])("a wrong one is refused with its place and cause (%#)", (wrong, message) => {
    expect(() => readLevel(villageCodec, wrong, "x")).toThrow(message);
  });

  test("keeps its maker's best winning run, for as long as that wins this very village", () => {
    const raided = (bot) => playOut(new Match(raid.rules, planSetup(level), 7), botPlayer(raid, bot, 7), 300);
    const match = raided("auto");
    const marked = withBestOf(level, match);
    expect(marked.best).toMatchObject({ score: match.standing.score, stars: 3 });
    expect(withBestOf(marked, new Match(raid.rules, planSetup(level), 7))).toBe(marked);

    const saved = villageCodec.write(marked);
    expect(read(saved)).toEqual({ level: marked, notices: [] });
    const setup = check(raid.rules.setupSchema, readLevel(villageCodec, saved, "x").setup({ mode: "custom" }));
    expect(new Match(raid.rules, setup, 1).view.expedition.mark).toEqual({ score: marked.best.score, stars: 3 });
    for (const changed of [
      saved.replace("CC", ".."),
      saved.replace('"score":', '"score":1'),
      saved.replace('"log":[', '"log":[7,'),
    ]) {
      const { level: opened, notices } = read(changed);
      expect([opened.best, notices]).toEqual([undefined, [expect.stringContaining("best run was left out")]]);
    }
  });
});
