import fc from "fast-check";
import { expect, test } from "vitest";
import { measure, valuesIn } from "../../src/core/json.ts";
import { range } from "../../src/core/lists.ts";
import { Match } from "../../src/core/match.ts";
import { createMatch, openRun } from "../../src/index.ts";
import { Recorder } from "../../src/runs/recorder.ts";
import { recordRun } from "../../src/runs/run.ts";
import { readRun, writeRun } from "../../src/runs/run-file.ts";

/** A game that obeys anything and never ends, so that only the file's limits can stop it. */
const endless = {
  game: "endless",
  revision: 1,
  ticksPerSecond: 1,
  start: () => 0,
  refuse: () => null,
  apply() {},
  step() {},
  outcome: () => null,
  standing: () => ({ score: 0 }),
};
const textOf = (match) => writeRun(recordRun(match, { mode: "endless", marks: [], name: "語".repeat(300) }));

test.each([
  ["4 hours of play", []],
  ["200000 commands", range(999).map(() => ({}))],
  ["1500000 values", range(7).map(() => ({ troops: range(6000) }))],
  ["16 MB", range(7).map(() => ({ words: range(440).map(() => "語".repeat(50)) }))],
])("play stops at %s, and the game can be stored and read", (limit, commands) => {
  const recorder = new Recorder(new Match(endless, {}, 1));
  while (!recorder.full) recorder.step(commands);
  const { tick } = recorder.match;
  expect(readRun(textOf(recorder.match)).ticks).toBe(tick);
  expect(new Recorder(recorder.match).full).toBe(recorder.full);
  expect(recorder.step([{ seat: 1 }])).toEqual([
    { command: { seat: 1 }, seat: 1, reason: `The game stops here: a run holds at most ${limit}.` },
  ]);
  expect(recorder.match.tick).toBe(tick + 1);
});

test.each([
  ["commands", range(10_001).map(() => ({}))],
  ["values", range(42).map(() => ({ troops: range(6000) }))],
])("one too many %s in a tick is refused in play, and in a file", (_, commands) => {
  const recorder = new Recorder(new Match(endless, {}, 1));
  expect(recorder.step(commands)).toMatchObject([
    { seat: 0, reason: expect.stringContaining("One tick takes at most") },
  ]);
  expect(recorder.step(commands.slice(1))).toEqual([]);
  expect(readRun(textOf(recorder.match)).commands).toHaveLength(2 * commands.length - 2);

  const forged = new Match(endless, {}, 1);
  forged.step(commands);
  expect(() => readRun(textOf(forged))).toThrow(`commands[${commands.length - 1}] is too much for tick 0`);
});

test("values are counted in data as they are in text", () => {
  const filler = (values) => `[${"0,".repeat(values - 2)}0,`;
  const property = fc.property(fc.jsonValue({ maxDepth: 4 }), (data) => {
    const room = 1_500_000 - valuesIn(data);
    measure(filler(room) + JSON.stringify(data));
    expect(() => measure(filler(room + 1) + JSON.stringify(data))).toThrow("values");
  });
  fc.assert(property, { numRuns: 8 });
});

test("the library says when a game is as long as a run can be, and still saves it", () => {
  const match = createMatch({ game: "conquest", seed: 1 });
  const changes = range(10_000).map((index) => ({ type: "difficulty", difficulty: index % 2 ? "medium" : "hard" }));
  for (const _ of range(20)) match.step(changes);
  expect(match.step(changes.slice(0, 1))).toEqual([expect.stringContaining("a run holds at most 200000 commands")]);
  expect(match.tick).toBe(21);
  expect(openRun(match.save()).hash()).toBe(match.hash());
});
