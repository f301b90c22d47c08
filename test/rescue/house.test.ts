import { describe, expect, test } from "vitest";
import { Match } from "../../src/core/match.ts";
import { distance } from "../../src/core/maths.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { wait } from "../support/play.ts";
import { act, dummies, face, scene, strike, types, until, walk } from "./scene.ts";

const frail = { tune: dummies({ health: 1 }) };
const porch = "######## #S@S...> ########";
const parlour = "########## <......S.# ##########";
const official = (seed, choice = {}) => new Match(rescue.rules, rescue.setup({ mode: "story", ...choice }, seed), seed);
const kinds = (things) => things.map(({ kind }) => kind);

function clearPorch(match) {
  face(match, -1, 0);
  strike(match);
  face(match, 1, 0);
  strike(match);
  wait(match, 1);
}

describe("a new game", () => {
  test("starts afresh, with five minutes, and monsters that move at once", () => {
    const match = official(1);
    const before = match.view;
    expect(before).toMatchObject({ secondsLeft: 300, rooms: 6, puppies: [], score: 0 });
    wait(match, 0.2);
    for (const [index, monster] of match.view.monsters.entries()) {
      expect(distance(monster, before.monsters[index])).toBeGreaterThan(0);
    }
    expect(official(1).view).toEqual(before);
    expect(official(2).view.monsters).not.toEqual(before.monsters);
  });

  test("a room played alone has no doors, and the bed if it lies earlier", () => {
    expect(official(1, { level: 4 }).view).toMatchObject({ room: { doors: [] }, inventory: { bed: false } });
    expect(official(1, { level: 5 }).view).toMatchObject({ room: { title: "The Armoury" }, inventory: { bed: true } });
  });
});

describe("doors", () => {
  test("the way onward opens only when every monster is dead and the puppy is picked up", () => {
    const match = scene(["########## #S....@S.> ##########", parlour], frail);
    face(match, 1, 0);
    strike(match);
    expect(kinds(match.view.items)).not.toContain("puppy");
    walk(match, 1, 0, 2);
    expect(match.view.room).toMatchObject({ number: 1, doors: [{ open: false }] });

    walk(match, -1, 0, 1.12);
    const fallen = strike(match).find(({ type }) => type === "kill");
    expect(match.view.items.find(({ kind }) => kind === "puppy")).toMatchObject({ x: fallen.x, y: fallen.y });
    walk(match, 1, 0, 2);
    expect(match.view.room).toMatchObject({ number: 1, doors: [{ open: false }] });

    expect(types(walk(match, -1, 0, 2))).toContain("unlock");
    walk(match, 1, 0, 1.7);
    expect(match.view.room.number).toBe(2);
  });

  test("the way back is always open, and rooms stay as they were left", () => {
    const match = scene([porch, parlour], frail);
    clearPorch(match);
    walk(match, 1, 0, 1.2);
    expect(match.view.room.number).toBe(2);
    walk(match, -1, 0, 0.8);
    expect(match.view).toMatchObject({ room: { number: 1 }, monsters: [] });
    walk(match, 1, 0, 0.8);
    expect(match.view).toMatchObject({ room: { number: 2 }, monsters: [{ kind: "skeleton" }] });
  });

  test("nothing hurts in the first second after a door", () => {
    const match = scene([porch, "##### <.C.# #####"], {
      tune: (tuning) => {
        Object.assign(tuning.breeds.skeleton, { speed: 0, sight: 0, health: 1 });
        Object.assign(tuning.breeds.cat, { windup: 1, strike: 1, recover: 1, reach: 9, lunge: 0 });
      },
    });
    clearPorch(match);
    match.step([{ type: "steer", x: 1, y: 0 }]);
    until(match, ({ room }) => room.number === 2);
    const events = types(act(match, { type: "steer", x: 0, y: 0 }, 1));
    expect(events).toContain("attack");
    expect(events).not.toContain("hurt");
    expect(types(wait(match, 1.5))).toContain("hurt");
    expect(match.view.room.number).toBe(2);
  });
});

