import { describe, expect, test } from "vitest";
import { MEDALS_A_GAME } from "../../src/arcade/medals/tally.ts";
import { listings } from "../../src/games/listings.ts";
import { isOpenTo, signsOf, watcher } from "../../src/games/medals.ts";
import { drawGlyph, drawSprite } from "../support/samples.ts";

const on = signsOf();

/** A story is a word a second, each an event. Gives the second at which the feat is done, or -1. */
function doneAt(feat, story) {
  const hears = watcher(feat);
  return story.split(" ").findIndex((word, seconds) => {
    const [type, key] = word.split(":");
    return hears({ type, key }, { view: null, events: [], seconds });
  });
}

describe("a feat", () => {
  test("counts up to its number, and starts again with each try", () => {
    const feat = { anew: on("wave"), count: on("chain"), times: 2 };
    expect([doneAt(feat, "chain miss chain"), doneAt(feat, "chain wave chain")]).toEqual([2, -1]);
  });

  test("is spoilt until the next try", () => {
    const feat = { anew: on("boss"), unless: on("hit"), crown: on("topple") };
    expect(doneAt(feat, "boss hit topple boss topple")).toBe(4);
  });

  test("counts things of one key once", () => {
    const feat = { count: on("catch", ({ key }) => key), times: 2 };
    expect(doneAt(feat, "catch:red catch:red catch:blue")).toBe(2);
  });

  test("forgets what is too long ago", () => {
    const feat = { count: on("boss"), within: 2, crown: on("topple") };
    expect([doneAt(feat, "boss - topple"), doneAt(feat, "boss - - topple")]).toEqual([2, -1]);
  });

  test("can be crowned on the very thing that was counted, even one whose key is 0", () => {
    const city = ({ key }) => Number(key);
    const feat = { count: on("lose", city), crown: on("take", (event, { counted }) => counted.has(city(event))) };
    expect(doneAt(feat, "lose:0 take:1 take:0")).toBe(2);
  });
});

test.each([
  [{}, true],
  [{ mode: "campaign" }, false],
  [{ difficulty: "easy" }, false],
  [{ difficulty: "hard", easiest: "easy" }, false],
  [{ level: 5 }, false],
  [{ players: 2 }, false],
])("a medal for a whole war, alone, on medium, is open to %j: %s", (changes, open) => {
  const medal = { modes: ["war"], difficulty: "medium", whole: true, solo: true };
  expect(isOpenTo(medal, { mode: "war", difficulty: "medium", ...changes })).toBe(open);
});

describe.each(listings)("the medals of $name", (listing) => {
  test("are twelve different ones, of modes that it has, and most are of the deep mode", async () => {
    const [medals, { game }] = [await listing.medals(), await listing.load()];
    for (const field of ["id", "title", "emblem"]) {
      expect(new Set(medals.map((medal) => medal[field])).size).toBe(MEDALS_A_GAME);
    }
    const modes = medals.flatMap((medal) => medal.modes);
    expect(game.modes.map(({ name }) => name)).toEqual(expect.arrayContaining(modes));
    expect(modes.filter((mode) => mode === game.modes.find(({ deep }) => deep).name)).toHaveLength(8);
  });

  test("unlock looks that differ from each other and from the plain one, in pixels and in cells", async () => {
    const [medals, { art, wardrobe }] = [await listing.medals(), await (await listing.load()).loadUi()];
    expect(Object.keys(wardrobe.outfits)).toEqual(medals.filter(({ look }) => look).map(({ id }) => id));
    const arts = [art, ...Object.values(wardrobe.outfits)];
    for (const draw of [drawSprite, drawGlyph]) {
      expect(new Set(arts.map((each) => JSON.stringify(draw(each, wardrobe.model, 1)))).size).toBe(arts.length);
    }
  });
});

test.each([
  ["invaders", { seat: 1 }],
  ["conquest", { flag: "red" }],
])("no look of %s touches the other player's things", async (name, theirs) => {
  const { art, wardrobe } = await (await listings.find((each) => each.name === name).load()).loadUi();
  const thing = { ...wardrobe.model, ...theirs };
  for (const outfit of Object.values(wardrobe.outfits)) {
    for (const draw of [drawSprite, drawGlyph]) {
      expect(JSON.stringify(draw(outfit, thing, 1))).toBe(JSON.stringify(draw(art, thing, 1)));
    }
  }
});
