import { describe, expect, test } from "vitest";
import { openFile, openLinkContent } from "../../src/arcade/open-file.ts";
import { Problem } from "../../src/core/problem.ts";
import { playbackOf } from "../../src/games/catalogue.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { headlessArcade } from "../support/arcade.ts";
import { botRun } from "../support/command.ts";

const difficultyOf = (run) => playbackOf(run).finish().view.difficulty;

describe("a difficulty chosen in the pause menu", () => {
  async function changedToHard(seconds, options) {
    const player = await headlessArcade(options);
    await player.press("3", "n", "space");
    player.wait(seconds);
    await player.press("p", "d");
    return player;
  }

  test.each([0, 1])("is in the autosave, a named save and an export after %i s, without resuming", async (seconds) => {
    const exported = [];
    const files = { by: "dialog", download: ({ text }) => exported.push(JSON.parse(text)) };
    const player = await changedToHard(seconds, { files });
    await player.press("v", "enter", "x", "l");
    const runs = [...(await player.runs("autosaves")), ...(await player.runs("saves")), ...exported];
    expect(runs.map(difficultyOf)).toEqual(["hard", "hard", "hard"]);
  });

  test("does not lower the ranking if it is saved on the way through Easy", async () => {
    const player = await changedToHard(1);
    await player.press("d");
    await player.arcade.keep();
    await player.press("d", "p");
    player.wait(1);
    expect(await player.runs("autosaves")).toMatchObject([{ ticks: 40, summary: { easiest: "medium" } }]);
  });

  test.each([
    ["Restart without resuming", ["r"]],
    ["Restart", ["p", "p", "r"]],
    ["Retry", ["c", "n", "y", "f2"]],
  ])("is kept by %s", async (_, keys) => {
    const player = await changedToHard(1);
    for (const key of keys) {
      await player.press(key);
      player.wait(2.5);
    }
    expect(await player.runs("autosaves")).toMatchObject([{ summary: { difficulty: "hard", easiest: "hard" } }]);
  });

  test("is kept by Restart on a level from somebody's saved game", async () => {
    const custom = { title: "Mine", setup: (choice) => conquest.setup({ ...choice, level: 1 }, 1), notices: [] };
    const player = await headlessArcade();
    await openFile(player.arcade, { name: "a.run.json", text: botRun(conquest, { custom }, 1) });
    await player.press("d", "r");
    expect(player.text()).toContain("Hard foe");
  });
});

test("a command that waits for its tick is in the save, and is obeyed only once if play goes on", async () => {
  const player = await headlessArcade();
  await player.press("3", "n", "space");
  player.wait(1);
  await player.press("p", "c", "a", "y");
  const cheats = async () => (await player.runs("autosaves"))[0].commands;
  expect(await cheats()).toEqual([[20, { type: "cheat", cheat: "population" }]]);
  player.wait(1);
  expect(await cheats()).toHaveLength(1);
});

describe("Restart", () => {
  test("asks once there is something to lose", async () => {
    const player = await headlessArcade();
    await player.press("3", "n", "space");
    player.wait(11);
    await player.press("p", "r");
    expect(player.text()).toContain("Restart after 0:11 of play?");
    await player.press("enter");
    expect(await player.runs("autosaves")).toMatchObject([{ ticks: 220 }]);
    await player.press("r", "y");
    expect([await player.runs("autosaves"), await player.runs("replays")]).toMatchObject([[], [{ ticks: 220 }]]);
  });

  test.each([
    ["a", [undefined, 2]],
    ["y", [undefined]],
  ])("on a second level, %s leaves games at the levels %j", async (key, levels) => {
    const player = await headlessArcade();
    await player.press("3", "n", "space", "p", "c", "w", "y");
    player.wait(4);
    await player.press("p", "r");
    expect(player.text()).toMatch(/Level 2 alone.*The whole game/s);
    await player.press(key);
    player.wait(1);
    const runs = await player.runs("autosaves");
    expect(runs.map(({ summary }) => summary.level)).toEqual(levels);
    expect(runs.at(-1).ticks).toBe(20);
  });
});

describe("a run of two seats", () => {
  const text = botRun(conquest, { mode: "random", players: 2 }, 10).replace('"bot",', "");

  test.each([
    ["resumed", (arcade) => openFile(arcade, { name: "a.run.json", text }), ["p"]],
    ["taken over", (arcade) => openLinkContent(arcade, { kind: "run", text }), ["end", "t", "p"]],
  ])("gives the other seat to the computer when it is %s, and is not ranked", async (_, open, keys) => {
    const player = await headlessArcade();
    await open(player.arcade);
    await player.press(...keys);
    player.wait(20);
    const [run] = await player.runs("autosaves");
    const seats = run.commands.filter(([tick]) => tick >= 200).map(([, { seat }]) => seat);
    expect(new Set(seats)).toEqual(new Set([1]));
    expect(run.summary.marks).toContain("bot");
    expect(playbackOf(run).verify().fault).toBeNull();
  });
});

test("a shared run says whose it is, and can be kept", async () => {
  const run = JSON.parse(botRun(invaders, {}, 2));
  run.summary.player = "Zoë";
  const player = await headlessArcade();
  await openLinkContent(player.arcade, { kind: "run", text: JSON.stringify(run) });
  expect(player.text()).toContain("by Zoë");
  await player.press("v", "enter");
  expect(await player.runs("saves")).toMatchObject([
    { hash: run.hash, summary: { name: "Zoë's game", player: "Zoë" } },
  ]);
});

test("an answer that is refused leaves the question, the reason and what was typed", async () => {
  const player = await headlessArcade();
  await player.press("o", "f", ..."nowhere", "enter");
  expect(player.text()).toMatch(/Open a file.*nowhere.*There is no such file/s);
});

test("a dropped file goes to an open screen that takes files, even from under its help", async () => {
  const { arcade, press } = await headlessArcade();
  const taker = {
    page: () => ({ keys: [] }),
    openFile() {
      throw new Problem("it is mine.");
    },
  };
  arcade.open(taker);
  await press("?");
  await expect(arcade.drop({ name: "a.txt", text: "" })).rejects.toThrow("a.txt: it is mine.");
  expect(arcade.screens.at(-1)).toBe(taker);
});

test("going up from the pause menu or a result leaves the game", async () => {
  const player = await headlessArcade();
  await player.press("1", "n", "space", "p");
  player.arcade.goUp();
  expect(player.text()).toContain("Start");
  await player.press("space");
  while (player.arcade.screens.length < 4) player.wait(1);
  player.arcade.goUp();
  expect(player.text()).toContain("Start");
});
