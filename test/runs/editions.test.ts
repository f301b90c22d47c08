import { describe, expect, test } from "vitest";
import { copy } from "../../src/core/json.ts";
import { entries } from "../../src/games/catalogue.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { raid } from "../../src/games/raid/game.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { Archive } from "../../src/runs/archive.ts";
import { releaseOf } from "../../src/runs/editions.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { recordRun } from "../../src/runs/run.ts";
import { rankTable, scoreTables, verifyTable } from "../../src/runs/scores.ts";
import { currentFingerprint, judge, marksAgainst } from "../../src/runs/verdict.ts";
import { memoryStorage } from "../support/arcade.ts";
import { choicesOf } from "./choices.ts";

test.each(entries.map(({ game }) => [game.rules.game, game]))("every mode of %s is a known edition", (name, game) => {
  const unknown = game.modes.flatMap((mode) => {
    const prints = choicesOf(game, mode).map((choice) => currentFingerprint(game, choice));
    const moved = prints.filter((print) => !releaseOf(game, mode.name, print));
    return moved.length > 0 ? `${mode.name}: "${moved.join(" ")}",` : [];
  });
  const advice = `These modes get new score tables. If that is meant, add the lines under the coming release in src/games/${name}/editions.ts:\n${unknown.join("\n")}\n`;
  expect(unknown, advice).toEqual([]);
});

/** The game as a later release might have it. */
function revised(game, change) {
  return {
    ...game,
    setup(choice, seed) {
      const setup = copy(game.setup(choice, seed));
      change(setup);
      return setup;
    },
  };
}

function played(game, request, ticks = 20) {
  const { match, origin } = startRecording(game, { seed: 5, ...request });
  while (!match.result && match.tick < ticks) match.step();
  return recordRun(match, { ...origin, marks: [] });
}

async function marksOf(game, run) {
  return marksAgainst(game, run.summary, await judge(game, run));
}

async function tablesOf(game, runs) {
  const archive = new Archive(memoryStorage(), () => {});
  for (const [index, run] of runs.entries()) await archive.store(`scores/${index}.run.json`, run);
  const tables = scoreTables(game, await archive.list("scores"));
  for (const table of tables) for await (const _ of verifyTable(archive, game, table));
  return tables.map((table) => [table.title, rankTable(game, table).map(({ rank, marks }) => rank ?? marks[0])]);
}

const unlabelled = (run) => ({ ...run, summary: { ...run.summary, edition: undefined } });

describe.each(
  [
    [
      "rescue",
      rescue,
      "story",
      ({ rooms: [room] }) => Object.assign(room, { title: "Den", tip: "Run", theme: "kitchen", puppy: "Rex" }),
      ({ tuning }) => tuning.seconds++,
    ],
    [
      "raid",
      raid,
      "campaign",
      ({ villages: [village] }) => Object.assign(village, { title: "Ham", hint: "Go" }),
      ({ tuning }) => tuning.bonus.par++,
    ],
    [
      "raid",
      raid,
      "skirmish",
      ({ villages: [village] }) => Object.assign(village, { hint: "Go" }),
      ({ tuning }) => tuning.bonus.par++,
    ],
    [
      "conquest",
      conquest,
      "campaign",
      ({ levels: [level] }) => Object.assign(level, { name: "Ham", idea: "Go" }),
      ({ levels }) => levels[0].cities[0].population++,
    ],
    [
      "conquest",
      conquest,
      "random",
      ({ levels: [level] }) => Object.assign(level, { name: "Ham" }),
      ({ tuning }) => tuning.cap++,
    ],
  ].map(([name, game, mode, ...changes]) => [name, mode, game, ...changes]),
)("a run of %s %s", (_, mode, game, reword, rebalance) => {
  const run = played(game, { mode });

  test("still counts after a rewording, or a rebalancing", async () => {
    for (const later of [revised(game, reword), revised(game, rebalance)]) {
      expect([await marksOf(later, run), await marksOf(later, unlabelled(run))]).toEqual([[], []]);
    }
    expect(played(revised(game, reword), { mode }).summary.edition).toBe(run.summary.edition);
    expect(played(revised(game, rebalance), { mode }).summary.edition).not.toBe(run.summary.edition);
  });

  test("is unofficial with tuning that no release had, whatever edition it claims", async () => {
    const forged = played(revised(game, rebalance), { mode });
    const posing = { ...forged, summary: { ...forged.summary, edition: run.summary.edition } };
    for (const each of [forged, posing, unlabelled(forged)]) expect(await marksOf(game, each)).toEqual(["unofficial"]);
  });
});

test("a map that its seed does not make, or another level's setup, is unofficial", async () => {
  const richer = revised(conquest, ({ levels }) => levels[0].cities[0].population++);
  expect(await marksOf(conquest, played(richer, { mode: "random" }))).toEqual(["unofficial"]);
  const first = played(invaders, { level: 1 });
  expect(await marksOf(invaders, { ...first, summary: { ...first.summary, level: 5 } })).toEqual(["unofficial"]);
});

test("rebalancing starts a new table, and the old one stays ranked", async () => {
  const later = revised(invaders, ({ tuning }) => tuning.lives--);
  const [old, fresh] = [invaders, later].map((game) => played(game, { level: 5 }, Infinity));
  expect(await tablesOf(later, [unlabelled(old), old, fresh])).toEqual([
    ["Classic, level 5", [1]],
    ["Classic, level 5 (edition 0.1.0)", [1, 2]],
  ]);
});

test("two players have a table of their own", () => {
  const listed = [1, 2].map((players) => {
    const { game, summary } = played(conquest, { mode: "random", players });
    return { path: String(players), run: { game, summary: { ...summary, result: "won" } } };
  });
  expect(scoreTables(conquest, listed).map(({ title }) => title)).toEqual([
    "Random map, medium",
    "Random map, medium, 2 players",
  ]);
});
