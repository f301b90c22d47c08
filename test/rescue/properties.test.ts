import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { SeededDice } from "../../src/core/dice.ts";
import { GridSearch } from "../../src/core/grid-search.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { fits, gridOf, tileAt } from "../../src/games/rescue/rules/floor.ts";
import { botGame, playOut } from "../support/play.ts";
import { setupOf } from "./scene.ts";

const story = { mode: "story" };

test("a fork, which passes through JSON, plays on to the same end", () => {
  const match = botGame(rescue, story, 3, "auto", 70);
  const ends = [match, match.fork()].map((twin) => playOut(twin, botPlayer(rescue, "auto", 9), 900).hash());
  expect(ends[0]).toBe(ends[1]);
});

test("after any random play, nothing is in a wall or out of reach, and the room can still be cleared", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 6 }), fc.integer({ min: 5, max: 60 }), (seed, level, seconds) => {
      const setup = structuredClone(rescue.setup({ ...story, level }, seed));
      setup.tuning.seconds = 900;
      // Blows still throw the hero about, but the game goes on.
      for (const breed of Object.values(setup.tuning.breeds)) breed.damage = 0;
      const match = new Match(rescue.rules, setup, seed);
      const [random, auto] = [rescue.randomBot, rescue.autoBot].map((make) => make(new SeededDice(seed)));
      while (!match.result) {
        const { hero, monsters, items, puppies, room } = match.view;
        const things = [hero, ...monsters.filter(({ flying }) => !flying), ...items, ...puppies];
        const reach = new GridSearch(gridOf(room.tiles, 1)).begin([tileAt(room.tiles, hero)]).finish();
        const lost = things.filter((one) => {
          return !fits(room.tiles, one.x, one.y) || reach.status(tileAt(room.tiles, one)) === "unseen";
        });
        if (lost.length > 0) expect.fail(JSON.stringify(lost));
        match.step((match.tick < seconds * 60 ? random : auto)(match.view));
        for (let tick = 1; tick < 12; tick++) match.step();
      }
      expect(match.result).toBe("won");
    }),
    { numRuns: Number(process.env.RESCUE_ROOMS ?? 15) },
  );
});

describe("the setup's schema", () => {
  test("passes every official setup", () => {
    for (const { name, levels } of rescue.modes) {
      for (const level of [undefined, ...levels.map((_, index) => index + 1)]) {
        const setup = rescue.setup({ mode: name, level }, 1);
        expect(check(rescue.rules.setupSchema, setup)).toEqual(setup);
      }
    }
  });

  test.each([
    ["##### #@.S# ####", "4 tiles in row 3"],
    ["##### #@#S# #####", "walled off"],
    ["##### #@.S. #####", "gap in its outer wall"],
    ["##### #@..# #####", "no monster"],
    ["##### #..S# #####", "no way in"],
    ["##### #@tS# #####", 'stray "t"'],
    ["##### #@>S# #####", "not in a side"],
    ["##### #@So> #####", "door that is blocked"],
    ["##### #@VV# #####", "two vampires"],
    [["##### #@.S# #####", "##### <..S# #####"], "no door onward"],
    [["##### #@.S> #####", "##### #@.S# #####"], "no door back"],
  ])("refuses %s", (maps, cause) => {
    expect(() => check(rescue.rules.setupSchema, setupOf(maps))).toThrow(cause);
  });

  test("whatever map it passes can be played", () => {
    const tile = fc.constantFrom(..."......##SCKVovAW*@");
    const row = fc.array(tile, { minLength: 3, maxLength: 3 }).map((tiles) => `#${tiles.join("")}#`);
    let played = 0;
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 3 }), fc.constantFrom("story", "lab"), (rows, mode) => {
        const setup = setupOf(["#####", "<...#", ...rows, "#####"].join(" "), { mode });
        if (rescue.rules.setupSchema["~standard"].validate(setup).issues) return;
        played++;
        const match = playOut(new Match(rescue.rules, setup, 1), botPlayer(rescue, "auto", 1), 15);
        expect(match.fork().hash()).toBe(match.hash());
      }),
      { numRuns: 150 },
    );
    expect(played).toBeGreaterThan(20);
  });
});
