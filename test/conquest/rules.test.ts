import { describe, expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { distance } from "../../src/core/maths.ts";
import { checkCommand } from "../../src/core/seats.ts";
import { tuning } from "../../src/games/conquest/levels/tuning.ts";
import { RING_GAP } from "../../src/games/conquest/rules/formation.ts";
import { rules } from "../../src/games/conquest/rules/index.ts";
import { MAX_TROOPS } from "../../src/games/conquest/rules/setup.ts";
import { wait } from "../support/play.ts";
import { battle, blow, blue, enlist, grey, level, red, send } from "./scenario.ts";

const populations = (match) => match.view.cities.map((city) => city.population);
const apart = () => [blue(50, 50, 10), red(950, 450, 10)];

describe("cities", () => {
  const growing = { growth: undefined };

  test("every city grows by one a second, up to 30", () => {
    const match = battle([blue(100, 100, 0, growing), red(900, 100, 10, growing), grey(500, 100, 28, growing)]);
    wait(match, 5);
    expect(populations(match)).toEqual([5, 15, 30]);
  });

  test("a city may have its own growth and cap, and neutrals may wait to be taken", () => {
    const cities = [
      blue(100, 100, 0, { growth: 2.5 }),
      red(900, 100, 0, { growth: 50, cap: 77 }),
      grey(500, 100, 4, growing),
    ];
    const match = battle([], {}, { levels: [level(cities, { neutralsGrow: false })] });
    wait(match, 4);
    expect(populations(match)).toEqual([10, 77, 4]);
  });

  test("reinforcements take a city past 30", () => {
    const match = battle([blue(100, 100, 10), blue(300, 100, 30, growing), red(900, 400, 1)]);
    match.step([send(0, 1)]);
    wait(match, 10);
    expect(populations(match)).toEqual([0, 40, 1]);
  });

  test("a city brought to 0 holds out; brought to -1 it changes hands and holds 0", () => {
    const attack = (troops) => {
      const match = battle([blue(100, 100, troops), grey(300, 100, 5), red(900, 400, 1)]);
      match.step([send(0, 1)]);
      wait(match, 10);
      return match.view.cities[1];
    };
    expect(attack(5)).toMatchObject({ owner: "neutral", population: 0 });
    expect(attack(6)).toMatchObject({ owner: "player", population: 0 });
    expect(attack(8)).toMatchObject({ owner: "player", population: 2 });
  });

  test("a strong troop counts as one at the walls", () => {
    const match = battle([blue(100, 100, 3, { kind: "strong" }), red(300, 100, 5)]);
    match.step([send(0, 1)]);
    wait(match, 10);
    expect(populations(match)).toEqual([0, 2]);
  });

  test("cities on an orbit go round, and troops still find them", () => {
    const match = battle([blue(500, 250, 5), grey(290, 250, 2, { orbit: 1 }), red(950, 450, 1)]);
    match.step([send(0, 1)]);
    wait(match, 14.95);
    expect(match.view.cities[1].owner).toBe("player");
    expect(distance(match.view.cities[1], { x: 500, y: 150 })).toBeLessThan(0.001);
  });
});

describe("sending", () => {
  test.each([
    [30, 50, 15],
    [7, 50, 3],
    [1, 25, 1],
    [9, 100, 9],
  ])("of %i people, %i%% is %i troops", (population, percent, troops) => {
    const match = battle([blue(50, 250, population), red(950, 250, 1)]);
    match.step([send(0, 1, percent)]);
    wait(match, 8);
    expect(match.view.troops).toHaveLength(troops);
  });

  test.each([
    [30, [1, 2, 3, 4]],
    [31, [2, 4, 6, 8]],
    [100, [4, 8, 12, 16]],
  ])("an army of %i leaves a rank every quarter second", (population, expected) => {
    const match = battle([blue(50, 250, population), red(950, 250, 1)]);
    match.step([send(0, 1)]);
    const counts = range(4).map(() => {
      const count = match.view.troops.length;
      wait(match, 0.25);
      return count;
    });
    expect(counts).toEqual(expected);
  });

  test("a second order takes its share of those who have none", () => {
    const match = battle([blue(50, 250, 20), red(950, 100, 1), grey(950, 400, 1)]);
    match.step([send(0, 1, 50), send(0, 2, 50)]);
    wait(match, 5);
    expect([1, 2].map((id) => match.view.troops.filter(({ to }) => to === id).length)).toEqual([10, 5]);
  });

  test("troops waiting to march still defend, and a fallen city sends no more", () => {
    const match = battle([blue(100, 250, 6), blue(100, 450, 1), red(950, 250, 50)]);
    for (const y of range(8)) enlist(match, "enemy", 60, 246 + y, { to: 0 });
    match.step([send(0, 2)]);
    wait(match, 3);
    expect(match.view.cities[0]).toMatchObject({ owner: "enemy", population: 2, columns: [] });
    expect(match.view.troops).toHaveLength(1);
  });

  test("a refused order says why", () => {
    const match = battle([blue(100, 100, 0), blue(100, 300, 9), red(900, 100, 5)]);
    enlist(match, "enemy", 500, 400);
    const orders = [send(0, 2), send(2, 0), send(1, 1), send(1, 9), { type: "move", troops: [0], to: 2 }];
    expect(match.step([...orders, send(1, 2), send(1, 0)])).toEqual([
      "There is nobody there to send",
      "That city is not yours",
      "Choose another city as the target",
      "There is no such city",
      "You have no such troops",
      "Its troops are already marching out",
    ]);
  });

  test("no more are sent to open ground than could stand there", () => {
    const match = battle([blue(50, 250, 9999), red(990, 250, 1)]);
    const order = send(0, { x: 500, y: 250 });
    expect(match.step([order, order])).toEqual(["The field has no room for more"]);
  });

  test("a side's troops wait indoors while the field is full", () => {
    const match = battle([...range(8).map((row) => blue(50, 30 + 60 * row, 9999)), red(990, 250, 9999)]);
    match.step([send(range(8), 8)]);
    wait(match, 10);
    expect(match.view.troops.length).toBe(MAX_TROOPS);
  });
});

describe("troops in the field", () => {
  const camp = { x: 500, y: 250 };
  const countByRing = (match) => {
    const counts = [];
    for (const troop of match.view.troops) {
      const ring = Math.round(distance(troop, camp) / RING_GAP);
      counts[ring] = (counts[ring] ?? 0) + 1;
    }
    return counts;
  };

  test("on open ground they form rings of 1, 6, 12, and a second army joins the first", () => {
    const match = battle([blue(300, 250, 38), red(950, 450, 1)]);
    match.step([send(0, camp, 50)]);
    wait(match, 12);
    expect(countByRing(match)).toEqual([1, 6, 12]);
    match.step([send(0, camp)]);
    wait(match, 12);
    expect(countByRing(match)).toEqual([1, 6, 12, 18, 1]);
  });

  test("a formation keeps on the field and out of cities", () => {
    const match = battle([blue(60, 60, 60), red(950, 450, 1)]);
    match.step([send(0, { x: 5, y: 5 })]);
    wait(match, 15);
    const { troops, cities } = match.view;
    expect(new Set(troops.map(({ x, y }) => `${x},${y}`)).size).toBe(60);
    expect(troops.filter((troop) => troop.x < 0 || troop.y < 0 || distance(troop, cities[0]) <= 35)).toEqual([]);
  });

  test("a group moves, and attacks, together", () => {
    const match = battle([...apart(), grey(700, 250, 3)]);
    for (const index of range(7)) enlist(match, "player", 300 + 20 * index, 100);
    match.step([{ type: "move", troops: range(7), to: camp }]);
    wait(match, 8);
    expect(countByRing(match)).toEqual([1, 6]);
    match.step([{ type: "move", troops: range(7), to: 2 }]);
    wait(match, 8);
    expect(match.view.cities[2]).toMatchObject({ owner: "player", population: 3 });
  });

  test("standard and strong troops walk 45 a second, fast ones 90", () => {
    const match = battle([blue(50, 50, 1), red(950, 250, 1)]);
    for (const kind of ["standard", "strong", "fast"]) enlist(match, "player", 100, 250, { kind, to: 1 });
    wait(match, 2);
    expect(match.view.troops.map(({ x, health }) => [Math.round(x), health])).toEqual([
      [190, 1],
      [190, 2],
      [280, 1],
    ]);
  });

  test.each([
    ["standard", ["standard"], []],
    ["fast", ["fast"], []],
    ["strong", ["standard"], [{ owner: "player", health: 1 }]],
    ["strong", ["standard", "fast"], []],
    ["strong", ["strong"], []],
    ["standard", ["standard", "standard"], [{ owner: "enemy", health: 1 }]],
  ])("a %s troop meets %j", (kind, foes, survivors) => {
    const match = battle([blue(50, 250, 1), red(950, 250, 1)]);
    enlist(match, "player", 450, 250, { kind, to: 1 });
    for (const foe of foes) enlist(match, "enemy", 550, 250, { kind: foe, to: 0 });
    wait(match, 2);
    expect(match.view.troops).toMatchObject(survivors);
  });

  test("only foes collide, and only within 6", () => {
    const match = battle(apart());
    enlist(match, "player", 500, 100);
    enlist(match, "player", 500, 100);
    enlist(match, "enemy", 506.1, 100);
    enlist(match, "player", 500, 300);
    enlist(match, "enemy", 506, 300);
    match.step();
    expect(match.view.troops.map(({ id }) => id)).toEqual([0, 1, 2]);
  });
});

describe("city fire", () => {
  const armed = (cities) => battle(cities, { fire: tuning.fire });

  test("a shot flies, then kills; the next comes 1.5 s later", () => {
    const match = armed([blue(50, 50, 1), red(500, 250, 1)]);
    enlist(match, "player", 435, 250);
    enlist(match, "player", 500, 190);
    wait(match, 0.2);
    expect(match.view.troops).toHaveLength(2);
    expect(match.view.shots).toMatchObject([{ owner: "enemy", x: 464, y: 250 }]);
    wait(match, 1.3);
    expect([match.view.troops.length, match.view.shots.length]).toEqual([1, 0]);
    wait(match, 0.5);
    expect(match.view.troops).toEqual([]);
  });

  test("a strong troop takes two shots", () => {
    const match = armed([blue(500, 250, 1), red(50, 50, 1)]);
    enlist(match, "enemy", 440, 250, { kind: "strong" });
    expect(wait(match, 3).filter(({ type }) => type === "hit")).toMatchObject([{ killed: false }, { killed: true }]);
  });

  test("neutrals, friends and those out of range are safe", () => {
    const match = armed([blue(100, 250, 1), red(900, 250, 1), grey(500, 250, 30)]);
    for (const x of [150, 550, 829]) enlist(match, "player", x, 250);
    expect(wait(match, 5)).toEqual([]);
  });

  test.each(["standard", "fast"])("a lone %s attacker is shot before it reaches the gate", (kind) => {
    const match = armed([blue(100, 250, 1, { kind }), red(400, 250, 0)]);
    match.step([send(0, 1)]);
    wait(match, 10);
    expect(match.view.cities[1].owner).toBe("enemy");
  });
});

describe("weather", () => {
  test("every 5 s some kind enters at an edge, crosses in a straight line and is gone at the far side", () => {
    const match = battle(apart(), { weather: tuning.weather });
    const outside = ({ x, y }) => x < 0 || x > 1000 || y < 0 || y > 500;
    const events = wait(match, 100);
    expect(events).toHaveLength(20);
    expect(new Set(events.map(({ kind }) => kind))).toEqual(new Set(["rain", "blizzard", "lightning"]));
    expect(events.every(outside)).toBe(true);

    const storm = match.view.storms.at(-1);
    const length = distance(storm, storm.goal);
    expect(outside(storm.goal) && length > 570).toBe(true);
    wait(match, 4);
    const later = match.view.storms.at(-1);
    expect(distance(storm, later)).toBeCloseTo(240);
    expect(distance(later, storm.goal)).toBeCloseTo(length - 240);
    wait(match, length / 60 - 3.9);
    expect(match.view.storms.map(({ id }) => id)).not.toContain(storm.id);
  });

  test("rain kills all that it covers, of either side, and spares cities", () => {
    const match = battle([...apart(), grey(400, 250, 9)]);
    enlist(match, "player", 300, 250, { kind: "strong" });
    enlist(match, "enemy", 300, 285);
    enlist(match, "player", 300, 205);
    blow(match, "rain", 200, 250);
    wait(match, 6);
    expect(match.view.troops).toMatchObject([{ y: 205 }]);
    expect(populations(match)).toEqual([10, 10, 9]);
  });

  test("a blizzard halves speed while it covers a troop", () => {
    const match = battle([blue(50, 50, 1), red(950, 250, 1)]);
    enlist(match, "player", 300, 250, { to: 1 });
    blow(match, "blizzard", 280, 250);
    wait(match, 1);
    expect(match.view.troops).toMatchObject([{ x: 322.5, slowed: true }]);
    wait(match, 2);
    expect(match.view.troops).toMatchObject([{ slowed: false }]);
  });

  test("lightning has one 30% chance at each troop", () => {
    const match = battle(apart());
    for (const index of range(1000)) enlist(match, "player", 300 + index / 10, 250);
    blow(match, "lightning", 200, 250);
    wait(match, 8);
    expect(match.view.troops.length).toBeGreaterThan(660);
    expect(match.view.troops.length).toBeLessThan(740);
  });
});

describe("the end", () => {
  test("it takes the whole map to win, and the score has fallen by one a second", () => {
    const match = battle([blue(100, 100, 20), red(260, 100, 0), grey(100, 260, 0)]);
    match.step([send(0, 1, 25)]);
    wait(match, 9.95);
    expect([match.result, match.view.score, match.view.strength.enemy]).toEqual([null, 590, 0]);
    match.step([send(0, 2)]);
    wait(match, 5);
    expect([match.result, match.standing.score]).toEqual(["won", 588]);
  });

  test("no cities left is defeat, even with troops in the field", () => {
    const match = battle([blue(100, 100, 0), red(900, 100, 5)]);
    enlist(match, "player", 500, 400);
    enlist(match, "enemy", 160, 100, { to: 0 });
    wait(match, 2);
    expect(match.result).toBe("lost");
  });

  test("no score left is defeat, which keeps two points for each city taken, however often", () => {
    const match = battle([blue(100, 100, 1), grey(260, 100, 0), red(900, 400, 5)]);
    match.step([send(0, 1)]);
    wait(match, 5);
    enlist(match, "enemy", 300, 100, { to: 1 });
    enlist(match, "player", 260, 200, { to: 1 });
    expect(wait(match, 594.9).filter(({ type }) => type === "capture")).toHaveLength(2);
    expect(match.result).toBe(null);
    match.step();
    expect([match.result, match.standing.score]).toEqual(["lost", 2]);
  });

  test("a campaign banks each score, and its clock waits while the next map is shown", () => {
    const easy = [blue(100, 100, 5), red(260, 100, 0)];
    const match = battle([], {}, { levels: [level(easy), level(easy, { name: "Second" })] });
    match.step([send(0, 1)]);
    wait(match, 3);
    expect([match.result, match.view.phase]).toEqual([null, "victory"]);
    wait(match, 4);
    expect(match.view).toMatchObject({ phase: "briefing", level: { title: "Second" }, banked: 598, seconds: 0 });
    match.step([send(0, 1)]);
    wait(match, 3);
    expect([match.result, match.standing.score]).toEqual(["won", 1196]);
  });
});

describe("cheats and difficulty", () => {
  const cheated = (command) => {
    const match = battle(apart());
    expect(match.standing.shortcuts).toEqual([]);
    match.step([{ type: "cheat", ...command }]);
    expect(match.standing.shortcuts).toEqual(["cheated"]);
    return match;
  };

  test("each cheat works at once and marks the game", () => {
    expect(cheated({ cheat: "win" }).result).toBe("won");
    expect(cheated({ cheat: "lose" }).result).toBe("lost");
    expect(populations(cheated({ cheat: "population" }))).toEqual([40, 10]);
    expect(cheated({ cheat: "weather", kind: "blizzard" }).view.storms).toMatchObject([{ kind: "blizzard" }]);
  });

  test("a game ranks at the lowest difficulty used", () => {
    const match = battle(apart());
    const change = (difficulty) => {
      match.step([{ type: "difficulty", difficulty }]);
      return [match.view.difficulty, match.standing.difficulty];
    };
    expect(["hard", "easy", "hard"].map(change)).toEqual([
      ["hard", "medium"],
      ["easy", "easy"],
      ["hard", "easy"],
    ]);
  });
});

describe("what a bot needs of an army", () => {
  const three = () => battle([blue(100, 100, 20), blue(100, 300, 4), red(900, 400, 1)]);

  test("a count sends that many from each city, or all that it has", () => {
    const match = three();
    match.step([{ type: "send", from: [0, 1], to: 2, count: 7 }]);
    wait(match, 5);
    expect(populations(match)).toEqual([13, 0, 1]);
  });

  test.each([{}, { count: 3, percent: 50 }, { count: 0 }, { count: 1.5 }])("a send with %j is malformed", (size) => {
    expect(() => checkCommand(rules, { type: "send", from: [0], to: 2, ...size }, "it")).toThrow("count");
  });

  test("troops tell which city they left and with which column, even after new orders", () => {
    const match = three();
    match.step([{ type: "send", from: [0, 1], to: 2, count: 3 }]);
    wait(match, 3);
    match.step([{ type: "send", from: [0], to: 2, count: 2 }]);
    wait(match, 2);
    match.step([{ type: "move", troops: match.view.troops.map(({ id }) => id), to: { x: 500, y: 50 } }]);
    const { troops } = match.view;
    const armies = [...new Set(troops.map(({ army }) => army))];
    expect(armies.map((id) => troops.filter(({ army }) => army === id).map(({ from }) => from))).toEqual([
      [0, 0, 0],
      [1, 1, 1],
      [0, 0],
    ]);
  });
});
