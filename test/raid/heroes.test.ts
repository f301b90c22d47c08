import { describe, expect, test } from "vitest";
import { lost, lostAt, obey, oneBlow, over, tap, wait, withHeroAt } from "./scenario.ts";

const hold = { type: "attack", on: true };
const east = { type: "steer", x: 1, y: 0 };

/** The box round all that has been hurt. */
function damagedArea(match) {
  const hurt = match.view.buildings.filter((building) => lost(building) > 0);
  const [xs, ys] = [hurt.map(({ x }) => x), hurt.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1, tiles: hurt.length };
}

/** Walls on every tile of the 13x13 round a place. */
function fieldOfWalls(centreX, centreY) {
  const walls = [];
  for (let y = centreY - 6; y <= centreY + 6; y++) {
    for (let x = centreX - 6; x <= centreX + 6; x++) walls.push(["wall", x, y]);
  }
  return walls;
}

describe.each(["king", "queen"])("the %s", (hero) => {
  test("takes four steps a second, and attacking does not slow that", () => {
    const match = withHeroAt("campaign", hero, 0, 0, []);
    obey(match, east);
    expect(over(match, 3, () => match.view.hero.x)).toBe(12);
    obey(match, hold);
    expect(over(match, 3, () => match.view.hero.x)).toBe(12);
  });

  test.each(["wall", "hut", "hall"])("cannot pass a standing %s", (kind) => {
    const match = withHeroAt("campaign", hero, 0, 10, [[kind, 8, 11]]);
    obey(match, east);
    wait(match, 5);
    expect(match.view.hero.x).toBe(5);
  });

  test("is at rest, then in the normal attack, then in the special one, which needs 2 s to return", () => {
    const match = withHeroAt("campaign", hero, 0, 0, []);
    expect(match.view.hero.pose).toBe("rest");
    obey(match, ...oneBlow);
    expect(match.view.hero.pose).toBe("attack");
    obey(match, { type: "special" });
    expect(match.view.hero.pose).toBe("special");
    wait(match, 1.9);
    expect(match.view.hero.pose).toBe("rest");
    expect(match.step([{ type: "special" }])).toEqual(["The special attack is not ready yet"]);
    obey(match, { type: "special" });
  });
});

describe("steering", () => {
  test("a tap is one tile, however short, and even in mid-step", () => {
    const match = withHeroAt("campaign", "king", 10, 10, []);
    obey(match, ...tap(1, 0));
    obey(match, ...tap(0, 1));
    wait(match, 2);
    expect(match.view.hero).toMatchObject({ x: 11, y: 11 });
  });

  test("creeping turns the hero and goes no further", () => {
    const match = withHeroAt("campaign", "king", 10, 10, []);
    obey(match, east);
    wait(match, 0.1);
    obey(match, { ...east, creep: true });
    wait(match, 0.6);
    obey(match, { type: "steer", x: 0, y: -1, creep: true });
    expect(match.view.hero).toMatchObject({ x: 11, y: 10, facing: { x: 0, y: -1 } });
  });

  test("a diagonal slides along the edge of the board", () => {
    const match = withHeroAt("campaign", "king", 10, 1, []);
    obey(match, { type: "steer", x: 1, y: -1 });
    wait(match, 0.9);
    expect(match.view.hero).toMatchObject({ x: 14, y: 0 });
  });

  test("the hero walks through a ruin", () => {
    const match = withHeroAt("campaign", "king", 0, 10, [["wall", 3, 10]]);
    obey(match, east, hold);
    wait(match, 3);
    expect(match.view.hero.x).toBeGreaterThan(3);
  });
});

describe("the King", () => {
  test("strikes four times a second, and only what he touches", () => {
    const match = withHeroAt("campaign", "king", 7, 10, [
      ["hall", 10, 10],
      ["hut", 5, 10],
    ]);
    obey(match, hold);
    expect(over(match, 2, () => lostAt(match, 10, 10))).toBe(8 * 5);
    wait(match, 20);
    expect(lostAt(match, 5, 10)).toBe(0);
  });

  test("takes one building at a time: hall, cannon, wizard tower, hut, wall", () => {
    const map = [".#h.....", "....TTTT", "....TTTT", "CCWWTTTT", "..WW...."];
    const match = withHeroAt("campaign", "king", 1, 1, map);
    obey(match, hold, { type: "cast", spell: "heal" }, { type: "cast", spell: "rage" });
    const fallen = wait(match, 30).filter(({ type }) => type === "collapsed");
    expect(fallen.map(({ building }) => building)).toEqual(["hall", "cannon", "wizard", "hut"]);
    expect(lostAt(match, 1, 0)).toBe(0);
  });

  test("hits every building within 5 with the axe", () => {
    const huts = [
      [37, 30],
      [25, 31],
      [35, 35],
      [38, 31],
      [36, 35],
      [30, 24],
    ];
    const match = withHeroAt(
      "campaign",
      "king",
      30,
      30,
      huts.map(([x, y]) => ["hut", x, y]),
    );
    obey(match, { type: "special" });
    expect(huts.map(([x, y]) => lostAt(match, x, y) > 0)).toEqual([true, true, true, false, false, false]);
  });
});

