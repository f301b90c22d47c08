import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Match } from "../../src/core/match.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { groundAt } from "../../src/games/conquest/rules/land.ts";
import { routes } from "../../src/games/conquest/rules/war/routes.ts";
import { drawnMap, faultsOf } from "./war-maps.ts";
import { blue, eventsOf, grey, landOf, playOn, red, send, war } from "./war-scenario.ts";

const cities = [blue(4, 10, 20), red(37, 2, 50), grey(24, 10, 99)];
/** Down columns 14 and 15, with a way over in row 2. */
const wall = (letter, gap) => landOf((column, row) => (column === 14 || column === 15) && (row === 2 ? gap : letter));

/** Sends city 0 to city 2, and notes the first arrival and all ground that is walked on. */
function journey(match) {
  const [route] = routes(match.view, [match.view.cities[0]], 2);
  const start = match.view.seconds;
  const walked = new Set();
  match.step([send(0, 2)]);
  while (eventsOf(match, "arrive").length === 0) {
    for (const troop of match.view.troops) walked.add(groundAt(match.view.war.land, troop));
    match.step();
  }
  return { route, seconds: match.view.seconds - start, walked: [...walked].sort() };
}

describe("troops find their way", () => {
  test("roads are quick and woods are slow", () => {
    const [road, open, woods] = ["=", ".", "T"].map((letter) => journey(war(cities, { land: landOf(() => letter) })));
    expect(open.seconds / road.seconds).toBeCloseTo(1.6, 1);
    expect(open.seconds / woods.seconds).toBeCloseTo(0.6, 1);
  });

  test.each([
    ["~", "#", "bridge"],
    ["W", "#", "bridge"],
    ["^", ":", "pass"],
  ])("%s is crossed only at %s, in the time that the route gave", (letter, gap, name) => {
    const { route, seconds, walked } = journey(war(cities, { land: wall(letter, gap) }));
    expect(walked).toEqual([name, "open"].sort());
    expect(Math.min(...route.points.map(({ y }) => y))).toBe(62.5);
    expect(Math.abs(route.seconds - seconds)).toBeLessThan(0.5);
  });

  test("a road is worth a detour", () => {
    const land = landOf((column, row) => row === 8 && column > 4 && column < 24 && "=");
    expect(journey(war(cities, { land })).walked).toContain("road");
  });

  test("they camp over the bridge, and never in the water", () => {
    const match = war(cities, { land: wall("~", "#") });
    expect(routes(match.view, [match.view.cities[0]], { x: 360, y: 300 })).toEqual([null]);
    expect(match.step([send(0, { x: 360, y: 300 })])).toEqual(["Troops cannot stand there"]);
    const { troops, war: seen } = playOn(match, 25, send(0, { x: 405, y: 300 }));
    expect(troops).toHaveLength(20);
    expect(troops.filter((troop) => troop.x !== troop.goal.x || groundAt(seen.land, troop) !== "open")).toEqual([]);
  });

  test("woods hide them from a tower", () => {
    const passing = [blue(4, 10, 20), red(14, 7, 9, { building: "tower" }), blue(24, 10, 0)];
    const survivors = (letter) => playOn(war(passing, { land: landOf(() => letter) }), 30, send(0, 2)).strength.player;
    expect([survivors("."), survivors("T")]).toEqual([0, 20]);
  });
});

describe("in winter", () => {
  const winter = (letter) => war(cities, { season: "winter", land: wall(letter, "#") });

  test("a river freezes for a while, and is crossed anywhere; deep water never does", () => {
    const match = winter("~");
    expect(playOn(match, 50).war.ice).toEqual({ frozen: true, changesIn: 35 });
    expect(journey(match).walked).toEqual(["open", "river"]);
    expect(playOn(match, 35).war.ice.frozen).toBe(false);
    expect(winter("W").view.war.ice).toBeNull();
  });

  test("the thaw is announced, drowns whoever is on the ice, and sends the rest round", () => {
    const match = winter("~");
    const view = playOn(match, 78.5);
    expect(routes(view, [view.cities[0]], 2)[0].thinIce).toBe(true);
    const { cities } = playOn(match, 30, send(0, 2));
    const drowned = eventsOf(match, "hit").filter(({ cause }) => cause === "thaw").length;
    expect(eventsOf(match, "ice").map(({ change }) => change)).toEqual(["freeze", "crack", "thaw"]);
    expect(drowned).toBeGreaterThan(0);
    expect(drowned).toBeLessThan(20);
    expect(cities[2].population).toBe(99 - 20 + drowned);
  });
});

describe("the seed makes the map", () => {
  test("which can be played, and read at 80x24", () => {
    const property = fc.property(fc.integer({ min: 1, max: 5 }), fc.nat(0xffff_ffff), (level, seed) => {
      expect(faultsOf(drawnMap(level, seed))).toEqual([]);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("of five kinds in four seasons, only some of them mirrored", () => {
    const maps = Array.from({ length: 24 }, (_, seed) => drawnMap(1, seed));
    const isMirrored = ({ land }) => land.join("") === [...land.join("")].reverse().join("");
    const variety = (aspect) => new Set(maps.map(aspect)).size;
    expect([variety(({ map }) => map), variety(({ season }) => season), variety(isMirrored)]).toEqual([5, 4, 2]);
  });

  test("and the setup does not depend on it", () => {
    const [one, other] = [1, 2].map((seed) => conquest.setup({ mode: "war" }, seed));
    expect(one).toEqual(other);
    expect(new Match(conquest.rules, one, 1).view.war.land).not.toEqual(
      new Match(conquest.rules, one, 2).view.war.land,
    );
  });
});
