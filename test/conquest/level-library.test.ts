import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { openFile, openLinkContent } from "../../src/arcade/open-file.ts";
import { showTitle } from "../../src/arcade/screens/title.ts";
import { findEntry, readLevelFile } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import { unpackLink } from "../../src/runs/link.ts";
import { headlessArcade, memoryStorage } from "../support/arcade.ts";

const cities = [
  { x: 400, y: 100, owner: "player" },
  { x: 800, y: 400, owner: "enemy" },
];
const levelText = (more) => JSON.stringify({ format: 1, game: "conquest", season: "spring", cities, ...more });
const holding = (files) => memoryStorage(new Map(Object.entries(files)));
const withOne = () => holding({ "levels/one.level.json": levelText({ name: "One" }) });

/** Each level in a folder, as its name and its number of cities. */
function stored({ files }, folder) {
  const texts = [...files].filter(([path]) => path.startsWith(folder)).map(([, text]) => JSON.parse(text));
  return texts.map((level) => `${level.name}: ${level.cities.length}`).sort();
}

/** A tab with the builder open. */
async function tab(storage = memoryStorage(), platform = {}) {
  const player = await headlessArcade({ storage, ...platform });
  await showTitle(player.arcade, findEntry("conquest"), {});
  const press = async (...keys) => {
    await player.press(...keys);
    // Drafts are written in the background.
    await new Promise(setImmediate);
  };
  await press("b");
  return {
    ...player,
    press,
    /** That many steps to the right of the cursor. */
    build: (steps = 0) => press(...Array(steps).fill("right"), "enter"),
    answer: (text) => press(...text, "enter"),
    openFirst: () => press("f", "o", "enter"),
  };
}

describe("names", () => {
  test("two that make one file name are two levels", async () => {
    const player = await tab(holding({ "levels/level-1.level.json": levelText({ name: "Level 1" }) }));
    await player.press("enter", "s");
    await player.answer("Level #1!");
    expect(stored(player.storage, "levels")).toEqual(["Level #1!: 1", "Level 1: 2"]);
  });

  test("a namesake is replaced only if the player says so, and a damaged file never", async () => {
    const storage = withOne();
    storage.files.set("levels/two.level.json", "theirs");
    const player = await tab(storage);
    await player.press("enter", "s");
    await player.answer("One");
    expect(player.text()).toContain('another built level called "One"');
    await player.press("n");
    await player.answer("Two");
    expect(storage.files.get("levels/two.level.json")).toBe("theirs");
    storage.files.delete("levels/two.level.json");
    expect(stored(storage, "levels")).toEqual(["One: 2", "Two: 1"]);
    await player.press("f", "a");
    await player.answer("One");
    await player.press("r");
    expect(stored(storage, "levels")).toEqual(["One: 1", "Two: 1"]);
  });

  test("a damaged file says what is wrong with it, and is deleted only if the player says so", async () => {
    const storage = withOne();
    storage.files.set("levels/bad.level.json", "{");
    const player = await tab(storage);
    await player.openFirst();
    expect(player.text()).toContain("cut short");
    await player.press("enter");
    expect([player.text(), storage.files.size]).toEqual([expect.stringContaining("Will not open"), 2]);
    await player.press("enter", "y");
    expect(player.text()).not.toContain("Will not open");
    expect([...storage.files.keys()]).toEqual(["levels/one.level.json"]);
  });

  test("one that is too long stays to be mended, as does a wrong population", async () => {
    const player = await tab();
    await player.press("n");
    await player.answer("10000");
    expect(player.text()).toContain("from 0 to 9999");
    await player.press("backspace", "enter", "enter", "s");
    await player.answer("x".repeat(61));
    expect(player.text()).toContain("at most 60");
    await player.press("backspace", "enter");
    const [saved] = [...player.storage.files.values()].map((text) => JSON.parse(text));
    expect(saved).toMatchObject({ name: "x".repeat(60), cities: [{ population: 1000 }] });
  });

  test("undoing and reverting keep the name, which is never a path", async () => {
    const player = await tab();
    await player.press("enter", "s");
    await player.answer("../Two-Rivers");
    expect([...player.storage.files.keys()]).toEqual(["levels/two-rivers.level.json"]);
    await player.press("u");
    expect(player.text()).toMatch(/^ *\.\.\/Two-Rivers \*.*first city/s);
    await player.press("f", "v");
    expect([stored(player.storage, "drafts"), player.things("castle").length]).toEqual([[], 1]);
  });

  test("a level is renamed, with its changes still unsaved, and deleted after a question", async () => {
    const storage = withOne();
    storage.files.set("levels/two.level.json", levelText({ name: "Two" }));
    const player = await tab(storage);
    await player.openFirst();
    await player.press("enter", "f", "r");
    await player.answer("Two");
    expect(player.text()).toContain("another built level");
    await player.answer("s");
    expect([stored(storage, "levels"), stored(storage, "drafts")]).toEqual([["Two: 2", "Twos: 2"], ["Twos: 3"]]);
    await player.press("f", "d", "enter");
    expect(storage.files.size).toBe(3);
    await player.press("f", "d", "y");
    expect([...storage.files.keys()]).toEqual(["levels/two.level.json"]);
  });
});

