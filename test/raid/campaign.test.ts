import { describe, expect, test } from "vitest";
import { auto, play } from "./players.ts";
import { buildingAt, obey, official, oneBlow, scenario, tap, wait, waitUntil, withHeroAt } from "./scenario.ts";

const placesOf = (match, wanted) =>
  match.view.buildings
    .filter(({ kind }) => kind === wanted)
    .map(({ x, y }) => `${x},${y}`)
    .sort();

describe("the campaign's villages", () => {
  test.each([
    [1, ["30,15", "55,30"], ["35,15", "50,30"]],
    [2, ["30,15", "55,30", "65,15"], ["35,15", "50,30", "60,15"]],
    [3, ["25,30", "30,15", "55,30", "65,15"], ["30,30", "35,15", "50,30", "60,15"]],
  ])("level %i has its cannons and towers", (level, cannons, wizards) => {
    const match = official("campaign", level);
    expect(match.view).toMatchObject({ width: 80, height: 45 });
    expect(placesOf(match, "hall")).toEqual(["45,20"]);
    expect(placesOf(match, "cannon")).toEqual(cannons);
    expect(placesOf(match, "wizard")).toEqual(wizards);
    const huts = match.view.buildings.filter(({ kind }) => kind === "hut");
    expect(huts).toHaveLength(5);
    expect(new Set(huts.map(({ x, y }) => `${x < 25} ${y < 15}`)).size).toBe(4);
    const enclosed = match.view.buildings.filter((building) => building.enclosed);
    expect(enclosed.map(({ x, y }) => `${x},${y}`)).toEqual(["30,15", "45,20", "55,30"]);
  });

  test.each([
    ["hall", 4, 3, 60],
    ["hut", 1, 1, 4],
    ["wall", 1, 1, 2],
    ["cannon", 2, 1, 10],
    ["wizard", 2, 2, 10],
  ])("a %s is %ix%i and falls to the King's blow number %i", (kind, width, height, blows) => {
    const match = withHeroAt("campaign", "king", 7, 10, [[kind, 10, 10]]);
    expect(buildingAt(match, 10, 10)).toMatchObject({ width, height });
    for (let blow = 0; blow < blows; blow++) {
      expect(buildingAt(match, 10, 10).health).toBeGreaterThan(0);
      obey(match, ...oneBlow);
      wait(match, 0.2);
    }
    expect(buildingAt(match, 10, 10).health).toBe(0);
  });
});

describe("entering the campaign", () => {
  test.each([
    ["barbarian", 5, 30],
    ["archer", 5, 15],
    ["balloon", 3, 30],
  ])("the %ss are %i, of %i hit points, and enter only at the three points", (troop, count, health) => {
    const match = official("campaign", 1);
    const gates = [
      { x: 70, y: 5 },
      { x: 70, y: 40 },
      { x: 10, y: 40 },
    ];
    expect(match.step([{ type: "deploy", troop, at: { x: 69, y: 5 } }])).toEqual(["Troops enter only at the flags"]);
    obey(match, ...Array.from({ length: count }, (_, index) => ({ type: "deploy", troop, at: gates[index % 3] })));
    expect(match.view.troops.slice(0, 3)).toMatchObject(gates.map((from) => ({ from, health, width: 1, height: 1 })));
    expect(match.step([{ type: "deploy", troop, at: gates[0] }])).toEqual([`No ${troop}s left`]);
  });

  test("either hero is 3x2 and starts at (70,15), and the choice is open until the battle begins", () => {
    const match = official("campaign", 1);
    expect(match.step(tap(-1, 0))[0]).toBe("No hero is on the field");
    obey(match, { type: "hero", hero: "king" });
    expect(match.view.hero).toMatchObject({ kind: "king", x: 70, y: 15, width: 3, height: 2, health: 200 });
    obey(match, { type: "hero", hero: "queen" });
    expect(match.view.hero).toMatchObject({ kind: "queen", x: 70, y: 15, width: 3, height: 2, health: 150 });
    expect(match.view.hero.facing).toEqual({ x: -1, y: 0 });
    obey(match, ...tap(0, 1));
    expect(match.step([{ type: "hero", hero: "king" }])[0]).toMatch(/cannot be changed/);
  });

  test.each([
    ["move", tap(0, 1)],
    ["blow", oneBlow],
    ["deployment", [{ type: "deploy", troop: "barbarian", at: { x: 10, y: 40 } }]],
  ])("the guns hold their fire until the first %s", (_, commands) => {
    const match = official("campaign", 2);
    obey(match, { type: "hero", hero: "king" });
    wait(match, 10);
    expect(match.view).toMatchObject({ phase: "scouting", seconds: 0, hero: { health: 200 } });
    obey(match, ...commands);
    wait(match, 1);
    expect(match.view.hero.health).toBeLessThan(200);
  });
});

