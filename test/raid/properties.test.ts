import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { copy } from "../../src/core/json.ts";
import { Match } from "../../src/core/match.ts";
import { contains } from "../../src/core/maths.ts";
import { check } from "../../src/core/schema.ts";
import { raid } from "../../src/games/raid/game.ts";
import { within } from "../../src/games/raid/rules/geometry.ts";
import { auto } from "./players.ts";
import { walledVillages } from "./villages.ts";

const { rules } = raid;
const modes = raid.modes.map(({ name }) => name);

function faultOfStep(view, troop) {
  const { from, x, y } = troop;
  const isBuiltOn = (tile) => view.buildings.some((building) => building.health > 0 && contains(building, tile));
  if (Math.abs(x - from.x) > 1 || Math.abs(y - from.y) > 1) return "jumped";
  if (troop.kind === "balloon") return null;
  return [troop, { x, y: from.y }, { x: from.x, y }].some(isBuiltOn) ? "went through something" : null;
}

test("on random walled villages no troop jams or passes through a wall, and auto's battle ends", () => {
  const property = fc.property(walledVillages, fc.nat(), (setup, seed) => {
    const match = new Match(rules, check(rules.setupSchema, setup), seed);
    const player = auto(seed);
    const lastActive = [];
    const lastPlaces = [];
    while (!match.result) {
      match.step(player(match));
      if (match.result) break;
      const { view } = match;
      if (view.seconds > 900) throw new Error("The battle does not end");
      for (const troop of view.troops.filter(({ health }) => health > 0)) {
        const place = `${troop.x},${troop.y}`;
        const fault = place === lastPlaces[troop.id] ? null : faultOfStep(view, troop);
        if (place !== lastPlaces[troop.id] || (troop.striking && troop.progress < 1))
          lastActive[troop.id] = view.seconds;
        lastPlaces[troop.id] = place;
        if (fault || view.seconds - lastActive[troop.id] > 3) throw new Error(`${troop.kind} ${fault ?? "jammed"}`);
      }
      const { hero } = view;
      if (hero && view.buildings.some((one) => one.health > 0 && within(0, hero, one)))
        throw new Error("Hero in a wall");
    }
  });
  fc.assert(property, { numRuns: Number(process.env.RAID_VILLAGES ?? 12) });
}, 600_000);

test.each(modes)("a %s played at random is the same when forked, and when replayed from its log", (mode) => {
  const match = new Match(rules, raid.setup({ mode }, 5), 5);
  const player = botPlayer(raid, "random", 5);
  while (match.tick < 300) match.step(player(match));
  const twin = match.fork();
  while (match.tick < 900 && !match.result) {
    const commands = player(match).map((command) => check(rules.commandSchema, command));
    match.step(commands);
    twin.step(commands);
  }
  const replay = new Match(rules, match.setup, 5);
  while (replay.tick < match.tick)
    replay.step(match.log.filter(([tick]) => tick === replay.tick).map(([, one]) => one));
  expect(match.view.troops.length).toBeGreaterThan(0);
  expect([twin.hash(), replay.hash()]).toEqual([match.hash(), match.hash()]);
});

describe("a setup", () => {
  test.each(modes)("of the %s passes its own schema unchanged", (mode) => {
    const setup = raid.setup({ mode }, 3);
    expect(check(rules.setupSchema, setup)).toEqual(setup);
  });

  test.each([
    [{ map: ["h..", ".."] }, "village 1 has a row 1 that is not 3 tiles wide"],
    [{ map: ["h.?"] }, 'unknown letter "?" at (2,0)'],
    [{ map: ["TTTT", "TTTT", "TTT."] }, "a hall at (0,0) that is not a block of 4x3"],
    [{ map: ["..C"] }, "a cannon at (2,0) that is not a block of 2x1"],
    [{ map: [".#."] }, "should have 1 to 80 buildings"],
    [{ map: ["h.."], gates: [{ x: 0, y: 0 }] }, "no room to enter at (0,0)"],
    [{ map: ["h.."], heroStart: { x: 1, y: 0 } }, "no room to enter at (1,0)"],
    [{ map: ["h".repeat(97)] }, "villages[0].map[0] should be text of at most 96 characters"],
  ])("with %j is refused by name", (village, message) => {
    const setup = copy(raid.setup({ mode: "siege", level: 1 }, 1));
    Object.assign(setup.villages[0], village);
    expect(() => check(rules.setupSchema, setup)).toThrow(message);
  });
});