describe("drafts", () => {
  test("two tabs with new levels keep both, and a third can open either", async () => {
    const storage = memoryStorage();
    const [a, b] = [await tab(storage), await tab(storage)];
    await a.build();
    await b.build();
    await b.build(4);
    expect(stored(storage, "drafts")).toEqual(["Untitled: 1", "Untitled: 2"]);
    const c = await tab(storage);
    expect(c.text()).toContain("other drafts");
    const first = c.things("castle").length;
    await c.press("f", "o", "k");
    await c.press("down", "enter");
    expect([first, c.things("castle").length].sort()).toEqual([1, 2]);
    expect(stored(storage, "drafts")).toHaveLength(2);
  });

  test("a tab that opens on another's draft does not write over it", async () => {
    const a = await tab();
    await a.build();
    const b = await tab(a.storage);
    await a.build(4);
    await a.build(4);
    await b.build(20);
    expect(stored(a.storage, "drafts")).toEqual(["Untitled: 2", "Untitled: 3"]);
  });

  test("two tabs on one level lose nothing", async () => {
    const storage = withOne();
    const [a, b] = [await tab(storage), await tab(storage)];
    for (const each of [a, b]) await each.openFirst();
    for (const each of [a, b]) await each.build();
    await b.build(4);
    await a.press("s");
    await b.press("s");
    expect(b.text()).toContain("saved elsewhere");
    expect([stored(storage, "levels"), stored(storage, "drafts")]).toEqual([["One: 3"], ["One: 4"]]);
    await b.press("n");
    await b.answer("Mine");
    expect([stored(storage, "levels"), stored(storage, "drafts")]).toEqual([["Mine: 4", "One: 3"], []]);
  });

  test("one that is recovered asks before it replaces what another tab has saved since", async () => {
    const storage = withOne();
    const [a, b] = [await tab(storage), await tab(storage)];
    for (const each of [a, b]) await each.openFirst();
    for (const each of [a, b]) await each.build();
    await b.build(4);
    await b.press("s");
    const c = await tab(storage);
    await c.build(20);
    const d = await tab(storage);
    await d.press("s");
    expect([d.text(), stored(storage, "levels")]).toEqual([expect.stringContaining("saved elsewhere"), ["One: 4"]]);
    await d.press("r");
    await d.build(8);
    await d.press("s");
    expect(stored(storage, "levels")).toEqual(["One: 5"]);
  });

  test("unsaved changes come back when the level is next opened", async () => {
    const storage = withOne();
    const [a, b] = [await tab(storage), await tab(storage)];
    await a.openFirst();
    await a.build();
    await b.openFirst();
    expect(b.text()).toMatch(/One \*.*with 3 cities/s);
  });

  test("leaving asks, and a save that fails does not leave", async () => {
    const player = await tab();
    await player.press("enter", "escape", "e");
    expect(player.text()).toContain("Untitled *");
    player.storage.write = () => Promise.reject(new Error("The disk is full."));
    await player.press("escape", "s");
    await player.answer("One");
    expect(player.text()).toContain("Not saved. The disk is full.");
    await player.press("escape");
    expect(player.text()).toContain("Untitled *");
    await player.press("escape", "d");
    expect([player.text(), player.storage.files.size]).toEqual([expect.stringContaining("Start"), 0]);
  });

  test("a dropped file opens in the builder, and what was open waits as a draft", async () => {
    const player = await tab();
    await player.build();
    await expect(player.arcade.drop({ name: "bad.json", text: "{" })).rejects.toThrow("bad.json: it is cut short");
    await player.arcade.drop({ name: "Ford.level.json", text: levelText() });
    expect(player.text()).toMatch(/^ *Ford .*with 2 cities/s);
    expect(stored(player.storage, "drafts")).toEqual(["Untitled: 1"]);
  });

  test("those of 0.1.0 open on their levels, and stay as they are until changed", async () => {
    const root = "test/corpus/0.1.0";
    const paths = ["levels", "drafts"].flatMap((folder) =>
      readdirSync(`${root}/${folder}`).map((name) => `${folder}/${name}`),
    );
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(`${root}/${path}`, "utf8")]));
    const player = await tab(holding(files));
    await player.arcade.keep();
    expect([player.text(), player.things("castle").length]).toEqual([expect.stringContaining("Three planets *"), 2]);
    expect(Object.fromEntries(player.storage.files)).toEqual(files);
    await player.press("s");
    expect(stored(player.storage, "levels")).toEqual(["Three planets: 2", "Two rivers: 3"]);
    expect(stored(player.storage, "drafts")).toEqual(["Two rivers: 2"]);
  });
});

