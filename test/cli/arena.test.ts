import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openReplay } from "../../src/arcade/screens/replay.ts";
import { fixturesOf, gameCount, planFrom } from "../../src/cli/arena/plan.ts";
import { ratingsFrom } from "../../src/cli/arena/ratings.ts";
import { linesOf, Table } from "../../src/cli/arena/table.ts";
import { WrongCall } from "../../src/cli/console.ts";
import { botDice } from "../../src/core/bots.ts";
import { range, sum } from "../../src/core/lists.ts";
import { seated } from "../../src/core/seats.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { recordRun } from "../../src/runs/run.ts";
import { headlessArcade } from "../support/arcade.ts";

const flags = { entry: ["hard", "idle"], games: 4, players: 2, timeout: 5 };

describe("a plan", () => {
  test("has every pair meet from both seats on every seed", async () => {
    const plan = await planFrom("conquest", { ...flags, entry: ["hard", "idle", "a=b"], seed: 0xffff_ffff });
    const games = [...fixturesOf(plan)].map(({ seed, seats }) => `${seed}:${seats.join("")}`);
    const pairs = ["01", "10", "02", "20", "12", "21"];
    expect(games).toEqual([0xffff_ffff, 0].flatMap((seed) => pairs.map((pair) => `${seed}:${pair}`)));
    expect(gameCount(plan)).toBe(games.length);
  });

  test("keeps a command's own equals signs, and lets one entry differ in protocol", async () => {
    const entry = ["new=DEPTH=3 ./bot", "old=./bot", "easy"];
    expect((await planFrom("conquest", { ...flags, entry, protocol: ["old=1", "2"] })).entrants).toEqual([
      { name: "new", command: "DEPTH=3 ./bot", protocol: 2 },
      { name: "old", command: "./bot", protocol: 1 },
      { name: "easy" },
    ]);
  });

  test.each([
    ["raid", {}, "The arena takes conquest"],
    ["conquest", { entry: ["hard"] }, "Give 2 to 100 entries"],
    ["conquest", { entry: ["hard", "hard"] }, 'Two entries are called "hard"'],
    ["conquest", { entry: ["hard", "bot.py"] }, 'no built-in entry "bot.py"'],
    ["conquest", { entry: ["hard", "mine= "] }, "needs a command"],
    ["conquest", { entry: ["hard", "=./bot"] }, "needs a name"],
    ["conquest", { protocol: ["hard=2"] }, "fits no entry"],
    ["conquest", { entry: ["hard", "a=b"], protocol: ["3"] }, "The protocols are 1 and 2"],
    ["conquest", { mode: "campaign" }, "is for one player"],
    ["conquest", { mode: "war", level: "4" }, "are allies"],
  ])("is refused for %s with %j", async (game, change, cause) => {
    const error = await planFrom(game, { ...flags, ...change }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(WrongCall);
    expect(error.message).toContain(cause);
  });
});

describe("ratings", () => {
  const duel = (won, lost) =>
    ratingsFrom([
      [0, won],
      [lost, 0],
    ]);

  test("put odds of ten to one 400 points apart, about 1500", () => {
    expect(duel(10_000, 1000).map(({ rating }) => rating)).toEqual([1700, 1300]);
  });

  test("have the margin of a binomial, which four times the games halves", () => {
    // 1.96 * (400 / ln 10) / sqrt(n / 4) for the difference, and half of that for each.
    expect([duel(49.5, 49.5)[0].margin, duel(199.5, 199.5)[0].margin]).toEqual([34, 17]);
  });

  test("expect of each entry just the points that it took, even after a clean sweep", () => {
    const scores = fc.array(fc.constantFrom(0, 1, 7.5, 20, 500), { minLength: 16, maxLength: 16 });
    const property = fc.property(scores, (list) => {
      const points = range(4).map((i) => range(4).map((j) => (i === j ? 0 : list[4 * i + j])));
      const ratings = ratingsFrom(points).map(({ rating }) => rating);
      for (const i of range(4)) {
        const rivals = range(4).filter((j) => j !== i);
        const games = (j) => points[i][j] + points[j][i] + 1;
        const expected = sum(rivals, (j) => games(j) / (1 + 10 ** ((ratings[j] - ratings[i]) / 400)));
        // Ratings are rounded to a point, which moves a chance by up to 0.0015.
        expect(Math.abs(expected - sum(rivals, (j) => points[i][j] + 0.5))).toBeLessThan(0.0015 * sum(rivals, games));
      }
    });
    fc.assert(property, { numRuns: 30 });
  });
});

test("the table lists the best first, with any name as text and in line", () => {
  const table = new Table([{ name: "\x1b[2Jold" }, { name: "新しい" }]);
  table.add({ seats: [0, 1] }, { winner: 1, failures: [{ seat: 0 }] });
  table.add({ seats: [1, 0] }, { winner: null, failures: [] });
  expect(linesOf(table.rows)).toMatchInlineSnapshot(`
    [
      "Entry    Rating     95%  Games  Won  Lost  Drawn  Failed",
      "新しい     1560  +/-209      2    1     0      1       0",
      "?[2Jold    1440  +/-209      2    0     1      1       1",
    ]
  `);
});

test.each(["random", "war"])("in %s, the computer opponent plays from either seat, and takes cities", (mode) => {
  const { match } = startRecording(conquest, { mode, players: 2, seed: 1 });
  const bots = ["medium", "hard"].map((name, seat) => conquest.rivalry.opponent(match.setup, name, botDice(1, seat)));
  const orders = () => bots.flatMap((bot, seat) => bot(match.viewFor(seat)).map((order) => seated(order, seat)));
  const held = (seat) => match.view.cities.filter(({ side }) => side === seat).length;
  const before = held(0);
  while (match.tick < 800) match.step(match.tick % 4 === 0 ? orders() : []);
  expect(Math.min(held(0), held(1))).toBeGreaterThan(before);
});

test.each(["random", "war"])("a replay of %s calls the seats by the entries' names", async (mode) => {
  const { match, origin } = startRecording(conquest, { mode, players: 2, seed: 1 });
  match.step();
  const player = await headlessArcade();
  await openReplay(player.arcade, recordRun(match, { ...origin, seatNames: ["tortoise", "hare"] }));
  expect(player.text().split("\n")[0]).toMatch(/tortoise.*hare/);
});
