import { expect, test } from "vitest";
import { seatedIn } from "./haunt-seated.ts";

// All of these are without key releases.

test("a direction and one tap of Roll is one roll that way, and then the hero stands", () => {
  const { match, tap, count } = seatedIn(["...@"]);
  tap("right", 0);
  tap("roll", 2);
  expect(count("roll")).toBe(1);
  expect(match.view.hero).toMatchObject({ x: expect.closeTo(7.5, 0), y: 5.5, walking: false });
});

test("a roll that would end in a pit leans aside, and one that clears it goes straight", () => {
  const after = (row) => {
    const { match, tap } = seatedIn([row]);
    tap("right", 0);
    tap("roll");
    return match.view.hero;
  };
  expect(after("...@.._")).toMatchObject({ health: 6, y: expect.not.closeTo(5.5, 0) });
  expect(after("...@_")).toMatchObject({ health: 6, y: 5.5 });
});

test("Roll held down rolls once", () => {
  const { hold, count } = seatedIn(["...@"]);
  hold("roll", 3);
  expect(count("roll")).toBe(1);
});

test("a roll asked for just too soon is made when it can be, and one far too soon is not", () => {
  const { play, tap, count } = seatedIn(["...@"]);
  tap("roll", 0.3);
  tap("roll", 0);
  play(3, ({ hero }) => hero.rollIn < 6);
  expect(count("roll")).toBe(1);
  tap("roll", 0.2);
  expect(count("roll")).toBe(2);
});

test.each(["S", "A", "C", "L", "K", "Q"])(
  "one tap aside, a fifth of a second into the warning, dodges %s",
  (monster) => {
    const { match, play, tap } = seatedIn([`.....@....${monster}`]);
    play(20, ({ threats }) => threats.length > 0);
    play(0.2);
    const [{ wait, aim }] = match.view.threats;
    tap(Math.abs(aim.y) > 0.7 ? "left" : "down", wait / 60 + 0.45);
    expect(match.view.hero.health).toBe(match.view.hero.maxHealth);
  },
);

test("a held walk waits at the edge of red ground, and goes on when it has passed", () => {
  const { match, play, hold } = seatedIn(["..@.^...........K"]);
  play(5, ({ threats }) => threats.length > 0);
  hold("right", 1);
  expect(match.view.hero.x).toBeLessThan(4.9);
  hold("right", 1);
  expect(match.view.hero.x).toBeGreaterThan(6.5);
  expect(match.view.hero.health).toBe(match.view.hero.maxHealth);
});

test("a tap towards a monster carries the hero into reach, and a tap away is a short step", () => {
  const stepOf = (way) => {
    const { match, tap } = seatedIn([".....@...Y"]);
    tap(way, 0.7);
    return Math.abs(match.view.hero.x - 6.5);
  };
  expect(stepOf("right")).toBeGreaterThan(2);
  expect(stepOf("left")).toBeLessThan(1);
});

test("a Strike that a direction has latched does not swing at nothing", () => {
  const { hold, play, count } = seatedIn(["...@"]);
  hold("strike", 0.6);
  hold("right", 0.6);
  const swings = count("strike");
  play(2);
  expect(count("strike")).toBe(swings);
});

test.each([
  [1, 1],
  [2, 0],
])("after %i quick taps of Strike, %i monsters that walk up are left standing", (taps, left) => {
  const { match, tap, play } = seatedIn([".....@.....S"]);
  for (let count = 0; count < taps; count++) tap("strike", 0.2);
  play(9, ({ room }) => room.cleared);
  expect(match.view.monsters).toHaveLength(left);
});
