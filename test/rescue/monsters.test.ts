import { describe, expect, test } from "vitest";
import { distance } from "../../src/core/maths.ts";
import { fits } from "../../src/games/rescue/rules/floor.ts";
import { wait } from "../support/play.ts";
import { act, dummies, face, scene, strike, types, until, walk } from "./scene.ts";

const first = (match) => match.view.monsters[0];
const hall = (letter) => `
  ##############
  #............#
  #............#
  #..@...${letter}.....#
  #............#
  #............#
  ##############`;

describe("the three states", () => {
  test("out of sight, a monster walks for a time and stands still for a time", () => {
    const match = scene(hall("S"), { tune: ({ breeds }) => Object.assign(breeds.skeleton, { sight: 0 }) });
    const moved = { idle: 0, wandering: 0 };
    const spells = [];
    for (let tick = 0; tick < 900; tick++) {
      const before = first(match);
      match.step();
      moved[before.state] += distance(before, first(match));
      if (spells.at(-1) !== before.state) spells.push(before.state);
    }
    expect(spells.slice(0, 4)).toEqual(["wandering", "idle", "wandering", "idle"]);
    expect(moved.idle).toBe(0);
    expect(moved.wandering).toBeGreaterThan(5);
  });

  test("the chase begins when the hero enters its circle of vision", () => {
    const match = scene(hall("S"), { tune: dummies({ sight: 3 }) });
    walk(match, 1, 0, 0.1);
    expect(first(match).state).not.toBe("chasing");
    walk(match, 1, 0, 0.1);
    expect(first(match).state).toBe("chasing");
  });

  test("a chaser takes the shortest way round walls and furniture, even when it leads away at first", () => {
    const match = scene(`
      #########
      #...#...#
      #..@#S..#
      #...o...#
      #...###.#
      #.......#
      #########`);
    until(match, ({ monsters }) => monsters[0].action === "windup");
    expect(first(match).x).toBeLessThan(4);
    // About ten tiles at 2.4 a second.
    expect(match.tick).toBeLessThan(4.5 * 60);
  });
});

describe.each(["S", "C", "K", "V"])("the attack of %s", (letter) => {
  test("is aimed at the hero, after a wind-up of at least half a second", () => {
    const match = scene(hall(letter));
    until(match, ({ monsters }) => monsters[0].action === "windup");
    const began = match.tick;
    expect(first(match)).toMatchObject({ facing: "left", aim: { x: expect.closeTo(-1, 1) } });
    until(match, ({ hero }) => hero.health < 6);
    expect(match.tick - began).toBeGreaterThanOrEqual(30);
  });

  test("can be stepped out of", () => {
    const match = scene(hall(letter));
    until(match, ({ monsters }) => monsters[0].action === "windup");
    wait(match, 0.25);
    walk(match, 0, 1, 0.3);
    until(match, ({ monsters }) => ["recover", "dazed"].includes(monsters[0].action));
    expect(match.view.hero.health).toBe(6);
  });
});

