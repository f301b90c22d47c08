import { describe, expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { Match } from "../../src/core/match.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { foeKinds, foes } from "../../src/games/rescue/levels/haunt/monsters.ts";
import { gapFrom } from "../../src/games/rescue/rules/haunt/ground.ts";
import { wait } from "../support/play.ts";
import { damageDone, haunt, room } from "./haunt-scene.ts";
import { act, strike, types, until, walk } from "./scene.ts";

const roll = (match, x, seat = 0) => act(match, { type: "roll", x, seat }, 0.35);
const choose = (match, option) => act(match, { type: "choose", option });
const offered = ({ view }) => view.offer.options.map(({ id }) => id);

test.each(foeKinds)("a %s announces its ground half a second before it hurts", (kind) => {
  const match = haunt(room(`#..@......${foes[kind].letter}`));
  const seen = new Map();
  let blow;
  match.listen((event) => {
    if (event.type === "hurt") blow ??= event;
  });
  let threats = [];
  while (!blow && match.tick < 1800) {
    ({ threats } = match.view);
    for (const { id } of threats) if (!seen.has(id)) seen.set(id, match.tick);
    match.step();
  }
  const warnings = threats.filter((threat) => threat.wait === 0 && gapFrom(threat, blow) <= 0);
  expect(warnings).not.toEqual([]);
  for (const { id } of warnings) expect(match.tick - seen.get(id)).toBeGreaterThan(30);
});

describe("the hero", () => {
  test("rolls through a blow, and then has to rest", () => {
    const match = haunt(room("#@.G"));
    until(match, ({ threats }) => threats[0]?.wait === 2);
    expect(types(roll(match, -1))).toContain("dodge");
    expect(match.view.hero.health).toBe(6);
    expect(match.step([{ type: "roll" }])).toEqual(["You are out of breath"]);
  });

  test.each([
    ["__", 6, 5.5],
    ["___", 5, 2.5],
  ])("who rolls at the pit %s ends with %i hearts", (pit, health, x) => {
    const match = haunt(room(`#.@${pit}`));
    roll(match, 1);
    expect(match.view.hero).toMatchObject({ health, x: expect.closeTo(x) });
  });

  test("strikes the monster in reach, whichever way he faces", () => {
    const match = haunt(room("#.S@"), { still: true });
    Object.assign(match.state.monsters[0], { x: 2.5, y: 5.5 });
    strike(match);
    expect([damageDone(match), match.view.hero.facing]).toEqual([1, "left"]);
  });

  test("hits with a boomerang on its way out and on its way back", () => {
    const match = haunt(room("#@...Y"), { still: true, gear: ["boomerang"] });
    const events = types(act(match, { type: "strike" }, 1));
    expect(events.filter((type) => ["throw", "hit", "catch"].includes(type))).toEqual(["throw", "hit", "hit", "catch"]);
  });

  test.each([
    ["sword", "block"],
    ["pan", "hit"],
  ])("with a %s, meets a shield with a %s", (weapon, outcome) => {
    const match = haunt(room("#@...K"), { still: true, gear: [weapon] });
    Object.assign(match.state.monsters[0], { x: 2.7, facing: "left", mood: "chasing" });
    expect(types(strike(match))).toContain(outcome);
  });

  test("can spring from the bed once in a room", () => {
    const match = haunt(room("#@*..Y"), { still: true });
    match.state.monsters[0].x = 2.9;
    const spring = () => types([...act(match, { type: "hide" }, 1), ...strike(match)]);
    wait(match, 0.1);
    expect(spring()).toContain("ambush");
    expect(spring()).not.toContain("ambush");
  });

  test("is revived by a friend who stands by, and the game goes on meanwhile", () => {
    const match = haunt(room("#@........Y"), { still: true, players: 2 });
    match.state.heroes[0].health = 0;
    expect(types(wait(match, 1.5))).toContain("revive");
    expect(match.viewFor(1).others).toMatchObject([{ seat: 0, health: 2 }]);
  });
});

describe("the house", () => {
  test("stops arrows with its furniture", () => {
    const match = haunt(room("#@.w......Y"));
    expect(types(wait(match, 4))).toContain("shatter");
    expect(match.view.hero.health).toBe(6);
  });

  test("swallows a monster that is knocked into a pit", () => {
    const match = haunt(room("#...@.._..S"), { still: true });
    Object.assign(match.state.monsters[0], { x: 6, y: 5.5 });
    expect(types(strike(match))).toEqual(expect.arrayContaining(["tumble", "kill", "cleared"]));
  });

  test.each([
    ["spikes", "#@.^.....Y", 3.5],
    ["a chandelier", "#@!......Y", 3.5],
    ["a keg", "#@e......Y", 4.5],
  ])("hurts monsters with %s", (_name, middle, x) => {
    const match = haunt(room(middle), { still: true });
    Object.assign(match.state.monsters[0], { x, health: 20, maxHealth: 20 });
    walk(match, 1, 0, 0.02);
    if (middle.includes("e")) strike(match);
    wait(match, 2.5);
    expect(damageDone(match)).toBeGreaterThanOrEqual(3);
  });

  test("lets two monsters that come abreast to a gap through it", () => {
    const rows = room("#@").split("\n");
    const walled = rows.map((row, line) =>
      line > 2 && line < 12 && line !== 7 ? `${row.slice(0, 5)}#${row.slice(6)}` : row,
    );
    for (const line of [6, 8]) walled[line] = `${walled[line].slice(0, 6)}S${walled[line].slice(7)}`;
    const match = haunt(walled.join("\n"));
    for (const [index, foe] of match.state.monsters.entries())
      Object.assign(foe, { x: 6.375, y: 5.15 + 0.7 * index, mood: "chasing", patience: 0 });
    wait(match, 2.5);
    expect(match.view.monsters.map(({ x }) => x < 5)).toEqual([true, true]);
  });

  test("sends a fight's spoils to the hero over furniture", () => {
    const match = haunt(room("#@.o0"));
    match.state.rooms[0].calm = true;
    wait(match, 1);
    expect(match.view.inventory.coins).toBe(1);
  });

  test("names the monster that a hint is about", () => {
    expect(haunt(room("#@......S.W")).view.hint).toMatch(/^Witch: She calls up/);
  });

  test("hides a monster in the dark, until a lantern comes", () => {
    const lit = (puppies) =>
      haunt(room("#@....Y", { fields: "dark: yes" }), { still: true, puppies }).view.monsters[0].lit;
    expect([lit([]), lit(["dalmatian"])]).toEqual([false, true]);
  });

  test("opens a locked door for a key, and shows on its map only what has been seen", () => {
    const match = haunt([room("#............/.@", { east: "=" }), room("#", { east: "+" }), room("#........&")]);
    expect(match.view.map.map(({ visited }) => visited)).toEqual([true, false]);
    expect(types(walk(match, 1, 0, 0.5))).toContain("denied");
    walk(match, -1, 0, 0.6);
    walk(match, 1, 0, 1);
    expect(match.view).toMatchObject({
      room: { number: 2, doors: [{ leads: "back" }, { sign: "puppy" }] },
      inventory: { keys: 0 },
    });
  });

  test("has a secret door that a puppy barks at and a blow opens", () => {
    const match = haunt([room("#...............@", { east: "?" }), room("#...&")], { puppies: ["pug"] });
    expect(match.view.room.doors).toEqual([]);
    expect(types(wait(match, 1))).toEqual(expect.arrayContaining(["found", "bark"]));
    walk(match, 1, 0, 0.2);
    strike(match);
    expect(match.view.room.doors).toMatchObject([{ open: true }]);
  });

  test("sells what can be paid for, while the game stands still", () => {
    const match = haunt(room("#@..$", { top: "..........&" }));
    match.state.coins = 11;
    walk(match, 1, 0, 0.4);
    const { tick } = match.view;
    wait(match, 1);
    expect([match.view.tick, offered(match)]).toEqual([tick, ["key", "leave"]]);
    choose(match, "key");
    expect(match.view).toMatchObject({ offer: null, inventory: { coins: 1, keys: 1 } });
  });

  test("lets nothing touch the mist, until it is lured into sunlight", () => {
    const match = haunt(room("#@.......V", { top: "...r" }), { still: true });
    const [vampire] = match.state.monsters;
    Object.assign(vampire, { phase: 2, health: 100, x: 10, y: 2.5 });
    Object.assign(match.state.heroes[0], { x: 4.5, y: 2.5 });
    expect(types(strike(match))).toContain("tear");
    expect(match.view.monsters[0].flying).toBe(true);
    vampire.x = 5;
    expect(types(wait(match, 0.1))).toContain("sunburn");
    expect(match.view.monsters[0].flying).toBe(false);
  });
});

describe("puppies", () => {
  test("go three at a time: a fourth asks who waits at home, and the ending shows them all", () => {
    const match = haunt(room("#@.&......&", { fields: "puppy: Zip" }), { puppies: ["pug", "husky", "collie"] });
    walk(match, 1, 0, 0.3);
    expect(offered(match)).toEqual(["pug", "husky", "collie", "greyhound"]);
    choose(match, "husky");
    expect(match.view.puppies.map(({ name }) => name)).toEqual(["Dumpling", "Mochi", "Zip"]);
    walk(match, 1, 0, 1.2);
    expect(match.view.puppies).toHaveLength(5);
    wait(match, 4);
    expect(match.result).toBe("won");
  });

  const unhurt = ({ view }) => view.hero.health === 6;
  const nothing = () => {};
  const wounded = (health) => (match) => Object.assign(match.state.heroes[0], { health });
  const jobs = [
    ["retriever", "#@......0", nothing, ({ view }) => view.inventory.coins > 0],
    ["terrier", "#@...Y", ({ state }) => Object.assign(state, { struck: state.monsters[0].id }), damageDone],
    ["beagle", "#@...S", nothing, unhurt],
    ["collie", "#@.....A", nothing, unhurt],
    [
      "dachshund",
      "#@",
      ({ state }) => Object.assign(state, { buried: true }),
      ({ view }) => view.items.length + view.score > 500,
    ],
    ["spaniel", "#@", wounded(3), ({ view }) => view.hero.health === 4],
    ["dalmatian", "#@.....A", nothing, unhurt],
    ["bulldog", "#@...S", nothing, unhurt],
    ["pug", "#@....SS", nothing, unhurt],
    ["husky", "#@...Y", nothing, ({ view }) => view.monsters[0].chilled],
    ["bernard", "#@.....A", wounded(1), ({ result }) => result === null],
    ["greyhound", "#@.....Y", (match) => match.step([{ type: "roll", x: -1 }]), damageDone],
  ];
  test.each(jobs)("the %s is seen at a job that makes a difference", (breed, middle, prepare, helped) => {
    const outcome = (puppies) => {
      const match = haunt(room(middle), { puppies });
      const doings = new Set();
      prepare(match);
      while (match.tick < 165 + (breed === "pug" ? 60 : 0) && !match.result) {
        match.step();
        doings.add(match.view.puppies[0]?.doing);
      }
      return [Boolean(helped(match)), doings.has("working")];
    };
    expect([outcome([]), outcome([breed])]).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test("carry the hero's charms, with a studded collar", () => {
    const match = haunt(room("#@...S"), { puppies: ["bulldog"], gear: ["collar", "ember"] });
    until(match, ({ monsters }) => monsters[0].pinned);
    expect(match.view.monsters[0].burning).toBe(true);
  });
});

test("two bots free a puppy, and a replay of their log ends in the same state", () => {
  const match = new Match(rescue.rules, rescue.setup({ mode: "haunt", players: 2, difficulty: "easy" }, 3), 3);
  const player = botPlayer(rescue, "auto", 3);
  while (match.tick < 3600 && !match.result) match.step(player(match));
  expect(match.view.saved.length).toBeGreaterThan(0);
  const replay = new Match(rescue.rules, match.setup, 3);
  for (const [tick, command] of match.log) {
    while (replay.tick < tick) replay.endTick();
    replay.obey(command);
  }
  while (replay.tick < match.tick) replay.endTick();
  expect(replay.hash()).toBe(match.hash());
});
