import { describe, expect, test } from "vitest";
import { wait } from "../support/play.ts";
import { act, dummies, face, scene, strike, types, until, walk } from "./scene.ts";

const still = { tune: dummies() };
const yard = `
  #########
  #......S#
  #.......#
  #...@...#
  #.......#
  #.......#
  #########`;

describe("walking", () => {
  test.each([
    ["up", 0, -1],
    ["down", 0, 1],
    ["left", -1, 0],
    ["right", 1, 0],
  ])("the hero walks %s, and stays facing that way", (facing, x, y) => {
    const match = scene(yard, still);
    walk(match, x, y, 11 / 60);
    wait(match, 1);
    const { hero } = match.view;
    expect([hero.x, hero.y]).toEqual([expect.closeTo(4.5 + x), expect.closeTo(3.5 + y)]);
    expect(hero).toMatchObject({ facing, walking: false });
  });

  test("a diagonal is no faster, and faces the way that was added last", () => {
    const match = scene(yard, still);
    match.step([{ type: "steer", x: -1, y: 0 }]);
    const from = match.view.hero;
    walk(match, -1, 1, 11 / 60);
    const { x, y, facing } = match.view.hero;
    expect(Math.hypot(x - from.x, y - from.y)).toBeCloseTo(1);
    expect(facing).toBe("down");
  });

  test("a tap in a terminal that reports no release moves less than a tile", () => {
    const match = scene(yard, still);
    act(match, { type: "steer", x: 1, y: 0 }, 0.11);
    act(match, { type: "steer", x: 1, y: 0, creep: true }, 0.5);
    expect(match.view.hero.x - 4.5).toBeGreaterThan(0.5);
    expect(match.view.hero.x - 4.5).toBeLessThanOrEqual(1);
  });

  test.each(["#", "o"])("%s blocks the way", (obstacle) => {
    const match = scene(`####### #@.${obstacle}.S# #.....# #######`, still);
    walk(match, 1, 0, 2);
    expect(match.view.hero).toMatchObject({ x: 2.625, y: 1.5 });
  });

  test("the hero slides round a corner that is only just caught, and into a gap", () => {
    const match = scene("####### #@.#.S# #.....# #..#..# #######", still);
    walk(match, 0, 1, 4 / 60);
    expect(match.view.hero.y).toBeLessThan(2);
    walk(match, 1, 0, 1);
    expect(match.view.hero.x).toBeGreaterThan(4.5);
  });
});

describe("the sword", () => {
  const ring = "####### #..S..# #.S@S.# #..S..# #######";

  test.each([
    [0, -1, 0],
    [-1, 0, 1],
    [1, 0, 2],
    [0, 1, 3],
  ])("swung towards %i, %i it hits only what stands there, and only once", (x, y, victim) => {
    const match = scene(ring, still);
    face(match, x, y);
    strike(match);
    const wounds = match.view.monsters.map(({ health, maxHealth }) => maxHealth - health);
    expect(wounds).toEqual([0, 1, 2, 3].map((index) => Number(index === victim)));
  });

  test("it does not reach through a wall", () => {
    const match = scene("###### #@#S.# #....# ######", still);
    walk(match, 1, 0, 0.5);
    expect(types(strike(match))).not.toContain("hit");
  });

  test("a press during a swing is kept, and so is a turn", () => {
    const match = scene(ring, still);
    face(match, 1, 0);
    act(match, { type: "strike" }, 0.2);
    face(match, -1, 0);
    expect(types(act(match, { type: "strike" }, 1)).filter((type) => type === "swing")).toHaveLength(1);
    expect(match.view.monsters.map(({ health }) => health)).toEqual([4, 3, 3, 4]);
  });

  test("striking does not stop the walk", () => {
    const match = scene(yard, still);
    act(match, [{ type: "steer", x: -1, y: 0 }, { type: "strike" }], 0.25);
    expect(match.view.hero.x).toBeLessThan(4);
  });
});

describe("wounds", () => {
  const duel = "########## #....@S..# ##########";

  test("a hit costs health, knocks back, and leaves the hero safe for a moment", () => {
    const match = scene(duel);
    expect(types(wait(match, 0.8))).toContain("hurt");
    expect(match.view.hero).toMatchObject({ health: 5, safe: true });
    expect(match.view.hero.x).toBeLessThan(4.7);
    until(match, ({ hero }) => !hero.safe);
    expect(match.view.hero.health).toBe(5);
  });

  test("two blows at once cost one heart", () => {
    const match = scene("####### #.S@S.# #######");
    wait(match, 1);
    expect(match.view.hero.health).toBe(5);
  });

  test("no health left is game over", () => {
    const match = scene(duel);
    until(match, ({ hero }) => hero.health === 0, 30);
    expect(match.result).toBe("lost");
  });
});

describe("the bed", () => {
  const den = "############# #...........# #..@...S....# #...........# #############";

  test("it must be found before it hides anyone", () => {
    const match = scene("######## #@.*..S# ########", still);
    expect(match.step([{ type: "hide" }])).toEqual(["You have no bed to hide under yet"]);
    walk(match, 1, 0, 0.4);
    expect(match.view.inventory.bed).toBe(true);
    match.step([{ type: "hide" }]);
    expect(match.view.hero.hidden).toBe(true);
  });

  test("monsters lose track, wander off and never find the hero", () => {
    const match = scene(den, { bed: true });
    until(match, ({ monsters }) => monsters[0].action === "windup");
    const near = match.view.monsters[0].x;
    expect(types(act(match, { type: "hide" }, 0.8))).toContain("puzzle");
    expect(match.view.monsters[0].state).toBe("wandering");
    expect(match.view.monsters[0].x).toBeGreaterThan(near + 0.5);
    expect(types(wait(match, 60))).not.toContain("notice");
    expect(match.view.hero).toMatchObject({ health: 6, x: 3.5, y: 2.5 });
  });

  test.each([{ type: "steer", x: 0, y: 1 }, { type: "strike" }, { type: "hide" }])("%o gives the hero away", (move) => {
    const match = scene(den, { bed: true });
    act(match, { type: "hide" }, 0.1);
    expect(types(act(match, move))).toEqual(expect.arrayContaining(["emerge", "notice"]));
  });

  test("hiding stops a walk, and the tail of an earlier tap does not undo it", () => {
    const match = scene(den, { bed: true });
    match.step([{ type: "steer", x: -1, y: 0 }, { type: "hide" }]);
    act(match, { type: "steer", x: -1, y: 0, creep: true }, 1);
    expect(match.view.hero).toMatchObject({ hidden: true, x: 3.5 });
  });

  test.each([
    [1, "kill"],
    [0.3, "block"],
  ])("a blow at a shield after %f s of hiding is a %s", (seconds, result) => {
    const match = scene("##### #.@K# #####", { bed: true, tune: dummies({ sight: 5 }) });
    face(match, 1, 0);
    wait(match, 1);
    act(match, { type: "hide" }, seconds);
    act(match, { type: "hide" }, 0.8);
    expect(match.view.monsters[0]).toMatchObject({ facing: "left", guarding: true });
    expect(types(strike(match))).toContain(result);
  });
});
