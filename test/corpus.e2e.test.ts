import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openRun } from "../dist/index.js";
import { version } from "../package.json";
import { openLevel } from "../src/games/conquest/levels/level-file.ts";
import { unpackLink } from "../src/runs/link.ts";
import { headlessArcade, memoryStorage } from "./support/arcade.ts";
import { quadcade, scratch } from "./support/command.ts";

// A failure here means that a player's file would no longer open. Mend the code, never the corpus.

const CORPUS = "test/corpus";

function filesOf(release) {
  const folder = join(CORPUS, release);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return new Map(paths.sort().map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

const releases = readdirSync(CORPUS).map((release) => [release, filesOf(release)]);

test("this version has added its files to the corpus", () => {
  expect(readdirSync(CORPUS)).toContain(version);
});

describe.each(releases)("what release %s stored", (release, files) => {
  const ending = (suffix) => [...files].filter(([path]) => path.endsWith(suffix));
  const runs = ending(".run.json").map(([path, text]) => [path, JSON.parse(text)]);

  test("is byte for byte as it was written", () => {
    const sums = [...files]
      .filter(([path]) => path !== "SHA256SUMS")
      .map(([path, text]) => `${createHash("sha256").update(text).digest("hex")}  ${path}\n`);
    expect(sums.join("")).toBe(files.get("SHA256SUMS"));
  });

  test.each(runs)("%s plays to the same hash and result", (path, { hash, ticks, summary: { result, score } }) => {
    const match = openRun(files.get(path));
    const outcome = result === "unfinished" ? null : { result, score };
    expect([match.hash(), match.tick, match.outcome]).toEqual([hash, ticks, outcome]);
  });

  test("every finished game is in a score table, under its name", () => {
    const home = scratch();
    cpSync(join(CORPUS, release), home, { recursive: true });
    const listed = quadcade(["scores", "--json"], { home }).json();
    const finished = runs.filter(([, { summary }]) => summary.result !== "unfinished");
    expect(listed.map(({ file, name, score }) => [file, name, score]).sort()).toEqual(
      finished.map(([path, { summary }]) => [join(home, path), summary.player, summary.score]).sort(),
    );
    expect(listed.filter(({ marks }) => marks.includes("unverified"))).toEqual([]);
  });

  test.each(runs.filter(([, { summary }]) => summary.result === "unfinished"))("%s can be played on", async (path) => {
    const player = await headlessArcade({ storage: memoryStorage(new Map([[path, files.get(path)]])) });
    await player.press("o", "enter", "c");
    expect(player.text()).toContain("Paused");
    await player.press("p");
    player.wait(1);
    const [played] = await player.runs("autosaves");
    expect(played.ticks).toBeGreaterThan(JSON.parse(files.get(path)).ticks);
  });

  test.each(ending(".level.json"))("%s opens with all that it says", (_, text) => {
    const { format, game, ...said } = JSON.parse(text);
    expect(openLevel(text, "")).toMatchObject({ level: said, notices: [] });
  });

  test("the settings are all in force, and nothing is set aside", async () => {
    const storage = memoryStorage(new Map(files));
    const { arcade } = await headlessArcade({ storage });
    const { format, ...chosen } = JSON.parse(files.get("settings.json"));
    expect(arcade.settings).toMatchObject(chosen);
    expect(storage.files).toEqual(files);
  });

  test("its links open", () => {
    const [run, level] = files.get("links.txt").trim().split("\n").map(unpackLink);
    expect(openRun(run.text).hash()).toBe(JSON.parse(run.text).hash);
    expect(openLevel(level.text, "").level.name).toBe(JSON.parse(level.text).name);
  });
});
