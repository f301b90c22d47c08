import { expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { pack } from "../../src/runs/link.ts";
import { headlessArcade, memoryStorage } from "../support/arcade.ts";
import { saveAt, score, summarised } from "./samples.ts";

const [early, late] = [saveAt(1), saveAt(2)];

async function exported(files, settings = {}) {
  let text;
  const download = (file) => ({ text } = file);
  const player = await headlessArcade({
    storage: memoryStorage(new Map(Object.entries(files))),
    files: { by: "dialog", download },
  });
  player.arcade.configure(settings);
  await player.press("t", "x");
  return text;
}

async function imported(text, files = {}, settings = {}) {
  const pick = async () => ({ name: "b.json", text });
  const player = await headlessArcade({
    storage: memoryStorage(new Map(Object.entries(files))),
    files: { by: "dialog", pick },
  });
  player.arcade.configure(settings);
  await player.press("t", "i");
  player.text();
  await player.press("i");
  const { "settings.json": _, ...stored } = Object.fromEntries(player.storage.files);
  return { stored, settings: player.arcade.settings, said: player.spoken.at(-1) };
}

test("one file carries everything to an empty arcade, and importing it twice adds nothing", async () => {
  const files = {
    "scores/a.run.json": score,
    "autosaves/b.run.json": early,
    "levels/été 字.level.json": "{}",
    "drafts/c.txt": "d",
  };
  const settings = { music: 10, player: "ann", keys: { "invaders/classic": { fire: ["f"] } }, taught: ["raid/siege"] };
  const result = await imported(await exported(files, settings));
  expect(result.stored).toEqual(files);
  expect(result).toMatchObject({ settings, said: "Files added: 0. Here already: 4." });
});

test("importing replaces nothing: newer work stays, and a different file of the same name is kept beside it", async () => {
  const theirs = { "autosaves/a.run.json": early, "scores/s.run.json": score, "levels/l.level.json": "theirs" };
  const own = {
    "autosaves/a.run.json": late,
    "scores/s.run.json": summarised(score, { player: "bob" }),
    "levels/l.level.json": "own",
  };
  const { stored, settings } = await imported(await exported(theirs, { music: 10, effects: 10 }), own, { music: 90 });
  expect(stored).toMatchObject(own);
  expect(
    Object.entries(stored)
      .filter(([path]) => !path.startsWith("cache/"))
      .slice(3),
  ).toEqual([[expect.stringMatching(/^levels\/l-\w{8}\.level\.json$/), "theirs"]]);
  expect(settings).toMatchObject({ music: 90, effects: 10 });
});

test("an autosave that would push out another comes in among the saves", async () => {
  const own = Object.fromEntries(range(20).map((n) => [`autosaves/${n}.run.json`, early]));
  const { stored } = await imported(await exported({ "autosaves/x.run.json": late }), own);
  expect(stored).toEqual({ ...own, "saves/x.run.json": late });
});

const backupOf = (path, packed = pack("x"), more = {}) =>
  JSON.stringify({
    format: 1,
    kind: "quadcade backup",
    settings: { format: 1 },
    files: [
      ["levels/good.txt", pack("x")],
      [path, packed],
    ],
    ...more,
  });

test.each([
  ...[
    "../a.json",
    "/a.json",
    "levels/../a.json",
    "levels/..\\a.json",
    "cache/a.json",
    "settings.json",
    "levels/a.sh",
  ].map((path) => [`holds ${path}`, backupOf(path), "no place for a player's file"]),
  ["is a run", score, "not a backup"],
  ["is cut short", backupOf("levels/a.txt").slice(0, -9), "cut short"],
  ["is garbled", backupOf("levels/a.txt", "!"), "levels/a.txt: it is damaged"],
  ["is newer", backupOf("levels/a.txt", "", { format: 2 }), "newer release"],
  ["has bad settings", backupOf("levels/a.txt", undefined, { settings: { format: 1, music: -1 } }), "music should be"],
])("a backup that %s is refused whole", async (_, text, cause) => {
  const { stored, said } = await imported(text);
  expect([stored, said]).toEqual([{}, expect.stringContaining(cause)]);
});
