import { describe, expect, test } from "vitest";
import { lostAt, obey, official, oneBlow, over, wait, waitUntil, withHeroAt, withTroops } from "./scenario.ts";

const rage = { type: "cast", spell: "rage" };
const heal = { type: "cast", spell: "heal" };
const farHall = [["hall", 85, 20]];

describe("rage in the campaign", () => {
  test.each([
    ["barbarian", 6, 0.1],
    ["archer", 3, 0.25],
    ["balloon", 12, 0.25],
  ])("makes a %s deal %i every %f s", (troop, damage, pace) => {
    const match = withTroops("campaign", [[troop, 9, 20]], [["hall", 10, 20]]);
    obey(match, rage);
    wait(match, 0.5);
    expect(over(match, 2, () => lostAt(match, 10, 20))).toBe((2 / pace) * damage);
  });

  test.each(["king", "queen"])("doubles the %s's speed for 5 s, to the fraction of a tick", (hero) => {
    const match = withHeroAt("campaign", hero, 0, 0, []);
    obey(match, rage, { type: "steer", x: 1, y: 0 });
    wait(match, 4.9);
    expect(match.view).toMatchObject({ hero: { x: 40, raging: true }, auras: [{ spell: "rage", zone: null }] });
    wait(match, 0.05);
    expect(match.view).toMatchObject({ hero: { raging: false }, auras: [] });
    expect(over(match, 2, () => match.view.hero.x)).toBe(8);
  });

  test("doubles the hero's damage", () => {
    const match = withHeroAt("campaign", "king", 7, 10, [["hall", 10, 10]]);
    obey(match, rage, ...oneBlow);
    expect(lostAt(match, 10, 10)).toBe(10);
  });

  test("takes in a troop that enters while it lasts", () => {
    const match = withTroops("campaign", [["archer", 0, 20]], farHall);
    obey(match, rage);
    obey(match, { type: "deploy", troop: "barbarian", at: { x: 0, y: 20 } });
    expect(over(match, 1, () => match.view.troops[1].x)).toBe(10);
  });
});

describe("heal", () => {
  test.each(["campaign", "skirmish"])("in the %s makes each living troop's health 150%, even past full", (mode) => {
    const village = { heroes: ["king"], heroStart: { x: 60, y: 40 } };
    const troops = [
      ["barbarian", 22, 20],
      ["barbarian", 22, 20],
      ["barbarian", 70, 5],
    ];
    const match = withTroops(mode, troops, [["cannon", 20, 20]], village);
    waitUntil(match, (view) => view.troops[1].health < view.troops[1].maxHealth);
    const health = () => [match.view.hero, ...match.view.troops].map(({ health }) => health);
    const before = health();
    expect(before[1]).toBe(0);
    obey(match, heal);
    expect(health()).toEqual(before.map((health) => health * 1.5));
    expect(match.view.hero.health).toBeGreaterThan(match.view.hero.maxHealth);
  });

  test("hangs over the village for 5 s", () => {
    const match = withTroops("campaign", [["archer", 0, 20]], farHall);
    obey(match, heal);
    wait(match, 4.9);
    expect(match.view.auras).toMatchObject([{ spell: "heal", zone: null }]);
    wait(match, 0.05);
    expect(match.view.auras).toEqual([]);
  });
});

test.each(["campaign", "skirmish"])("each spell works once in the %s", (mode) => {
  const match = official(mode);
  obey(match, { type: "hero", hero: "king" }, rage, heal);
  expect(match.step([rage, heal])).toEqual(["No rage spell left", "No heal spell left"]);
});

test("a spell is not wasted on an empty field", () => {
  const match = official("campaign");
  expect(match.step([rage])).toEqual(["Send someone in first"]);
  expect(match.view.spells.rage.left).toBe(1);
});

describe("rage in a skirmish", () => {
  test("doubles the speed of those alive, to the end, and not of latecomers", () => {
    const match = withTroops("skirmish", [["barbarian", 0, 20]], farHall, { heroes: ["king"] });
    obey(match, { type: "steer", x: 1, y: 0 });
    const speeds = () => {
      const before = [match.view.hero, ...match.view.troops];
      wait(match, 3);
      return [match.view.hero, ...match.view.troops].map(({ x }, index) => x - before[index].x);
    };
    const [king, barbarian] = speeds();
    obey(match, rage, { type: "deploy", troop: "barbarian", at: { x: 0, y: 20 } });
    wait(match, 6);
    expect(speeds()).toEqual([2 * king, 2 * barbarian, barbarian]);
  });

  test("doubles each blow", () => {
    const match = withTroops("skirmish", [["barbarian", 9, 20]], [["hall", 10, 20]], { heroes: ["king"] });
    expect(lostAt(match, 10, 20)).toBe(2);
    obey(match, rage);
    waitUntil(match, () => lostAt(match, 10, 20) > 2);
    expect(lostAt(match, 10, 20)).toBe(2 + 4);
  });
});

describe("spells in a siege", () => {
  const apart = () =>
    withTroops(
      "siege",
      [
        ["giant", 0, 20],
        ["giant", 0, 30],
      ],
      farHall,
    );
  const at = { x: 1, y: 20 };

  test("heal only those where they land", () => {
    const match = apart();
    expect(match.step([heal, { ...heal, at: { x: 50, y: 5 } }])).toEqual([
      "Say where the spell is to land",
      "Nobody there to heal",
    ]);
    obey(match, { ...heal, at });
    expect(match.view.troops.map(({ health, maxHealth }) => health / maxHealth)).toEqual([1.5, 1]);
  });

  test("enrage troops while they are in the ring", () => {
    const match = apart();
    obey(match, { ...rage, at });
    expect(match.view.troops.map(({ raging }) => raging)).toEqual([true, false]);
    waitUntil(match, (view) => view.troops[0].x > 5);
    expect([match.view.auras.length, match.view.troops[0].raging]).toEqual([1, false]);
  });
});
