import { describe, expect, test } from "vitest";
import { buildingAt, lostAt, obey, oneBlow, over, wait, waitUntil, withTroops } from "./scenario.ts";

const targetOf = (match, index = 0) => match.view.buildings[match.view.troops[index].target];
const brokenWalls = (match) =>
  match.view.buildings.filter(({ kind, health }) => kind === "wall" && health === 0).length;

describe.each([
  ["barbarian", 3, 0.5],
  ["archer", 1.5, 0.25],
  ["balloon", 6, 0.25],
])("the %s", (troop, damage, pace) => {
  test(`takes a step every ${pace} s`, () => {
    const match = withTroops("campaign", [[troop, 0, 20]], [["hall", 60, 20]]);
    expect(over(match, 5, () => match.view.troops[0].x)).toBe(5 / pace);
  });

  test(`deals ${damage} every ${pace} s`, () => {
    const match = withTroops("campaign", [[troop, 9, 20]], [["hall", 10, 20]]);
    wait(match, 1);
    expect(over(match, pace, () => lostAt(match, 10, 20))).toBe(damage);
    expect(over(match, 4, () => lostAt(match, 10, 20))).toBe((4 / pace) * damage);
  });
});

describe("choosing a target", () => {
  const map = [
    "..###...............................",
    "..#h#.............................h.",
    "..###...............................",
    "....................................",
  ];

  test.each(["barbarian", "archer"])("a %s passes an enclosed hut for an open one, and then comes back", (troop) => {
    const match = withTroops("campaign", [[troop, 0, 1]], map);
    expect(targetOf(match).x).toBe(34);
    waitUntil(match, () => match.result === "won");
    expect(brokenWalls(match)).toBe(troop === "barbarian" ? 1 : 0);
  });

  test("a barbarian breaks the wall before it touches what is inside", () => {
    const match = withTroops("campaign", [["barbarian", 0, 1]], ["..###", "..#h#", "..###"]);
    waitUntil(match, () => lostAt(match, 3, 1) > 0);
    expect(buildingAt(match, 2, 1).health).toBe(0);
  });

  test("a breach makes what is inside count as open", () => {
    const village = { heroes: ["king"], heroStart: { x: 5, y: 0 } };
    const match = withTroops("campaign", [["balloon", 0, 1]], map, village);
    obey(match, { type: "special" });
    obey(match, { type: "deploy", troop: "barbarian", at: { x: 0, y: 1 } });
    expect(targetOf(match, 1)).toMatchObject({ x: 3, enclosed: false });
  });

  test("an archer shoots from 12 tiles, over walls, at one building at a time", () => {
    const wall = Array.from({ length: 41 }, (_, y) => ["wall", 25, y]);
    const match = withTroops("campaign", [["archer", 10, 20]], [["hut", 30, 20], ["hut", 30, 21], ...wall]);
    waitUntil(match, () => lostAt(match, 30, 20) > 10);
    expect(match.view.troops[0]).toMatchObject({ x: 18, y: 20 });
    expect([lostAt(match, 30, 21), lostAt(match, 25, 20)]).toEqual([0, 0]);
  });

  test("a balloon flies over everything to the nearest defence, and takes other buildings last", () => {
    const match = withTroops("campaign", [["balloon", 0, 1]], ["...#..#######.", ".h.#..#CC#CC#.", "...#..#######."]);
    const order = wait(match, 30).filter(({ type }) => type === "collapsed");
    expect(order.map(({ at }) => at.x)).toEqual([7, 10, 1]);
  });

  test("a troop whose target falls to someone else turns to the next at its next action", () => {
    const village = { heroes: ["king"], heroStart: { x: 21, y: 20 } };
    const huts = [
      ["hut", 20, 20],
      ["hut", 0, 50],
    ];
    const match = withTroops("campaign", [["barbarian", 0, 20]], huts, village);
    obey(match, { type: "attack", on: true });
    waitUntil(match, () => buildingAt(match, 20, 20).health === 0);
    wait(match, 0.5);
    expect(targetOf(match).y).toBe(50);
  });
});

describe("a wall in the way", () => {
  const crossing = (length) => {
    const wall = Array.from({ length }, (_, index) => ["wall", 15, 25 - (length - 1) / 2 + index]);
    const match = withTroops("campaign", [["barbarian", 10, 25]], [["hut", 20, 25], ...wall]);
    waitUntil(match, () => lostAt(match, 20, 25) > 0);
    return brokenWalls(match);
  };

  test("is walked round if it is short", () => expect(crossing(5)).toBe(0));
  test("is broken if it is long", () => expect(crossing(31)).toBe(1));

  test("is left alone once somebody has opened a quicker way", () => {
    const wall = Array.from({ length: 60 }, (_, y) => ["wall", 15, y]);
    const village = { heroes: ["king"], heroStart: { x: 16, y: 28 } };
    const match = withTroops("campaign", [["barbarian", 0, 25]], [["hut", 30, 25], ...wall], village);
    obey(match, ...oneBlow);
    wait(match, 0.2);
    obey(match, ...oneBlow);
    waitUntil(match, () => lostAt(match, 30, 25) > 0);
    expect([brokenWalls(match), lostAt(match, 15, 25)]).toEqual([1, 0]);
  });

  test("is not slipped through at a corner", () => {
    const match = withTroops("campaign", [["barbarian", 0, 0]], [".#....", "#.....", ".....h"]);
    waitUntil(match, () => match.result === "won");
    expect(brokenWalls(match)).toBe(1);
  });
});

test("a dead troop does nothing and stays where it fell", () => {
  const match = withTroops(
    "campaign",
    [["barbarian", 10, 20]],
    [
      ["wizard", 20, 20],
      ["hall", 11, 20],
    ],
  );
  waitUntil(match, (view) => view.troops[0].health === 0);
  const [corpse] = match.view.troops;
  expect(over(match, 5, () => lostAt(match, 11, 20))).toBe(0);
  expect(match.view.troops).toEqual([corpse]);
});

describe("the siege troops", () => {
  test("a giant passes a hut for a defence, and is slower and tougher than a barbarian", () => {
    const troops = ["giant", "barbarian"].map((troop) => [troop, 0, 20]);
    const match = withTroops("siege", troops, [
      ["hut", 30, 20],
      ["cannon", 60, 20],
    ]);
    wait(match, 5);
    const [giant, barbarian] = match.view.troops;
    expect([targetOf(match, 0).kind, targetOf(match, 1).kind]).toEqual(["cannon", "hut"]);
    expect(giant.x).toBeLessThan(barbarian.x);
    expect(giant.health).toBeGreaterThan(5 * barbarian.health);
  });

  test("a wall breaker runs past open buildings and gives its life for a breach", () => {
    const map = ["........#####", "........#...#", "....h...#.h.#", "........#...#", "........#####"];
    const match = withTroops("siege", [["breaker", 0, 2]], map);
    waitUntil(match, (view) => view.troops[0].health === 0);
    expect(lostAt(match, 4, 2)).toBe(0);
    expect(brokenWalls(match)).toBeGreaterThanOrEqual(3);
    expect(buildingAt(match, 10, 2).enclosed).toBe(false);
  });

  test("a wall breaker goes for the wall before it, even where there is an open gate", () => {
    const map = ["........#####", "........#...#", "........#.h..", "........#...#", "h.......#####"];
    const match = withTroops("siege", [["breaker", 2, 2]], map);
    waitUntil(match, (view) => view.troops[0].health === 0);
    expect([lostAt(match, 0, 4), buildingAt(match, 8, 2).health]).toEqual([0, 0]);
  });
});