describe("Iron Fist", () => {
  const fist = { type: "ironFist" };

  test("doubles the King's speed for 5 s", () => {
    const match = withHeroAt("campaign", "king", 0, 0, []);
    obey(match, fist, east);
    wait(match, 4.95);
    expect(match.view.hero.x).toBe(40);
    wait(match, 0.25);
    expect(over(match, 2, () => match.view.hero.x)).toBe(8);
  });

  test.each([
    ["alone", []],
    ["with rage, which does not stack", [{ type: "cast", spell: "rage" }]],
  ])("makes his blows twice as hard and twice as quick %s", (_, also) => {
    const match = withHeroAt("campaign", "king", 7, 10, [["hall", 10, 10]]);
    obey(match, fist, hold, ...also);
    const blows = wait(match, 0.25).filter(({ type, by }) => type === "struck" && by === "king");
    expect(blows).toHaveLength(2);
    const before = lostAt(match, 10, 10);
    const guards = wait(match, 0.5).filter(({ type, by }) => type === "struck" && by === "barbarian").length;
    expect(lostAt(match, 10, 10) - before).toBe(4 * 10 + guards * (also.length > 0 ? 6 : 3));
  });

  test("brings four barbarians to his side besides the five, makes his health 150%, and works once", () => {
    const match = withHeroAt("campaign", "king", 20, 20, [["cannon", 28, 20]]);
    obey(match, hold);
    wait(match, 1.5);
    obey(match, fist);
    expect(match.view.hero.health).toBe(180 * 1.5);
    expect(match.view.troops.map(({ kind, from }) => `${kind} ${from.x},${from.y}`)).toEqual(
      ["20,20", "21,20", "22,20", "20,21"].map((place) => `barbarian ${place}`),
    );
    expect(match.view.reserves.barbarian).toBe(5);
    expect(match.step([fist])).toEqual(["Iron Fist has been used"]);
  });

  test("is not the Queen's", () => {
    expect(withHeroAt("campaign", "queen", 0, 0, []).step([fist])).toEqual(["This hero has no Iron Fist"]);
  });
});

describe("the Queen", () => {
  // She ends on (30,30) to (32,31). The centre of her aim is counted from the nearest of those tiles.
  const aimedAt = (x, y, centre) => {
    const match = withHeroAt("campaign", "queen", 30 - x, 30 - y, fieldOfWalls(...centre));
    obey(match, ...tap(x, y));
    return match;
  };

  test.each([
    [-1, 0, [22, 30], [14, 30]],
    [1, 0, [40, 30], [48, 30]],
    [0, -1, [31, 22], [31, 14]],
    [0, 1, [31, 39], [31, 47]],
  ])("having moved by (%i,%i), hits a 5x5 at 8 tiles, and a 9x9 at 16 a second after the shot", (x, y, near, far) => {
    const match = aimedAt(x, y, near);
    obey(match, ...oneBlow);
    expect(damagedArea(match)).toEqual({ x: near[0] - 2, y: near[1] - 2, width: 5, height: 5, tiles: 25 });
    expect(match.view.hero.aim.attack).toMatchObject({ x: near[0] - 2, y: near[1] - 2, width: 5, height: 5 });

    const eagle = aimedAt(x, y, far);
    obey(eagle, { type: "special" }, { type: "steer", x: -x, y: -y });
    wait(eagle, 0.95);
    expect(damagedArea(eagle).tiles).toBe(0);
    wait(eagle, 0.05);
    expect(damagedArea(eagle)).toEqual({ x: far[0] - 4, y: far[1] - 4, width: 9, height: 9, tiles: 81 });
  });
});

describe("the skirmish King", () => {
  const hemmedIn = () =>
    withHeroAt(
      "skirmish",
      "king",
      30,
      30,
      fieldOfWalls(30, 30).filter(([, x, y]) => x < 30 || x > 31 || y < 30 || y > 31),
    );

  test.each([
    [1, 0, 32, 30],
    [-1, 0, 29, 30],
    [0, 1, 30, 32],
    [0, -1, 30, 29],
  ])("facing (%i,%i) strikes the square at (%i,%i)", (x, y, hitX, hitY) => {
    const match = hemmedIn();
    obey(match, ...tap(x, y), ...oneBlow);
    expect(damagedArea(match)).toEqual({ x: hitX, y: hitY, width: 1, height: 1, tiles: 1 });
  });

  test("hits everything in the 10x10 round him with the axe", () => {
    const match = hemmedIn();
    obey(match, { type: "special" });
    expect(damagedArea(match)).toEqual({ x: 26, y: 26, width: 10, height: 10, tiles: 96 });
  });
});
