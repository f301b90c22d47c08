import { afterEach, expect, test, vi } from "vitest";
import { openLinkContent } from "../../src/arcade/open-file.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { headlessArcade, memoryStorage } from "../support/arcade.ts";
import { botRun } from "../support/command.ts";

const text = botRun(invaders, {}, 9);
const path = "autosaves/a.run.json";
const withSave = () => headlessArcade({ storage: memoryStorage(new Map([[path, text]])) });

/** Makes each step of a job seem to take two milliseconds. */
function slowDown() {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => 2 * now++);
}
afterEach(() => vi.restoreAllMocks());

async function begin(player, key) {
  slowDown();
  player.stroke(key);
  await player.arcade.ready();
}

test("a quick opening shows no progress", async () => {
  const player = await withSave();
  vi.spyOn(performance, "now").mockReturnValue(0);
  await player.press("c");
  expect(player.text()).toContain("Paused");
  expect(player.spoken).not.toContain("Opening the game");
});

test("a long one shows progress, which Enter does not cancel, and then the game", async () => {
  const player = await withSave();
  await begin(player, "c");
  expect(player.text()).toMatch(/Opening the game.*\d+%.*Cancel/s);
  await player.press("enter");
  expect(player.text()).toContain("Paused");
  expect(player.arcade.screens).toHaveLength(3);
});

test("Escape cancels it, and leaves the save as it was", async () => {
  const player = await withSave();
  await begin(player, "c");
  await player.press("escape");
  expect(player.text()).toContain("Continue Invaders");
  expect(player.storage.files.get(path)).toBe(text);
});

test("a save that another window writes meanwhile is the one that goes on", async () => {
  const player = await withSave();
  await begin(player, "c");
  player.storage.files.set(path, botRun(invaders, {}, 10));
  await player.arcade.settled();
  await player.press("p");
  player.wait(1);
  expect(await player.runs("autosaves")).toMatchObject([{ ticks: 660 }]);
});

test("a far seek can be cancelled, and the replay stays where it was", async () => {
  const player = await headlessArcade();
  await openLinkContent(player.arcade, { kind: "run", text });
  await begin(player, "end");
  expect(player.text()).toContain("Seeking");
  await player.press("escape");
  expect(player.text()).toContain("0:00 / 0:09");
  await player.press("end");
  expect(player.text()).toContain("0:09 / 0:09");
});

test("a key that is pressed again while its screen loads acts once", async () => {
  const player = await withSave();
  for (const _ of [1, 2]) player.stroke("enter");
  await player.arcade.settled();
  await player.press("enter");
  expect(player.text()).toContain("Start");
  expect(player.arcade.screens).toHaveLength(2);
  await player.press("enter");
  expect(player.text()).toContain("Lives");
});
