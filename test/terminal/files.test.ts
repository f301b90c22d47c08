import fs, { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { fileProblem, read, write } from "../../src/terminal/files.ts";
import { scratch, scratchFile } from "../support/command.ts";

test("a write that fails half-way leaves the old file, and nothing else", async () => {
  const file = scratchFile("a", "old");
  function* pieces() {
    yield "new";
    throw Object.assign(new Error(), { code: "ENOSPC" });
  }
  await expect(write(file, pieces())).rejects.toThrow(`${file}: the disk is full.`);
  expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual(["old", ["a"]]);
});

test("the last of several writes wins, however long the others take", async () => {
  const file = join(scratch(), "new", "er", "a".repeat(250));
  await Promise.all([write(file, Array(300).fill("slow")), write(file, "last")]);
  expect(readFileSync(file, "utf8")).toBe("last");
});

test("a write keeps links and permissions, and makes what a link points to", async () => {
  const [folder, real] = [scratch(), scratchFile("real", "old")];
  chmodSync(real, 0o600);
  mkdirSync(join(folder, "deep"));
  const links = { "deep/file": real, "deep/unborn": "../born", folder: "other/disk" };
  for (const [link, target] of Object.entries(links)) symlinkSync(target, join(folder, link));
  for (const path of ["deep/file", "deep/unborn", "folder/saves/a"]) await write(join(folder, path), "new");
  for (const link of Object.keys(links)) expect(lstatSync(join(folder, link)).isSymbolicLink()).toBe(true);
  for (const path of [real, join(folder, "born"), join(folder, "other/disk/saves/a")])
    expect(read(path).text).toBe("new");
  expect(statSync(real).mode & 0o777).toBe(0o600);
});

test("a write succeeds although another copy makes its folder between two looks at it", async () => {
  const folder = join(scratch(), "scores");
  const look = fs.statSync;
  vi.spyOn(fs, "statSync").mockImplementation((path, options) => {
    const status = look(path, options);
    if (path === folder) mkdirSync(folder, { recursive: true });
    return status;
  });
  await write(join(folder, "a"), "kept");
  expect(readFileSync(join(folder, "a"), "utf8")).toBe("kept");
});

test("a failed write names its cause", async () => {
  const folder = scratch();
  symlinkSync("loop", join(folder, "loop"));
  await expect(write(join(folder, "loop"), "")).rejects.toThrow("in a circle");
  await expect(write(folder, "")).rejects.toThrow("it is a folder");
  await expect(write(join(scratchFile("a", ""), "b", "c"), "")).rejects.toThrow("part of its path is not a folder");
  const quota = Object.assign(new Error(), { code: "UNKNOWN", errno: -constants.errno.EDQUOT });
  expect(fileProblem("a", quota).message).toBe("a: your disk quota is used up.");
});

// Nothing is read-only to root.
test.skipIf(process.getuid() === 0)("a read-only folder is a matter of permission", async () => {
  const folder = scratch();
  chmodSync(folder, 0o500);
  await expect(write(join(folder, "saves", "a"), "")).rejects.toThrow("permission is denied");
});

test.each([
  ["UTF-8", Buffer.from("Zoë 城"), "Zoë 城"],
  ["UTF-8 with a mark", Buffer.from("\uFEFFZoë 城"), "Zoë 城"],
  ["UTF-16LE with a mark", Buffer.from("\uFEFFZoë 城", "utf16le"), "Zoë 城"],
  ["UTF-16BE with a mark", Buffer.from("\uFEFFZoë 城", "utf16le").swap16(), "Zoë 城"],
  ["an old code page, less its accents", Buffer.from('"Zoë"', "latin1"), '"Zo\uFFFD"'],
])("text is read from %s", (_, bytes, text) => {
  expect(read(scratchFile("a", bytes)).text).toBe(text);
});
