import { expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { Problem } from "../../src/core/problem.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { recordRun } from "../../src/runs/run.ts";
import { headlessArcade, memoryStorage } from "../support/arcade.ts";
import { saveAt, score, summarised } from "./samples.ts";

const holding = (files) => memoryStorage(new Map(Object.entries(files)));

/** Loses the fifth stage of Invaders, and waits at the field for the name. */
async function lose(player) {
  await player.press("1", "n", "down", "down", "left", "space");
  while (!player.arcade.frame(false).page.panel) player.wait(0.5);
  await player.arcade.settled();
  player.wait(1);
}

test.each([[["c"]], [["o", "enter", "c"]]])("%j goes on from what is stored at that moment", async (keys) => {
  const storage = holding({ "autosaves/a.run.json": saveAt(2) });
  const player = await headlessArcade({ storage });
  await player.press(...keys.slice(0, -1));
  storage.files.set("autosaves/a.run.json", saveAt(4));
  await player.press(keys.at(-1));
  expect(await player.runs("autosaves")).toMatchObject([{ ticks: 240, summary: { marks: [] } }]);
});

test("a save that has gone is said to have gone, and leaves the list", async () => {
  const player = await headlessArcade({ storage: holding({ "autosaves/a.run.json": saveAt(2) }) });
  await player.press("o");
  player.storage.files.clear();
  await player.press("enter", "c");
  expect([player.spoken.at(-1), player.text()]).toEqual([
    expect.stringContaining("no longer there"),
    expect.stringContaining("No saved games"),
  ]);
});

test("each change of settings touches only what it changes, and the other copy follows when it is looked at", async () => {
  const storage = memoryStorage();
  const [a, b] = [await headlessArcade({ storage }), await headlessArcade({ storage })];
  a.arcade.configure({ muted: true, keys: { m: { left: ["j"] } }, taught: ["one"] });
  await a.arcade.keep();
  b.arcade.configure({ keys: { m: { fire: ["f"] } } });
  b.arcade.configure({ taught: ["two"] });
  await b.arcade.keep();
  a.arcade.refresh();
  await a.arcade.keep();
  const all = { muted: true, keys: { m: { left: ["j"], fire: ["f"] } }, taught: ["one", "two"] };
  expect([a.arcade.settings, b.arcade.settings, JSON.parse(storage.files.get("settings.json"))]).toMatchObject([
    all,
    all,
    all,
  ]);
  a.arcade.configure({ keys: { m: {} } });
  await a.arcade.keep();
  expect(JSON.parse(storage.files.get("settings.json")).keys).toEqual({ m: {} });
});

test("the score table follows the store, and a score's name can be changed there", async () => {
  const player = await headlessArcade({ storage: holding({ "scores/a.run.json": score }) });
  await player.press("h", "down", "down", "enter");
  player.storage.files.set("scores/b.run.json", summarised(score, { player: "bob" }));
  await player.press("escape", "n", "down", "enter", ..."cy", "enter");
  expect(player.text()).toMatch(/1 +ann .*2 +cy /s);
  expect((await player.runs("scores"))[1]).toEqual(JSON.parse(summarised(score, { player: "cy" })));
});

test.each([[["f2"]], [["escape"]], [[]]])("the remembered name is kept after %j", async (keys) => {
  const player = await headlessArcade();
  player.arcade.configure({ player: "ann" });
  await lose(player);
  await player.press(...keys);
  expect(await player.runs("scores")).toMatchObject([{ summary: { player: "ann" } }]);
});

test("when storage refuses, no screen claims a save or a rank; when it relents, the score is kept", async () => {
  const working = memoryStorage();
  const storage = { ...working, write: () => Promise.reject(new Problem("the disk is full.")) };
  const player = await headlessArcade({ storage });
  await lose(player);
  expect(player.text()).toContain("This score could not be saved");
  await player.press("enter");
  expect(player.text()).toMatch(/could not be saved.*Export to a file/s);
  expect(player.text()).not.toContain("High scores");
  await player.press("q");
  expect(player.text()).toContain("The game could not be saved");
  storage.write = working.write;
  await player.press("escape", "l");
  expect([(await player.runs("scores")).length, player.arcade.saveFailure]).toEqual([1, null]);
});

test("a list shows a save's name, its difficulty at the time and its marks", async () => {
  const player = await headlessArcade();
  const { match, origin } = startRecording(conquest, { mode: "spring", difficulty: "easy" });
  match.step([{ type: "difficulty", difficulty: "hard" }]);
  await player.arcade.archive.storeNamed(recordRun(match, origin), "Mine");
  await player.press("o");
  const { rows } = player.arcade.frame(false).page.panel.widgets.find(({ type }) => type === "table");
  expect(rows[0].cells.slice(2, 4)).toEqual(["Mine: Spring, hard", "not ranked"]);
  expect(player.text()).toContain("Mine: Spring, hard");
  await player.press("enter");
  expect(player.text()).toContain("not ranked: reloaded");
});

test("a long list comes a page at a time", async () => {
  const player = await headlessArcade({
    storage: memoryStorage(new Map(range(130).map((n) => [`scores/${n}.run.json`, score]))),
  });
  await player.press("r");
  expect(player.text()).toContain("1 to 100 of 130");
  await player.press("]", "]");
  expect(player.text()).toContain("101 to 130 of 130");
});

test.each([true, false])(
  "with reduced motion %s, the menu's games and a title's demo are still or not",
  async (calm) => {
    const player = await headlessArcade({ calm });
    const cabinet = () => player.arcade.frame(true).page.panel.widgets[1].widgets[0].playfield()?.scene.things;
    const demo = () => player.arcade.frame(true).page.playfield.scene.things;
    const isStill = (look) => {
      const before = JSON.stringify(look());
      player.wait(1);
      return before === JSON.stringify(look());
    };
    cabinet();
    await player.arcade.settled();
    expect(isStill(cabinet)).toBe(calm);
    await player.press("1");
    expect(isStill(demo)).toBe(calm);
  },
);
