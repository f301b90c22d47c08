import { expect, onTestFinished, test, vi } from "vitest";
import { hashText } from "../../src/core/hash.ts";
import { range } from "../../src/core/lists.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { Archive } from "../../src/runs/archive.ts";
import { readRun } from "../../src/runs/run-file.ts";
import { rankTable, scoreTables, verifyTable } from "../../src/runs/scores.ts";
import { MAX_FILE_BYTES } from "../../src/runs/stored-file.ts";
import { DataFolder } from "../../src/terminal/data-folder.ts";
import { memoryStorage } from "../support/arcade.ts";
import { scratch } from "../support/command.ts";
import { saveAt, score, summarised } from "./samples.ts";

const INDEX = "cache/scores.jsonl";

/** Ranks as a newly started arcade does, and says which runs it had to read whole. */
async function ranking(storage) {
  const read = vi.spyOn(storage, "read");
  const archive = new Archive(storage, () => {});
  const [table] = scoreTables(invaders, await archive.list("scores"));
  for await (const _ of verifyTable(archive, invaders, table));
  await archive.saveIndexes();
  const opened = read.mock.calls.map(([path]) => path).filter((path) => path !== INDEX);
  read.mockRestore();
  return { ranks: rankTable(invaders, table).map(({ rank, marks }) => rank ?? marks[0]), opened: opened.sort() };
}

const [a, b] = ["scores/a.run.json", "scores/b.run.json"];
const twoScores = () => memoryStorage(new Map([a, b].map((path) => [path, score])));

test("a verified file is played again only when it has changed", async () => {
  const storage = twoScores();
  expect(await ranking(storage)).toEqual({ ranks: [1, 2], opened: [a, b] });
  expect(await ranking(storage)).toEqual({ ranks: [1, 2], opened: [] });
  storage.files.set(b, summarised(score, { score: 9999 }));
  expect(await ranking(storage)).toEqual({ ranks: [1, "unverified"], opened: [b] });
  storage.files.delete(a);
  expect(await ranking(storage)).toEqual({ ranks: ["unverified"], opened: [] });
});

test.each([
  ["cut short", (text) => text.slice(0, -9)],
  ["edited", (text) => text.replace('"verified":false', '"verified":true')],
  ["from another release", (text) => text.replace('"release":"', '"release":"9')],
  ["empty", () => ""],
])("an index that is %s is made again from the files", async (_, spoil) => {
  const storage = twoScores();
  storage.files.set(b, summarised(score, { score: 9999 }));
  await ranking(storage);
  storage.files.set(INDEX, spoil(storage.files.get(INDEX)));
  expect(await ranking(storage)).toEqual({ ranks: [1, "unverified"], opened: [a, b] });
});

test("an index that is larger than any run may be is still used", async () => {
  const storage = new DataFolder(scratch());
  await storage.write(a, score);
  await ranking(storage);
  const [header, body] = (await storage.read(INDEX)).split("\n");
  const padded = body + " ".repeat(MAX_FILE_BYTES);
  await storage.write(INDEX, `${JSON.stringify({ ...JSON.parse(header), check: hashText(padded) })}\n${padded}`);
  expect(await ranking(storage)).toEqual({ ranks: [1], opened: [] });
});

test("with no index, a list reads whole only a file that is laid out otherwise", async () => {
  const storage = twoScores();
  storage.files.set(b, JSON.stringify(JSON.parse(score), null, 4));
  const read = vi.spyOn(storage, "read");
  expect(await new Archive(storage, () => {}).list("scores")).toHaveLength(2);
  expect(read.mock.calls.map(([path]) => path)).toEqual([INDEX, b]);
});

test("a sound head does not rank a file that is cut short, or that goes on to say otherwise", async () => {
  const storage = twoScores();
  const honest = `"summary": ${JSON.stringify(JSON.parse(score).summary)}, "seed"`;
  storage.files.set(a, score.slice(0, -50));
  storage.files.set(b, summarised(score, { score: 9999 }).replace('"seed"', honest));
  expect((await ranking(storage)).ranks).toEqual(["unverified"]);
});

test("with the clock put back, the game last played is continued, and pruning takes an older one", async () => {
  const text = saveAt(11);
  const date = new Date().toISOString();
  const storage = memoryStorage(
    new Map(range(20).map((n) => [`autosaves/3${n}.run.json`, summarised(text, { date })])),
  );
  vi.setSystemTime(Date.now() - 3_600_000);
  onTestFinished(() => vi.useRealTimers());
  for (const path of ["autosaves/2.run.json", "autosaves/1.run.json"]) {
    const archive = new Archive(storage, () => {});
    await archive.latest("autosaves");
    await archive.store(path, readRun(text));
    await archive.prune();
  }
  const left = await new Archive(storage, () => {}).list("autosaves");
  expect([left.length, left[0].path, left[1].path]).toEqual([20, "autosaves/1.run.json", "autosaves/2.run.json"]);
});

test("two who ask for the scores at once share one listing, unless a score has been stored in between", async () => {
  const storage = twoScores();
  const { stamps } = storage;
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const asked = vi.spyOn(storage, "stamps").mockImplementation(async (folder) => {
    const found = await stamps(folder);
    await held;
    return found;
  });
  const archive = new Archive(storage, () => {});
  const lists = [archive.list("scores"), archive.list("scores")];
  await vi.waitFor(() => expect(asked).toHaveBeenCalled(), 30_000);
  await archive.store("scores/c.run.json", readRun(score));
  lists.push(archive.list("scores"));
  release();
  expect([(await Promise.all(lists)).map(({ length }) => length), asked.mock.calls.length]).toEqual([[2, 2, 3], 2]);
});
