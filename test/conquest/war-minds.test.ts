import fc from "fast-check";
import { expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { SeededDice } from "../../src/core/dice.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { EVEN_TEMPER } from "../../src/games/conquest/bot.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { warTuning } from "../../src/games/conquest/levels/war.ts";
import { idle } from "../../src/games/conquest/rules/orders.ts";
import { owners } from "../../src/games/conquest/rules/setup.ts";
import { view as viewOf } from "../../src/games/conquest/rules/view.ts";
import { decide } from "../../src/games/conquest/rules/war/minds/index.ts";
import { playOut } from "../support/play.ts";
import * as duel from "./scenario.ts";
import { blue, gold, green, grey, landOf, playOn, red, send, war } from "./war-scenario.ts";

const thought = (view, difficulty = "hard") =>
  decide(view, warTuning.skills[difficulty], EVEN_TEMPER, new SeededDice(1));
const fertile = { growth: 1 };

test("opponents use towns, forges, standing orders, powers and marks", () => {
  const match = new Match(conquest.rules, conquest.setup({ mode: "war", level: 4, difficulty: "hard" }, 2), 2);
  const used = new Set();
  match.listen((event) => event.owner !== "player" && used.add(event.type === "built" ? event.work : event.type));
  playOut(match, botPlayer(conquest, "auto", 2), 240);
  expect([...used]).toEqual(expect.arrayContaining(["raise", "forge", "supply", "power", "mark", "capture"]));
});

test("a mind goes by the walk, and not by the crow's flight", () => {
  const cities = [blue(10, 16, 24), red(37, 2, 50), grey(17, 16, 10, fertile), grey(3, 10, 10, fertile)];
  const land = landOf((column, row) => column === 14 && row > 1 && "~");
  expect([thought(war(cities).view), thought(war(cities, { land }).view)]).toMatchObject([[{ to: 2 }], [{ to: 3 }]]);
});

test("a full city does not wait for a neutral that it can never afford", () => {
  const full = blue(4, 10, 30, fertile);
  const rich = grey(10, 10, 22, { growth: 3 });
  expect(thought(war([full, red(37, 2, 50), rich]).view, "medium")).toEqual([
    { type: "build", city: 0, work: "raise" },
  ]);
  expect(thought(war([{ ...full, cap: 60 }, red(37, 2, 50), rich]).view, "medium")).toEqual([]);
});

test("it builds a tower on a front that is under attack, and not on a quiet one", () => {
  const realm = [blue(12, 10, 30, { growth: 0.5 }), blue(2, 2, 0), blue(2, 10, 0), blue(2, 17, 0)];
  const match = war([...realm, red(21, 10, 99, { growth: 5 })]);
  const tower = { type: "build", city: 0, work: "tower" };
  expect(thought(match.view)).not.toContainEqual(tower);
  expect(thought(playOn(match, 0.5, send(4, 0, 25, 1)))).toContainEqual(tower);
});

test("it meets a stream with a tower, and one wave with none", () => {
  const realm = [blue(12, 10, 40, fertile), blue(2, 2, 0), blue(2, 17, 0)];
  const answer = (...sources) => {
    const match = war([...realm, red(21, 10, 20, fertile), red(37, 10, 20, { growth: 3 })]);
    return thought(playOn(match, 0.5, ...sources.map(([from, percent]) => send(from, 0, percent, 1))));
  };
  const tower = { type: "build", city: 0, work: "tower" };
  expect(answer([3, 100], [4, 100])).toContainEqual(tower);
  expect(answer([3, 100])).not.toContainEqual(tower);
});

test("no standing order leads past an enemy's tower", () => {
  const supplies = (building) =>
    thought(
      war([blue(2, 10, 0, { level: 3 }), blue(24, 10, 0, { level: 3 }), red(30, 10, 99), red(13, 3, 99, { building })])
        .view,
    ).filter(({ type }) => type === "supply");
  expect([supplies("forge"), supplies("tower")]).toMatchObject([[{ from: [0], to: 1 }], []]);
});

test("it takes the city that an ally has marked", () => {
  const cities = [blue(18, 10, 60), red(26, 8, 0, fertile), green(4, 4, 0), gold(8, 14, 0, fertile)];
  const match = war(cities, { teams: [["player", "green"]] });
  expect(thought(match.view)[0]).toMatchObject({ type: "send", to: 1 });
  expect(thought(playOn(match, 1, { type: "mark", city: 3, seat: 2 }))[0]).toMatchObject({ type: "send", to: 3 });
});

test("a computer ally sends its spare people to a person, and a person's bot keeps its own", () => {
  const cities = [blue(12, 10, 0, { level: 3 }), red(37, 4, 99), green(14, 16, 0, { level: 3 }), gold(37, 16, 99)];
  const match = war(cities, { teams: [["player", "green"]], players: 1 });
  const supplies = (view) => thought(view).filter(({ type }) => type === "supply");
  expect([supplies(viewOf(match.state, 2)), supplies(match.view)]).toMatchObject([[{ from: [2], to: 0 }], []]);
});

test("hard calls off an attack on a shielded city, and medium does not", () => {
  const match = war([blue(4, 10, 40), red(20, 10, 5)], { commander: "shield" });
  match.state.war.realms[1].losses = 999;
  const view = playOn(match, 4, send(0, 1), { type: "power", to: 1, seat: 1 });
  expect([thought(view), thought(view, "medium")]).toMatchObject([[{ type: "move", to: 0 }], []]);
});

test("simple streams at one city in War, and elsewhere sends everybody to the nearest", () => {
  const orders = ({ view }) => conquest.simpleBot(new SeededDice(1))(view);
  expect(orders(war([blue(4, 10, 20), blue(20, 4, 20), red(26, 2, 5), grey(12, 10, 99)]))).toEqual([
    { type: "supply", from: [0, 1], to: 3 },
  ]);
  expect(orders(duel.battle([duel.blue(99, 99, 20), duel.red(900, 99, 5), duel.grey(300, 99, 99)]))).toEqual([
    { type: "send", from: [0], to: 2, percent: 100 },
  ]);
});

test("any level that the schema passes, however odd, plays by the rules under random orders", () => {
  const site = fc.record({
    x: fc.oneof(fc.constant(500), fc.integer({ min: 0, max: 1000 })),
    y: fc.oneof(fc.constant(250), fc.integer({ min: 0, max: 500 })),
    owner: fc.constantFrom(...owners),
    kind: fc.constant("fast"),
    population: fc.nat(150),
    building: fc.constantFrom("town", "town", "tower", "forge"),
    level: fc.integer({ min: 1, max: 3 }),
  });
  const { ice, limits, powers } = warTuning;
  const eager = Object.fromEntries(Object.entries(powers).map(([name, power]) => [name, { ...power, losses: 5 }]));
  const tuning = { powers: eager, ice: { ...ice, open: 10, frozen: 10 }, limits: { ...limits, from: 15 } };
  const property = fc.property(fc.array(site, { maxLength: 6 }), fc.nat(), fc.nat(3), (sites, seed, power) => {
    const dice = new SeededDice(seed);
    const land = landOf(() => "......=T~~W^#:".charAt(dice.roll(14)));
    const cities = [blue(4, 10, 90), red(12, 10, 90, { hill: true }), ...sites];
    const match = war(cities, { land, season: "winter", players: 1, tuning, commander: Object.keys(powers)[power] });
    const player = botPlayer(conquest, "random", seed);
    const overdrawn = [];
    while (!match.result && match.tick < 700) {
      match.step(player(match).map((command) => check(conquest.rules.commandSchema, command)));
      overdrawn.push(...match.state.cities.filter((city) => idle(city) < 0));
    }
    expect(overdrawn).toEqual([]);
    const twin = match.fork();
    for (const each of [match, twin]) playOn(each, each.result ? 0 : 2);
    expect(twin.hash()).toBe(match.hash());
  });
  fc.assert(property, { numRuns: 20 });
});