describe("things to pick up", () => {
  test("furniture has health, and when smashed drops coins and frees its tiles", () => {
    const match = scene("########## #@tt..v.S# ##########", frail);
    face(match, 1, 0);
    strike(match, 2);
    expect(match.view.furniture[0]).toMatchObject({ kind: "table", health: 1, maxHealth: 3 });
    strike(match);
    expect(match.view.room.tiles[1]).toBe("#.....+..#");
    expect(kinds(match.view.items).filter((kind) => kind === "coin")).toHaveLength(2);
    walk(match, 1, 0, 1);
    wait(match, 1);
    walk(match, -1, 0, 1);
    expect(match.view.inventory.coins).toBeGreaterThanOrEqual(2);
    expect(match.view.items).toEqual([]);
  });

  test("one piece in a room hides a gem and a heart", () => {
    const match = scene("########## #@vvvv..S# ##########", frail);
    match.step([{ type: "steer", x: 1, y: 0 }]);
    const drops = strike(match, 4).filter(({ type }) => type === "drop");
    expect(kinds(drops).sort()).toEqual(["coin", "coin", "coin", "coin", "gem", "heart"]);
  });

  const hearty = {
    tune: (tuning) => {
      tuning.heartChance = 100;
      Object.assign(tuning.breeds.skeleton, { health: 1, speed: 0, weight: 20 });
    },
  };
  const corridor = "######### #@S...S.# #########";

  test("a heart heals at once", () => {
    const match = scene(corridor, hearty);
    until(match, ({ hero }) => hero.health === 5);
    face(match, 1, 0);
    expect(kinds(strike(match).filter(({ type }) => type === "drop"))).toEqual(["coin", "heart"]);
    walk(match, 1, 0, 0.3);
    wait(match, 1);
    expect(match.view).toMatchObject({ hero: { health: 6 }, inventory: { hearts: 0, coins: 1 } });
  });

  test("or is kept until the hero is hurt", () => {
    const match = scene(corridor, hearty);
    face(match, 1, 0);
    strike(match);
    walk(match, 1, 0, 0.2);
    wait(match, 1);
    expect(match.view.inventory.hearts).toBe(1);
    walk(match, 1, 0, 0.6);
    until(match, ({ hero }) => hero.health === 5);
    wait(match, 0.6);
    expect(match.view).toMatchObject({ hero: { health: 6 }, inventory: { hearts: 0 } });
  });
});

describe("puppies", () => {
  test("trot behind the hero, through doors too, and bark near a secret", () => {
    const match = scene([porch, "############## <............# #........v..S# ##############"], frail);
    clearPorch(match);
    expect(types(walk(match, 1, 0, 1.4))).not.toContain("bark");
    const { hero, puppies } = match.view;
    expect(puppies).toMatchObject([{ name: "Pup 1", x: expect.closeTo(hero.x - 1.6, 0), y: hero.y, barking: false }]);
    walk(match, 1, 0, 1.2);
    expect(types(wait(match, 1))).toContain("bark");
  });

  test("keep in line, and keep apart while the hero darts to and fro", () => {
    const match = official(1);
    match.step([{ type: "skip" }]);
    walk(match, 0, -1, 0.5);
    walk(match, -1, 0, 1.2);
    for (let dart = 0; dart < 8; dart++) walk(match, dart % 2 ? -1 : 1, 0, 0.15);
    const { hero, puppies } = match.view;
    for (const [index, puppy] of puppies.entries()) {
      const ahead = [hero, ...puppies.slice(0, index)];
      expect(Math.min(...ahead.map((other) => distance(puppy, other)))).toBeGreaterThan(0.7);
      expect(distance(puppy, ahead.at(-1))).toBeLessThan(2.5);
    }
  });

  test("lick two hearts better when they are saved", () => {
    const match = scene("##### ##@S# #####", { tune: ({ breeds }) => Object.assign(breeds.skeleton, { health: 1 }) });
    until(match, ({ hero }) => hero.health === 3);
    face(match, 1, 0);
    strike(match);
    wait(match, 1);
    expect(match.view.hero.health).toBe(5);
  });

  test("saving them all wins, and the score comes from puppies, monsters, coins and time", () => {
    const match = scene("##### #S@S# #####", { tune: dummies({ health: 1, coins: 0 }) });
    wait(match, 1);
    clearPorch(match);
    expect(match.view.party).toBeGreaterThan(0);
    wait(match, 4);
    expect(match.result).toBe("won");
    expect(match.view).toMatchObject({ tally: { puppies: 500, monsters: 100, coins: 0, time: 2990 }, score: 3590 });
    expect(match.standing).toEqual({ score: 3590 });
  });
});

test("zero on the clock is a loss, with the points so far", () => {
  const match = scene([porch, parlour], frail);
  clearPorch(match);
  walk(match, -1, 0, 1);
  walk(match, 1, 0, 0.7);
  wait(match, 400);
  expect([match.result, match.tick, match.view.secondsLeft]).toEqual(["lost", 300 * 60, 0]);
  expect(match.view).toMatchObject({ tally: { puppies: 500, monsters: 100, coins: 20, time: 0 }, score: 620 });
});

test("hints follow the room and what is left to do, and come unasked after a while", () => {
  const match = scene([porch, parlour], frail);
  expect(match.view.hint).toBe("Tip 1");
  expect(types(wait(match, 14))).not.toContain("hint");
  expect(types(wait(match, 2))).toContain("hint");
  face(match, -1, 0);
  strike(match);
  face(match, 1, 0);
  strike(match);
  expect(match.view.hint).toContain("Pup 1 is waiting");
  wait(match, 1);
  expect(match.view.hint).toContain("east door");
  walk(match, 1, 0, 1.2);
  expect(match.view.hint).toBe("Tip 2");
});

test("skipping goes to the boss with the bed and the other puppies, and marks the run", () => {
  const match = official(1);
  match.step([{ type: "skip" }]);
  expect(match.view).toMatchObject({ room: { number: 6 }, monsters: [{ kind: "vampire" }], inventory: { bed: true } });
  expect(match.view.puppies).toHaveLength(5);
  expect(match.standing.shortcuts).toEqual(["skipped"]);
  expect(match.step([{ type: "skip" }])).toEqual(["You are in the last room already"]);
  walk(match, 0, 1, 0.3);
  expect(match.view).toMatchObject({ room: { number: 5 }, monsters: [] });
});
