import { describe, expect, test } from "vitest";
import { SeededDice } from "../../src/core/dice.ts";
import { range } from "../../src/core/lists.ts";
import { tuning } from "../../src/games/conquest/levels/tuning.ts";
import { minds } from "../../src/games/conquest/rules/minds/index.ts";
import { wait } from "../support/play.ts";
import { battle, blow, blue, enlist, grey, red, send } from "./scenario.ts";

const decide = (difficulty, match) => minds[difficulty](match.view, "enemy", new SeededDice(1));
const roads = (orders) => orders.map(({ from, to }) => `${from}>${to}`);
const awake = (cities, difficulty) => battle(cities, { thinking: tuning.thinking }, { difficulty });
const growing = { growth: 1 };

test.each([
  ["easy", 6],
  ["medium", 5],
  ["hard", 1],
])("%s first decides after %i s, and neutrals never do", (difficulty, seconds) => {
  const match = awake([blue(50, 50, 5), red(900, 400, 30), grey(700, 400, 3), grey(100, 400, 99)], difficulty);
  expect(wait(match, seconds - 0.05)).toEqual([]);
  expect(wait(match, 0.05)[0]).toMatchObject({ type: "march", owner: "enemy", x: 900 });
});

test("a change of difficulty changes the enemy's pace at once", () => {
  const match = awake([blue(50, 50, 50), red(900, 400, 30), grey(700, 400, 3)], "easy");
  match.step([{ type: "difficulty", difficulty: "hard" }]);
  expect(wait(match, 1)[0]).toMatchObject({ type: "march" });
});

test("medium defends a city that easy leaves to its fate", () => {
  const match = battle([blue(100, 250, 25), red(700, 250, 5), red(900, 250, 30)]);
  match.step([send(0, 1)]);
  expect(roads(decide("medium", match))).toEqual(["2>1"]);
  expect(roads(decide("easy", match))).toEqual(["2>0"]);
});

describe("hard", () => {
  test("keeps at home the troops that a coming attack will need", () => {
    const match = battle([blue(400, 250, 28), red(700, 250, 28), grey(850, 250, 8), blue(50, 50, 99)]);
    expect(roads(decide("hard", match))).toContain("1>2");
    match.step([send(0, 1)]);
    expect(decide("hard", match)).toEqual([]);
  });

  test("combines cities on a target that none could take alone", () => {
    const match = awake([blue(500, 250, 35), red(700, 150, 30), red(700, 350, 30)], "hard");
    expect(roads(decide("hard", match))).toEqual(["1>0", "2>0"]);
    wait(match, 15);
    expect(match.result).toBe("lost");
  });

  test("takes a neutral just after the player has paid for it", () => {
    const match = awake([blue(100, 250, 100), grey(600, 250, 20), red(800, 250, 30)], "hard");
    match.step([send(0, 1, 22)]);
    const captures = wait(match, 22).filter(({ type, city }) => type === "capture" && city === 1);
    expect(captures.map(({ owner }) => owner)).toEqual(["player", "enemy"]);
  });

  test("sends a company even where a troop or two would do", () => {
    const match = battle([blue(100, 250, 200), grey(750, 250, 0), red(900, 250, 20)]);
    expect(decide("hard", match)).toEqual([{ type: "send", from: [2], to: 1, percent: 30 }]);
  });

  test("moves idle troops to the front", () => {
    const match = battle([blue(100, 250, 200), red(500, 250, 10, growing), red(900, 250, 30, growing)]);
    expect(roads(decide("hard", match))).toEqual(["2>1"]);
  });

  test("waits for rain to clear the road", () => {
    const match = battle([blue(50, 50, 200), red(900, 250, 30), grey(600, 250, 5)]);
    blow(match, "rain", 500, 250);
    match.step();
    expect(decide("hard", match)).toEqual([]);
    wait(match, 8);
    expect(roads(decide("hard", match))).toEqual(["1>2"]);
  });

  test("sends nothing after a city that its troops in flight will take", () => {
    const match = battle([blue(50, 50, 200), red(900, 250, 30), grey(600, 250, 5)]);
    for (const index of range(9)) enlist(match, "enemy", 700 + 10 * index, 250, { to: 2 });
    expect(decide("hard", match)).toEqual([]);
  });
});
