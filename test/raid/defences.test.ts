import { describe, expect, test } from "vitest";
import { buildingAt, lost, obey, over, scenario, tap, wait, waitUntil, withHeroAt, withTroops } from "./scenario.ts";

/** Damage in the first `seconds` to a troop that stands, busy with a hall, `gap` tiles east of a defence. */
function damageAt(mode, defence, troop, gap, seconds) {
  const x = 21 + gap;
  const match = withTroops(
    mode,
    [[troop, x, 20]],
    [
      [defence, 20, 20],
      ["hall", x + 1, 20],
    ],
  );
  wait(match, seconds - 0.05);
  return lost(match.view.troops[0]);
}

describe("a cannon", () => {
  test("does 10 a second at 9 tiles and at 10, and nothing at 11", () => {
    expect([1, 2, 3].map((seconds) => damageAt("campaign", "cannon", "barbarian", 9, seconds))).toEqual([10, 20, 30]);
    expect(damageAt("campaign", "cannon", "barbarian", 10, 2)).toBe(20);
    expect(damageAt("campaign", "cannon", "barbarian", 11, 3)).toBe(0);
  });

  test("measures its range in a straight line", () => {
    const damageTo = (x, y) => {
      const match = withHeroAt("campaign", "king", x, y, [["cannon", 20, 20]]);
      obey(match, { type: "attack", on: true });
      return over(match, 1, () => lost(match.view.hero));
    };
    expect([damageTo(21 + 6, 28), damageTo(21 + 7, 28)]).toEqual([10, 0]);
  });

  test("does nothing to a balloon", () => {
    expect(damageAt("campaign", "cannon", "balloon", 9, 4)).toBe(0);
  });

  test("keeps its target when another comes nearer, until it leaves range or dies", () => {
    const buildings = [
      ["cannon", 20, 20],
      ["hall", 20, 24],
    ];
    const match = withHeroAt("campaign", "king", 30, 20, buildings, { gates: [{ x: 20, y: 23 }] });
    obey(match, { type: "attack", on: true });
    const enter = { type: "deploy", troop: "barbarian", at: { x: 20, y: 23 } };
    obey(match, enter, enter);
    wait(match, 2.5);
    const losses = () => [match.view.hero, ...match.view.troops].map(lost);
    expect(losses()).toEqual([30, 0, 0]);
    obey(match, ...tap(1, 0));
    wait(match, 0.2);
    obey(match, ...tap(1, 0));
    wait(match, 4);
    expect(losses()).toEqual([30, 30, 10]);
  });
});

describe("a wizard tower", () => {
  test("does 10 a second within its range of 16", () => {
    expect([1, 2].map((seconds) => damageAt("campaign", "wizard", "barbarian", 16, seconds))).toEqual([10, 20]);
    expect(damageAt("campaign", "wizard", "barbarian", 17, 2)).toBe(0);
  });

  test("hits a balloon", () => {
    expect(damageAt("campaign", "wizard", "balloon", 16, 2)).toBe(20);
  });

  test("hurts all in the 3x3 round its one target", () => {
    const troops = [20, 21, 22].map((y) => ["barbarian", 30, y]);
    const match = withTroops("campaign", troops, [
      ["wizard", 20, 19],
      ["hall", 31, 20],
    ]);
    wait(match, 0.9);
    expect(match.view.troops.map(lost)).toEqual([10, 10, 0]);
  });
});

test("a ruined defence fires no more", () => {
  const match = withHeroAt("campaign", "king", 7, 10, [["cannon", 10, 10]]);
  obey(match, { type: "attack", on: true });
  waitUntil(match, () => buildingAt(match, 10, 10).health === 0);
  wait(match, 0.5);
  expect(over(match, 5, () => lost(match.view.hero))).toBe(0);
});

describe("a mortar", () => {
  const shelled = (x, ...commands) => {
    const match = withHeroAt("siege", "king", x, 20, [["mortar", 20, 20]]);
    obey(match, { type: "attack", on: true }, ...commands);
    wait(match, 1);
    expect(lost(match.view.hero)).toBe(0);
    wait(match, 1);
    return lost(match.view.hero);
  };

  test("lands a slow shell on one who stands still", () => expect(shelled(29)).toBeGreaterThan(0));
  test("misses one who walks on", () => expect(shelled(29, { type: "steer", x: 0, y: 1 })).toBe(0));
  test("is blind up close", () => expect(shelled(24)).toBe(0));
});

test("an air defence shoots down balloons and ignores the ground", () => {
  const match = scenario("siege", [["airDefence", 20, 20]], {
    army: { barbarian: 1, archer: 0, balloon: 1, giant: 0, breaker: 0 },
  });
  obey(match, ...["barbarian", "balloon"].map((troop) => ({ type: "deploy", troop, at: { x: 27, y: 20 } })));
  wait(match, 4);
  expect(match.view.troops.map(({ health }) => health)).toEqual([30, 0]);
});
