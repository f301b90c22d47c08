import { afterEach, describe, expect, test, vi } from "vitest";
import { Survey } from "../../src/arcade/medals/survey.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { Archive, KEPT } from "../../src/runs/archive.ts";
import { Playback } from "../../src/runs/playback.ts";
import { readRun, writeRun } from "../../src/runs/run-file.ts";
import { memoryStorage } from "../support/arcade.ts";
import { botRun } from "../support/command.ts";
import { signed } from "../support/medals.ts";

const MARKSMAN = "invaders/marksman";
const feat = botRun(invaders, { mode: "classic" }, ({ multiplier }) => multiplier === 5);
const nothing = botRun(invaders, { mode: "classic" }, 11, "idle");

afterEach(() => vi.restoreAllMocks());

function storageWith(files) {
  return memoryStorage(new Map(Object.entries(files)));
}

/** As a fresh copy of the arcade would do it. */
async function surveyed(storage, errand) {
  const survey = await Survey.open(new Archive(storage, () => {}), storage);
  await survey.catchUp(errand);
  return survey;
}

test("the earliest run that shows a feat is its proof, at the second that it was done", async () => {
  const { proofs } = await surveyed(
    storageWith({
      "scores/a.run.json": signed(feat, { order: 2 }),
      "replays/b.run.json": signed(feat, { order: 1 }),
      "scores/c.run.json": signed(nothing, { order: 0 }),
    }),
  );
  expect([...proofs.keys()]).toEqual([MARKSMAN]);
  expect(proofs.get(MARKSMAN)).toMatchObject({ path: "replays/b.run.json", second: readRun(feat).summary.seconds });
});

describe("a run earns", () => {
  const earns = async (text, path = "replays/a.run.json") => (await surveyed(storageWith({ [path]: text }))).earned;

  test.each(["seeded", "practice", "slowed"])("its medals though it is %s", async (mark) => {
    expect(await earns(signed(feat, { marks: [mark] }))).toEqual([MARKSMAN]);
  });

  test.each(["bot", "cheated", "skipped", "custom", "reloaded", "taken-over"])("none if it is %s", async (mark) => {
    expect(await earns(signed(feat, { marks: [mark] }))).toEqual([]);
  });

  test("none if it stops matching its record, even after the feat", async () => {
    expect(await earns(writeRun({ ...readRun(signed(feat)), hash: "00000000" }))).toEqual([]);
  });

  test("none on tuning that no release had", async () => {
    const generous = (choice) => ({
      ...invaders.setup(choice),
      tuning: { ...invaders.setup(choice).tuning, lives: 5 },
    });
    const text = botRun({ ...invaders, setup: generous }, { mode: "classic" }, ({ multiplier }) => multiplier === 5);
    expect(await earns(signed(text))).toEqual([]);
  });

  test("none while it is only a save", async () => {
    expect(await earns(signed(feat), "saves/a.run.json")).toEqual([]);
  });
});

describe("what has been found", () => {
  test("is not replayed again: at the next launch, under a new name, or in another folder", async () => {
    const verifying = vi.spyOn(Playback.prototype, "verifying");
    const storage = storageWith({ "replays/a.run.json": signed(feat) });
    await surveyed(storage);
    await new Archive(storage, () => {}).rename("replays/a.run.json", "Ada");
    await surveyed(storage);
    await storage.move("replays/a.run.json", "medals/a.run.json");
    expect((await surveyed(storage)).proofs.get(MARKSMAN).run.summary.player).toBe("Ada");
    expect(verifying).toHaveBeenCalledTimes(1);
  });

  test("is taken up where it was stopped", async () => {
    const verifying = vi.spyOn(Playback.prototype, "verifying");
    // A clock that leaps, so that each slice is over after one tick.
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (now += 100));
    const survey = await surveyed(storageWith({ "scores/a.run.json": signed(feat) }), {
      goOn: () => verifying.mock.calls.length === 0,
    });
    expect(survey.earned).toEqual([]);
    performance.now.mockRestore();
    await survey.catchUp();
    expect([survey.earned, verifying.mock.calls.length]).toEqual([[MARKSMAN], 1]);
  });

  test.each([
    ["lost", () => null],
    ["cut short", (text) => text.slice(0, -9)],
    ["edited", (text) => text.replace("marksman", "starfall")],
    ["of another format", (text) => text.replace('"format":1', '"format":2')],
  ])("is made again if it is %s", async (_, damage) => {
    const storage = storageWith({ "scores/a.run.json": signed(feat) });
    await surveyed(storage);
    const sound = new Map(storage.files);
    for (const path of ["cache/feats.jsonl", "cache/medals.jsonl"]) {
      const text = damage(sound.get(path));
      if (text === null) storage.files.delete(path);
      else storage.files.set(path, text);
    }
    expect((await surveyed(storage)).earned).toEqual([MARKSMAN]);
    expect(storage.files).toEqual(sound);
  });

  test("goes with its run, when that is edited", async () => {
    const storage = storageWith({ "scores/a.run.json": signed(feat) });
    const survey = await surveyed(storage);
    storage.files.set("scores/a.run.json", signed(feat, { score: 1e6 }));
    await survey.catchUp();
    expect(survey.earned).toEqual([]);
  });
});

describe.each(["replays", "autosaves"])("pruning %s", (folder) => {
  const crowded = () => {
    const later = Array.from({ length: KEPT[folder] + 1 }, (_, index) => [
      `${folder}/later-${index}.run.json`,
      signed(nothing, { order: 10 + index }),
    ]);
    return storageWith({
      [`${folder}/proof.run.json`]: signed(feat, { order: 1, marks: ["seeded"] }),
      [`${folder}/second.run.json`]: signed(feat, { order: 2, marks: ["seeded"] }),
      [`${folder}/bot.run.json`]: signed(feat, { order: 0, marks: ["bot"] }),
      ...Object.fromEntries(later),
    });
  };

  test("spares a proof that nobody has looked at, and two copies at once keep only that", async () => {
    const storage = crowded();
    const prune = () => new Archive(storage, () => {}).prune();
    await Promise.all([prune(), prune()]);
    const surveys = await Promise.all([surveyed(storage), surveyed(storage)]);
    expect(surveys.map(({ proofs }) => proofs.get(MARKSMAN).path)).toEqual(Array(2).fill("medals/proof.run.json"));
    expect(await storage.list("medals")).toEqual(["medals/proof.run.json"]);
    expect(await storage.list(folder)).toHaveLength(KEPT[folder]);
  });
});

test("a spared run that does not open is left alone", async () => {
  const storage = storageWith({ "medals/a.run.json": signed(feat).slice(0, -200) });
  await surveyed(storage);
  expect(await storage.list("medals")).toHaveLength(1);
});
