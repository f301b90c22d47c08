import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openRun } from "../dist/index.js";
import { version } from "../package.json";
import { loadGame } from "../src/arcade/app.ts";
import { metKey } from "../src/arcade/field-guide.ts";
import { entries, findEntry } from "../src/games/catalogue.ts";
import { openLevel } from "../src/games/conquest/levels/level-file.ts";
import { villages } from "../src/games/raid/builder/index.ts";
import { houses } from "../src/games/rescue/builder/index.ts";
import { Archive } from "../src/runs/archive.ts";
import { readBackup, restoreFiles } from "../src/runs/backup.ts";
import { Dailies } from "../src/runs/dailies.ts";
import { releaseOf } from "../src/runs/editions.ts";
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
  const matching = (pattern) => [...files].filter(([path]) => pattern.test(path));
  const runsIn = (folders) =>
    matching(new RegExp(`^(${folders})/.*run.json$`)).map(([path, text]) => [path, JSON.parse(text)]);
  const runs = runsIn("\\w+");

  test("is byte for byte as it was written", () => {
    const sumOf = (path) =>
      createHash("sha256")
        .update(readFileSync(join(CORPUS, release, path)))
        .digest("hex");
    const sums = [...files.keys()].filter((path) => path !== "SHA256SUMS").map((path) => `${sumOf(path)}  ${path}\n`);
    expect(sums.join("")).toBe(files.get("SHA256SUMS"));
  });

  test.each(runs)("%s plays to the same hash and result", (path, { hash, ticks, summary }) => {
    const { result, score, people, seat } = summary;
    const match = openRun(files.get(path));
    expect([match.hash(), match.tick, match.outcome === null]).toEqual([hash, ticks, result === "unfinished"]);
    // The library's outcome is the first seat's. That of another is checked when the tables are verified.
    if (match.outcome && !people && !seat) expect(match.outcome).toEqual({ result, score });
  });

  test("every finished game is in a score table, under its name", () => {
    const home = scratch();
    cpSync(join(CORPUS, release), home, { recursive: true });
    const listed = quadcade(["scores", "--json"], { home }).json();
    const finished = runsIn("scores|replays");
    expect(listed.map(({ file, name, score }) => [file, name, score]).sort()).toEqual(
      finished.map(([path, { summary }]) => [join(home, path), summary.player, summary.score]).sort(),
    );
    expect(listed.filter(({ marks }) => marks.includes("unverified"))).toEqual([]);
  });

  test("the editions that it played are on record", () => {
    const isLost = ({ game, summary: { mode, edition } }) => edition && !releaseOf(findEntry(game).game, mode, edition);
    expect(runs.filter(([, run]) => isLost(run)).map(([path]) => path)).toEqual([]);
  });

  test.each(runsIn("autosaves|saves"))("%s can be played on", async (path) => {
    const player = await headlessArcade({ storage: memoryStorage(new Map([[path, files.get(path)]])) });
    await player.press("o", "enter", "c");
    expect(player.text()).toContain("Paused");
    await player.press("p");
    player.wait(1);
    const [played] = await player.runs("autosaves");
    expect(played.ticks).toBeGreaterThan(JSON.parse(files.get(path)).ticks);
  });

  test.each(matching(/^(levels|drafts)\//))("%s opens with all that it says", (_, text) => {
    const { format, game, ...said } = JSON.parse(text.replaceAll('"blue"', '"player"').replaceAll('"red"', '"enemy"'));
    expect(openLevel(text, "")).toMatchObject({ level: said, notices: [] });
  });

  test.each(matching(/^(village|house)/))("%s opens, and is written back as it was", (path, text) => {
    const { codec } = path.startsWith("village") ? villages : houses;
    const { level, notices } = codec.read(text, "");
    expect([codec.write(level), notices]).toEqual([text, []]);
  });

  test.each(runsIn("dailies"))("%s is still its day's first try", async (path, { game, summary }) => {
    const dailies = await Dailies.read(new Archive(memoryStorage(new Map(files)), expect.fail));
    expect(dailies.firstTry(summary.daily, game).path).toBe(path);
    expect(dailies.longestStreak).toBe(runsIn("dailies").length);
  });

  test.each(matching(/^exports.backup/))("%s gives back every file that it was made from", async (_, text) => {
    const storage = memoryStorage();
    await restoreFiles(storage, await readBackup(text), () => {});
    expect(storage.files).toEqual(new Map(matching(/^(?!exports|server)[\w-]+\//)));
  });

  test("the settings are all in force, and nothing is set aside", async () => {
    const storage = memoryStorage(new Map(files));
    const { arcade } = await headlessArcade({ storage });
    const { format, ...chosen } = JSON.parse(files.get("settings.json"));
    expect(arcade.settings).toMatchObject(chosen);
    expect(storage.files).toEqual(files);
    const games = await Promise.all(entries.map(loadGame));
    const guides = games.flatMap((loaded) =>
      loaded.game.modes.flatMap(({ name }) => loaded.ui.guide(name).map(({ id }) => metKey(loaded, id))),
    );
    expect(guides).toEqual(expect.arrayContaining(arcade.settings.met));
  });

  test("its links open", () => {
    const [run, ...levels] = files.get("links.txt").trim().split("\n").map(unpackLink);
    expect(openRun(run.text).hash()).toBe(JSON.parse(run.text).hash);
    expect(levels).not.toEqual([]);
    for (const { game, text } of levels) {
      // In JSON, or on a line of a house file.
      const [, name] = text.match(/name"?: "?([^"\n]+)/);
      expect(findEntry(game).game.levelCodec.read(text, "").level.name).toBe(name);
    }
  });
});
