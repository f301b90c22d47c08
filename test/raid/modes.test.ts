import { describe, expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { lost, obey, official, over, tap, wait, waitUntil, withHeroAt, withTroops } from "./scenario.ts";

describe("a skirmish", () => {
  test("has a walled hall, three cannons and five huts, laid out afresh by each seed", () => {
    const layouts = range(200).map((seed) => official("skirmish", undefined, seed).view);
    for (const { buildings, hero, width, height } of layouts) {
      const count = (wanted) => buildings.filter(({ kind }) => kind === wanted).length;
      expect([count("hall"), count("cannon"), count("hut")]).toEqual([1, 3, 5]);
      expect(buildings.find(({ kind }) => kind === "hall").enclosed).toBe(true);
      expect([hero.kind, hero.x, hero.y, width, height]).toEqual(["king", 0, 0, 40, 20]);
    }
    expect(new Set(layouts.map(({ buildings }) => JSON.stringify(buildings))).size).toBe(200);
  });

  test("releases fifteen barbarians at three points", () => {
    const match = official("skirmish");
    const { gates } = match.view;
    expect(gates).toHaveLength(3);
    const release = (index) => ({ type: "deploy", troop: "barbarian", at: gates[index % 3] });
    expect(match.step(range(16).map(release))).toEqual(["No barbarians left"]);
    expect(match.view.troops.slice(0, 3).map(({ from }) => from)).toEqual(gates);
  });

  test.each([
    ["skirmish", 27],
    ["campaign", 24],
  ])("nearest is by Manhattan distance only here: a %s barbarian goes for the hut at x = %i", (mode, x) => {
    const huts = [
      ["hut", 24, 24],
      ["hut", 27, 20],
    ];
    const { view } = withTroops(mode, [["barbarian", 20, 20]], huts);
    expect(view.buildings[view.troops[0].target].x).toBe(x);
  });

  test("has cannons that fire regularly into the 5x5 round them, corners included", () => {
    const damageTo = (x, y) => {
      const match = withHeroAt("skirmish", "king", x, y, [["cannon", 20, 20]]);
      obey(match, { type: "attack", on: true });
      return range(3).map(() => over(match, 0.5, () => lost(match.view.hero)));
    };
    expect(damageTo(22, 22)).toEqual([25, 25, 25]);
    expect(damageTo(17, 17)).toEqual([25, 25, 25]);
    expect(damageTo(23, 20)).toEqual([0, 0, 0]);
    expect(damageTo(20, 16)).toEqual([0, 0, 0]);
  });

  test("is lost when all on the field are dead, whatever is in reserve", () => {
    const match = withHeroAt("skirmish", "king", 22, 20, [["cannon", 20, 20]]);
    obey(match, ...tap(0, 1));
    wait(match, 3);
    expect([match.result, match.view.reserves.barbarian]).toEqual(["lost", 15]);
  });

  test("goes on without the King while a barbarian lives", () => {
    const match = withHeroAt("skirmish", "king", 22, 20, [["cannon", 20, 20]]);
    obey(match, { type: "deploy", troop: "barbarian", at: { x: 0, y: 0 } });
    waitUntil(match, (view) => view.hero.health === 0);
    expect(match.result).toBeNull();
  });
});

describe("a siege", () => {
  const drop = (x, y) => ({ type: "deploy", troop: "barbarian", at: { x, y } });

  test("takes troops anywhere but inside the walls, beside a building or off the map", () => {
    const match = official("siege", 4);
    const tooNear = "Too near the village: drop outside the marked zone";
    expect(match.step([drop(14, 9), drop(5, 4), drop(40, 3)])).toEqual([
      tooNear,
      tooNear,
      "That is off the edge of the map",
    ]);
    expect(match.view.phase).toBe("scouting");
    obey(match, drop(6, 4), drop(39, 19));
    expect(match.view.troops).toHaveLength(2);
  });

  test("drops the King like a troop, where there is room for all of him", () => {
    const match = official("siege", 4);
    const king = (at?) => ({ type: "hero", hero: "king", at });
    expect(match.step([king(), king({ x: 2, y: 3 }), king({ x: 39, y: 0 })])).toHaveLength(3);
    obey(match, king({ x: 1, y: 3 }));
    expect(match.view).toMatchObject({ phase: "fighting", hero: { x: 1, y: 3 } });
  });

  test("is lost three minutes after the first drop, with the stars it has earned", () => {
    const match = withHeroAt("siege", "king", 7, 10, [["hut", 9, 10]]);
    wait(match, 30);
    obey(match, { type: "attack", on: true });
    wait(match, 179.9);
    expect(match.result).toBeNull();
    wait(match, 0.05);
    expect(match.result).toBe("lost");
    expect(match.standing.stars).toBeGreaterThan(0);
  });
});
