import fc from "fast-check";
import { expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { onCircle } from "../../src/core/geometry.ts";
import { least } from "../../src/core/lists.ts";
import { Match } from "../../src/core/match.ts";
import { squaredDistance } from "../../src/core/maths.ts";
import { check } from "../../src/core/schema.ts";
import { SpatialIndex } from "../../src/core/spatial-index.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { tuning } from "../../src/games/conquest/levels/tuning.ts";
import { idle } from "../../src/games/conquest/rules/orders.ts";
import { duelOwners, kinds } from "../../src/games/conquest/rules/setup.ts";
import { level } from "./scenario.ts";

const between = (min, max) => fc.double({ min, max, noNaN: true });

test("the spatial index finds what a search of everything finds", () => {
  const point = fc.record({ x: fc.integer({ min: -30, max: 200 }), y: fc.integer({ min: -30, max: 200 }) });
  fc.assert(
    fc.property(fc.array(point, { maxLength: 400, size: "max" }), point, between(0, 80), (points, centre, radius) => {
      const near = points.filter((other) => squaredDistance(other, centre) <= radius * radius);
      const found = new SpatialIndex(points).find(centre, radius, (_, squared) => squared);
      expect(found).toBe(least(near, (other) => squaredDistance(other, centre)));
    }),
  );
});

test("the series for a circle agrees with sin and cos", () => {
  fc.assert(
    fc.property(between(-50, 50), (turns) => {
      expect(onCircle(turns).x).toBeCloseTo(Math.cos(turns * 2 * Math.PI), 9);
      expect(onCircle(turns).y).toBeCloseTo(Math.sin(turns * 2 * Math.PI), 9);
    }),
  );
});

test("any map, however odd, plays by the rules under random orders", () => {
  const site = fc.record({
    x: fc.oneof(fc.constant(500), between(0, 1000)),
    y: fc.oneof(fc.constant(250), between(0, 500)),
    owner: fc.constantFrom(...duelOwners),
    kind: fc.constantFrom(...kinds),
    population: fc.nat(120),
    growth: between(0, 6),
    cap: fc.nat(60),
    orbit: fc.constantFrom(0, 0, 4),
  });
  const difficulty = fc.constantFrom("easy", "medium", "hard");
  fc.assert(
    fc.property(fc.array(site, { minLength: 1, maxLength: 9 }), difficulty, fc.nat(), (cities, difficulty, seed) => {
      const match = new Match(
        conquest.rules,
        check(conquest.rules.setupSchema, { levels: [level(cities)], difficulty, tuning }),
        seed,
      );
      const player = botPlayer(conquest, "random", seed);
      const overdrawn = [];
      while (!match.result && match.tick < 800) {
        match.step(player(match).map((command) => check(conquest.rules.commandSchema, command)));
        if (match.tick % 10 === 0) overdrawn.push(...match.state.cities.filter((city) => idle(city) < 0));
      }
      expect(overdrawn).toEqual([]);
      expect(match.fork().hash()).toBe(match.hash());
    }),
    { numRuns: 60 },
  );
});

test("a game stopped with troops, weather and shots in flight goes on to the same end", () => {
  const setup = conquest.setup({ mode: "autumn", difficulty: "hard" }, 3);
  const match = new Match(conquest.rules, { ...setup, tuning: { ...tuning, score: 60 } }, 3);
  const player = botPlayer(conquest, "auto", 3);
  const busy = ({ troops, storms, shots }) => troops.length > 10 && storms.length > 1 && shots.length > 0;
  while (!match.result && !busy(match.view)) match.step(player(match));
  expect(match.result).toBe(null);

  const log = JSON.parse(JSON.stringify(match.log));
  const resumed = new Match(conquest.rules, JSON.parse(JSON.stringify(match.setup)), 3);
  while (resumed.tick < match.tick)
    resumed.step(log.filter(([tick]) => tick === resumed.tick).map(([, order]) => order));
  expect(resumed.view).toEqual(match.view);

  const copies = [resumed, match.fork()];
  while (!match.result) {
    const commands = player(match);
    for (const each of [match, ...copies]) each.step(commands);
  }
  expect(copies.map((each) => each.hash())).toEqual([match.hash(), match.hash()]);
});