describe("each kind needs its own answer", () => {
  test("a hit stops a skeleton's swing and knocks it back", () => {
    const match = scene(hall("S"));
    face(match, 1, 0);
    until(match, ({ monsters }) => monsters[0].action === "windup");
    const { x } = first(match);
    expect(types(strike(match))).not.toContain("attack");
    expect(first(match).x).toBeGreaterThan(x + 1);
  });

  test("a hit does not stop a cat's charge", () => {
    const match = scene("######## #..@C..# ########");
    face(match, 1, 0);
    expect(types([...strike(match), ...wait(match, 0.8)])).toEqual(expect.arrayContaining(["hit", "attack", "hurt"]));
  });

  test("a cat that misses smashes what it runs into, and is dazed", () => {
    const match = scene("######## #......# #o@..C.# #......# ########");
    until(match, ({ monsters }) => monsters[0].action === "windup");
    walk(match, 0, 1, 0.3);
    until(match, ({ monsters }) => monsters[0].action === "dazed");
    expect(match.view.furniture).toEqual([]);
  });

  test("armour blocks from the front, but not after its swing", () => {
    const match = scene("######## ##@K...# ########");
    face(match, 1, 0);
    until(match, ({ monsters }) => monsters[0].action === "windup");
    expect(types(strike(match))).toContain("block");
    expect(first(match).health).toBe(4);
    until(match, ({ monsters }) => monsters[0].action === "recover");
    strike(match);
    expect(first(match).health).toBe(3);
  });

  test("armour turns slowly, and can be hit from behind", () => {
    const match = scene("####### #.....# #.@K..# #.....# #######", { tune: dummies({ sight: 9, turn: 90 }) });
    until(match, ({ monsters }) => monsters[0].facing === "left");
    walk(match, 0, -1, 0.2);
    walk(match, 1, 0, 0.4);
    walk(match, 0, 1, 0.15);
    face(match, -1, 0);
    expect(first(match)).toMatchObject({ facing: "left", guarding: true });
    expect(types(strike(match))).toContain("hit");
  });

  test("knocked into a corner, a monster stays in the room and in reach", () => {
    const match = scene("###### #..@S# ######");
    face(match, 1, 0);
    expect(types(strike(match, 4))).toContain("kill");
  });
});

describe("the vampire", () => {
  const crypt = "##### ##.## #.@V# ##.## #####";
  function batted(options = {}) {
    const match = scene(crypt, { tune: dummies({ health: 4 }), ...options });
    face(match, 1, 0);
    strike(match);
    expect(first(match).flying).toBe(false);
    strike(match);
    return match;
  }
  function spin(match) {
    return [0, 1, 2, 3].flatMap((turn) => {
      face(match, [1, 0, -1, 0][turn], [0, 1, 0, -1][turn]);
      return strike(match);
    });
  }

  test("finds the hero under the bed", () => {
    const match = scene(hall("V"), { bed: true });
    expect(types(act(match, { type: "hide" }, 2))).toContain("hurt");
  });

  test("turns into a bat at half health, and summons four minions", () => {
    const { monsters } = batted().view;
    expect(monsters.map(({ kind }) => kind)).toEqual(["vampire", "imp", "imp", "imp", "imp"]);
    expect(monsters[0]).toMatchObject({ flying: true, health: 2 });
  });

  test("as a bat she flies about, and cannot be hurt", () => {
    const match = batted();
    const from = first(match);
    expect(types(spin(match))).toContain("miss");
    expect(first(match)).toMatchObject({ flying: true, health: 2 });
    expect(distance(from, first(match))).toBeGreaterThan(0);
  });

  test.each([1, 2, 3, 4, 5, 6])("lands when the last minion dies, and then holds the last puppy (seed %i)", (seed) => {
    const match = batted({ seed });
    for (let turn = 0; match.view.monsters.length > 1 && turn < 80; turn++) {
      expect(first(match).flying).toBe(true);
      face(match, [1, 0, -1, 0][turn % 4], [0, 1, 0, -1][turn % 4]);
      strike(match);
    }
    expect(match.view.monsters).toMatchObject([{ kind: "vampire", flying: false }]);
    expect(fits(match.view.room.tiles, first(match).x, first(match).y)).toBe(true);
    expect(match.view.items.map(({ kind }) => kind)).not.toContain("puppy");
    spin(match);
    spin(match);
    wait(match, 6);
    expect(match.result).toBe("won");
  });

  test("four minions that die on one tick bring her down too", () => {
    const rows = ["#".repeat(20), "#@.......V.........#", ...Array(3).fill(`#${".".repeat(18)}#`), "#".repeat(20)];
    const match = scene(rows.join(" "), {
      tune: (tuning) => {
        dummies({ health: 1 })(tuning);
        tuning.breeds.vampire.health = 2;
        tuning.hero.reach = 30;
      },
    });
    face(match, 1, 0);
    match.step([{ type: "strike" }]);
    until(match, ({ monsters }) => monsters.length === 5);
    expect(types(act(match, [])).filter((type) => type === "kill")).toHaveLength(4);
    expect(match.view.monsters).toMatchObject([{ kind: "vampire", flying: false, health: 1 }]);
  });
});