describe("sharing", () => {
  test("needs a playable level, which then says whose it is, and can be kept and edited", async () => {
    const shareLink = vi.fn(async () => "Shared");
    const maker = await tab(holding({ "settings.json": '{ "format": 1, "player": "Ada" }' }), { shareLink });
    await maker.press("enter", "f", "l");
    expect([maker.text(), shareLink.mock.calls]).toEqual([expect.stringContaining("cannot be played"), []]);
    await maker.press("r", "r", "f", "l");

    const friend = await headlessArcade();
    await openLinkContent(friend.arcade, unpackLink(shareLink.mock.calls[0][0]));
    expect(friend.text()).toContain("by Ada");
    await friend.press("k", "k");
    expect(stored(friend.storage, "levels")).toEqual(["Untitled: 2"]);
    expect(friend.storage.files.get("levels/untitled.level.json")).toContain('"author": "Ada"');
    await friend.press("e");
    expect(friend.text()).toContain("Ready to play, with 2 cities");
  });

  test("an author is no part of the setup", () => {
    const setup = (more) => readLevelFile({ name: "a.json", text: levelText(more) }).custom.setup({}, 1);
    expect(setup({ author: "Ada" })).toStrictEqual(setup());
  });

  test("a level named like a field of a run opens, and a cheat asks before it unranks the game", async () => {
    const player = await headlessArcade();
    await openFile(player.arcade, { name: "a.json", text: levelText({ name: "summary" }) });
    await player.press("s", "p", "c", "a");
    expect(player.text()).toContain("cannot be ranked");
    await player.press("enter", "escape");
    player.wait(0.2);
    expect(player.text()).not.toContain("Cheated");
    await player.press("p", "a", "y");
    player.wait(0.2);
    expect(player.text()).toContain("Cheated");
  });
});

describe("a file finds its game", () => {
  const map = "type octile\nheight 1\nwidth 3\nmap\n...";
  test.each([
    ["x.map", map, "rescue"],
    ["x.txt", `\uFEFF\r\n${map}`, "rescue"],
    ["x.map", "# Planets\n P 0 0 1 9 1\nP 9 9 2 9 1", "conquest"],
    ["x", levelText(), "conquest"],
  ])("%s, by what it holds", (name, text, game) => {
    expect(nameOf(readLevelFile({ name, text }).entry)).toBe(game);
  });

  test.each([
    ["x.map", map.replace("...", ".."), "the row has 2 tiles"],
    ["x.MAP", "nonsense", 'expected "type octile"'],
    ["x.scen", "version 1\n", "looks like a scenario"],
    ["x.json", "", "it is empty"],
    ["x.png", "\x89PNG", "neither a run nor a level"],
  ])("%s is told that game's error", (name, text, error) => {
    expect(() => readLevelFile({ name, text })).toThrow(error);
  });
});