describe("the end of a battle", () => {
  const none = { barbarian: 0, archer: 0, balloon: 0, giant: 0, breaker: 0 };

  test("victory needs every building but no wall, and brings three stars one by one", () => {
    const map = ["........#.......", "...h..h..TTTT..h", ".........TTTT...", "#........TTTT..."];
    const match = scenario("campaign", map);
    obey(match, ...Array(5).fill({ type: "deploy", troop: "barbarian", at: { x: 0, y: 0 } }));
    waitUntil(match, (view) => view.destruction === 0.25);
    expect(match.view.stars).toBe(0);
    waitUntil(match, (view) => view.destruction === 0.5);
    expect(match.view.stars).toBe(1);
    waitUntil(match, (view) => view.destruction === 0.75);
    expect([match.view.stars, match.result]).toEqual([2, null]);
    waitUntil(match, (view) => view.destruction === 1);
    expect([match.standing.stars, match.result]).toEqual([3, "won"]);
    expect(buildingAt(match, 0, 3).health).toBe(10);
  });

  test("the score grows with destruction, survivors and speed", () => {
    const scoreAfter = (dawdle, army) => {
      const match = withHeroAt("campaign", "king", 0, 1, ["....", "...h", "...."], { army });
      obey(match, ...oneBlow);
      wait(match, dawdle);
      expect(match.standing.score).toBe(0);
      obey(match, { type: "attack", on: true });
      wait(match, 2);
      expect(match.view.tally.destruction).toBeGreaterThan(0);
      return match.standing.score;
    };
    expect(scoreAfter(0, none)).toBeGreaterThan(scoreAfter(10, none));
    expect(scoreAfter(0, { ...none, archer: 1 })).toBeGreaterThan(scoreAfter(0, none));
  });

  test("defeat waits for the hero, the troops and the reserves to be gone", () => {
    const village = { army: { ...none, barbarian: 1 }, gates: [{ x: 0, y: 0 }] };
    const guns = [8, 10, 12].map((x) => ["wizard", x, 5]);
    const match = withHeroAt("campaign", "king", 2, 2, guns, village);
    obey(match, ...tap(0, 1));
    waitUntil(match, (view) => view.hero.health === 0);
    wait(match, 5);
    expect(match.result).toBeNull();
    expect(match.step(tap(1, 0))[0]).toBe("The hero has fallen");
    obey(match, { type: "deploy", troop: "barbarian", at: { x: 0, y: 0 } });
    wait(match, 5);
    expect(match.result).toBe("lost");
  });

  test("a hero who has not been chosen is a reserve", () => {
    const village = { army: { ...none, archer: 1 }, heroes: ["king", "queen"], heroStart: { x: 40, y: 40 } };
    const match = scenario("campaign", [["wizard", 5, 5]], village);
    obey(match, { type: "deploy", troop: "archer", at: { x: 0, y: 0 } });
    wait(match, 5);
    expect([match.view.troops[0].health, match.result]).toEqual([0, null]);
    obey(match, { type: "hero", hero: "queen" });
  });

  test("each level restores the troops, the spells and the choice of hero, and keeps the score", () => {
    const match = official("campaign");
    const player = auto(1);
    while (match.view.phase !== "won") match.step(player(match));
    const { score } = match.standing;
    expect(match.view).toMatchObject({ reserves: { archer: 0 }, spells: { heal: { left: 0 } } });
    waitUntil(match, (view) => view.level === 2);
    expect(match.view).toMatchObject({
      phase: "scouting",
      score,
      hero: null,
      heroChoices: ["king", "queen"],
      troops: [],
      reserves: { barbarian: 5, archer: 5, balloon: 3 },
      spells: { rage: { left: 1 }, heal: { left: 1 } },
    });
  });

  test("the campaign is won when its third level is", () => {
    const match = play({ mode: "campaign" }, auto, 2);
    expect([match.result, match.view.level, match.standing.stars]).toEqual(["won", 3, 9]);
  });
});
