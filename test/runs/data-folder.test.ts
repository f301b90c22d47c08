import fs, {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Archive } from "../../src/runs/archive.ts";
import { DataFolder } from "../../src/terminal/data-folder.ts";
import { scratch } from "../support/command.ts";
import { score } from "./samples.ts";

function failOnce(code) {
  const rename = vi.spyOn(fs, "renameSync").mockImplementation(() => {
    rename.mockRestore();
    syncBuiltinESMExports();
    throw Object.assign(new Error(code), { code });
  });
  syncBuiltinESMExports();
}

test.each(["EXDEV", "EBUSY"])("a file is moved, once, even if a rename fails with %s", async (code) => {
  const folder = new DataFolder(scratch());
  await folder.write("autosaves/a.json", "game");
  failOnce(code);
  await folder.move("autosaves/a.json", "replays/b.json");
  await expect(folder.move("autosaves/a.json", "replays/c.json")).rejects.toThrow("no such file");
  expect([await folder.list("autosaves"), await folder.list("replays")]).toEqual([[], ["replays/b.json"]]);
  expect(await folder.read("replays/b.json")).toBe("game");
});

test("links to folders and files are followed and kept, even those that lead nowhere yet", async () => {
  const [root, elsewhere] = [scratch(), scratch()];
  symlinkSync(join(elsewhere, "new/replays"), join(root, "replays"));
  symlinkSync(join(elsewhere, "settings.json"), join(root, "settings.json"));
  const folder = new DataFolder(root);
  await folder.write("settings.json", "settings");
  await folder.write("autosaves/real.txt", "game");
  symlinkSync("real.txt", join(root, "autosaves/a.json"));
  await folder.move("autosaves/a.json", "replays/a.json");
  expect(["settings.json", "new/replays/a.json"].map((path) => readFileSync(join(elsewhere, path), "utf8"))).toEqual([
    "settings",
    "game",
  ]);
  expect(lstatSync(join(root, "settings.json")).isSymbolicLink()).toBe(true);
});

test("what sync tools and editors leave about is passed over in silence, and left alone", async () => {
  const scores = join(scratch(), "scores");
  mkdirSync(join(scores, "folder.run.json"), { recursive: true });
  symlinkSync("nowhere", join(scores, "link.run.json"));
  for (const name of ["._a.run.json", ".DS_Store", "desktop.ini"]) writeFileSync(join(scores, name), "\0");
  for (const name of ["a.run.json", "a.run (conflicted copy).json"]) writeFileSync(join(scores, name), score);
  const [before, report] = [readdirSync(scores), vi.fn()];
  const listed = await new Archive(new DataFolder(join(scores, "..")), report).list("scores");
  expect([listed.map(({ path }) => path), report.mock.calls, readdirSync(scores)]).toEqual([
    ["scores/a.run.json"],
    [],
    before,
  ]);
});

test("old temporary files are cleared, but not one that may be being written, nor a stranger's", async () => {
  const root = scratch();
  for (const folder of ["autosaves", "scores"]) mkdirSync(join(root, folder));
  const names = [
    "scores/a.run.json.tmp-1",
    "autosaves/a.run.json.tmp-1234567890abcdef",
    "quadcade.tmp-12ab",
    "essay.tmp-1",
    "quadcade.tmp-34cd",
  ];
  for (const name of names) writeFileSync(join(root, name), "half");
  for (const name of names.slice(0, 4)) utimesSync(join(root, name), 1e9, 1e9);
  await new DataFolder(root).list("scores");
  expect(names.map((name) => existsSync(join(root, name)))).toEqual([false, false, false, true, true]);
});

test("an edit that keeps a file's size and date still changes its stamp", async () => {
  const folder = new DataFolder(scratch());
  const file = join(folder.root, "scores/a.json");
  await folder.write("scores/a.json", "100");
  utimesSync(file, 1e9, 1e9);
  const [before, { ctimeMs }] = [await folder.stamps("scores"), statSync(file)];
  writeFileSync(file, "900");
  do utimesSync(file, 1e9, 1e9);
  while (statSync(file).ctimeMs === ctimeMs);
  expect(await folder.stamps("scores")).not.toEqual(before);
});
