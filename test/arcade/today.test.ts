import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { showTitle } from "../../src/arcade/screens/title.ts";
import { range } from "../../src/core/lists.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { Archive } from "../../src/runs/archive.ts";
import { Dailies } from "../../src/runs/dailies.ts";
import { dayAfter } from "../../src/runs/days.ts";
import { dailySeed } from "../../src/runs/match-request.ts";
import { readRun } from "../../src/runs/run-file.ts";
import { saveAt, score, summarised } from "../runs/samples.ts";
import { headlessArcade, memoryStorage } from "../support/arcade.ts";
import { loseAs, shown, toMenu } from "./finishing.ts";

const DAY = "2031-04-09";

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${DAY}T12:00:00Z`) }));
afterEach(() => vi.useRealTimers());

const dailiesIn = (storage) => Dailies.read(new Archive(storage, () => {}));
const firstTryIn = async (storage) => (await dailiesIn(storage)).firstTry(DAY, "invaders");

/** Today's Onslaught, played for so many seconds. */
async function begun(seconds, platform) {
  const player = await headlessArcade(platform);
  await player.press("d", "1");
  player.wait(seconds, 5);
  return player;
}

describe("the first try", () => {
  test("is the one that counts, is copied as four lines, and leaves later tries to practice", async () => {
    const copy = vi.fn(async () => "Copied");
    const player = await begun(1, { copy });
    expect(player.text()).toContain(`Your first try at the daily challenge for ${DAY}`);
    await loseAs(player, "Ada");
    expect(player.text()).toContain(`This is your result for ${DAY}`);
    await player.press("y");
    const lines = copy.mock.calls[0][0].split("\n");
    expect(lines).toEqual([
      `Quadcade daily ${DAY}: Invaders`,
      "□□□□□ Lost on level 1 of 5",
      expect.stringMatching(/^\d+ points in \d:\d\d$/),
      "Streak: 1 day",
    ]);
    for (const line of lines) expect(player.text()).toContain(line);

    const counted = await firstTryIn(player.storage);
    await player.press("escape", "r");
    expect(player.text()).toContain("Practice: only a first try counts");
    await loseAs(player, "");
    expect(player.text()).toContain("unranked: practice");
    expect(await firstTryIn(player.storage)).toEqual(counted);
    expect(await player.runs("scores")).toMatchObject([{ seed: dailySeed("invaders", DAY), summary: { marks: [] } }]);
    expect(await player.runs("replays")).toMatchObject([{ summary: { daily: DAY, marks: ["practice"] } }]);
    expect(await toMenu(player)).toMatch(/Today +lost.*Today: 3 to play, streak 1/s);
  });

  test("is continued by another copy of the arcade, even if the first was killed before a tick", async () => {
    const { storage } = await begun(0);
    const { summary } = await firstTryIn(storage);
    const other = await begun(2, { storage });
    await toMenu(other);
    expect(await other.runs("dailies")).toMatchObject([
      { ticks: 120, summary: { firstTry: summary.firstTry, marks: [] } },
    ]);
  });

  const waysOut = {
    restarting: (player) => player.press("p", "r", "y"),
    async "deleting its autosave"(player) {
      await toMenu(player);
      await player.press("o", "enter", "d", "y");
    },
  };
  test.each(Object.keys(waysOut))("is given up by %s, which brings no other", async (way) => {
    const player = await begun(2);
    await waysOut[way](player);
    expect(await toMenu(player)).toMatch(/Today +given up/);
    const context = await showTitle(player.arcade, findEntry("invaders"), {});
    context.play({ mode: "onslaught", difficulty: "easy", daily: true });
    expect(await shown(player)).toContain("Practice");
    player.wait(3, 5);
    expect(await player.runs("dailies")).toMatchObject([{ ticks: 120, summary: { difficulty: "medium" } }]);
  });

  test("cannot be rewound: not in a replay, from a named save, or by bringing back an older autosave", async () => {
    const player = await begun(2);
    await player.press("p", "v", "enter");
    const older = [...player.storage.files].filter(([path]) => path.startsWith("autosaves/"));
    await player.press("p");
    player.wait(2, 5);
    const branches = [
      ["r", "enter", "t"],
      ["o", "down", "down", "enter", "c", "p"],
      ["c", "p"],
    ];
    for (const keys of branches) {
      await toMenu(player);
      if (keys[0] === "c") {
        for (const path of await player.storage.list("autosaves")) player.storage.files.delete(path);
        player.storage.files.set(...older[0]);
      }
      await player.press(...keys);
      expect(player.text()).toContain("Practice");
      player.wait(6, 5);
    }
    const marks = (await player.runs("autosaves")).flatMap(({ summary }) => summary.marks);
    expect(marks).toEqual(["practice"]);
    expect(await player.runs("dailies")).toMatchObject([{ ticks: 240 }]);
  });

  test("outlasts pruning: it can be continued for a day, and its result stays for good", async () => {
    const player = await begun(2);
    await toMenu(player);
    const { archive } = player.arcade;
    const later = readRun(saveAt(11));
    for (const index of range(25)) await archive.store(`autosaves/${index}.run.json`, later);
    await archive.prune();
    expect((await firstTryIn(player.storage)).autosave).toBeDefined();
    vi.setSystemTime(`${dayAfter(DAY, 2)}T00:00:00Z`);
    await archive.prune();
    expect(await firstTryIn(player.storage)).toEqual({
      path: expect.any(String),
      summary: expect.objectContaining({ seconds: 2 }),
    });
  });

  test("belongs to the day on which it began, and a retry after midnight does not spend the next", async () => {
    vi.setSystemTime(`${DAY}T23:59:30Z`);
    const player = await begun(1);
    await toMenu(player);
    vi.setSystemTime(`${dayAfter(DAY)}T00:10:00Z`);
    await player.press("c", "p");
    await loseAs(player, "Ada");
    await player.press("r");
    expect(player.text()).toContain(`Practice: only a first try counts in the daily challenge for ${DAY}`);
    expect(await toMenu(player)).toContain("Today: 4 to play, streak 1");
    await player.press("d");
    expect(player.text()).toMatch(/10 April 2031. The first try counts. Next in 23h 50m.* 9 •··· +\[10 ····\]/s);
    await player.press("left", "up", "up", "left", "right");
    expect(player.text()).toMatch(/9 April 2031.*Onslaught +Lost.*Expedition +Not played/s);
  });
});

describe("a streak", () => {
  /** Days of April, in the order in which they were played. */
  const played = (days) =>
    dailiesIn(
      memoryStorage(
        new Map(
          days.map((day, firstTry) => [
            `dailies/${firstTry}.run.json`,
            summarised(score, { daily: dayAfter("2031-03-31", day), firstTry }),
          ]),
        ),
      ),
    );

  test.each([
    ["is nothing at first", [], 9, 0],
    ["counts days in a row, across the end of a month", [-1, 0, 1, 2], 2, 4],
    ["counts a day once", [8, 9, 9], 9, 2],
    ["stands while today can still be played", [7, 8], 9, 2],
    ["ends with a missed day", [6, 7], 9, 0],
    ["begins again after one", [5, 6, 7, 9], 9, 1],
    ["is kept when the clock is put back", [7, 8, 9], 8, 3],
    ["is not mended by putting the clock back to the missed day", [6, 7, 9, 8], 9, 1],
    ["is not upset by a day played with the clock far ahead", [7, 900, 8, 9], 9, 3],
  ])("%s", async (_, days, today, length) => {
    expect((await played(days)).streak(dayAfter("2031-03-31", today))).toBe(length);
  });
});

describe("a cabinet", () => {
  const stocked = () =>
    memoryStorage(
      new Map([
        ["scores/true.run.json", score],
        ["scores/forged.run.json", summarised(score, { score: 9999 })],
        ["autosaves/a.run.json", saveAt(2)],
      ]),
    );

  test("shows the best score that verifies, the medals, today's challenge and a saved game", async () => {
    const player = await headlessArcade({ storage: stocked() });
    expect(await shown(player)).toMatch(/║ Best +0 ║.*║ Medals +\d+\/12 ║.*║ Today +to play ║.*═ Saved 0:02 ═/s);
    player.storage.files.delete("scores/true.run.json");
    player.arcade.refresh();
    await player.arcade.settled();
    expect(await shown(player)).not.toMatch(/Best +\d/);
  });

  test("waits for no score before the first frame, and opens none once the best is known", async () => {
    const storage = stocked();
    await shown(await headlessArcade({ storage }));
    const spies = ["read", "list", "stamps"].map((verb) => vi.spyOn(storage, verb));
    const asked = (pattern) =>
      spies.flatMap(({ mock }) => mock.calls.map(([path]) => path)).filter((path) => pattern.test(path));
    const player = await headlessArcade({ storage });
    expect(asked(/scores|best|dailies/)).toEqual([]);
    expect(await shown(player)).toMatch(/Best +0/);
    expect(asked(/^scores\//)).toEqual([]);
  });
});

test("a title card continues the game that its cabinet tells of", async () => {
  const player = await headlessArcade({ storage: memoryStorage(new Map([["autosaves/a.run.json", saveAt(2)]])) });
  await player.press("2");
  expect(player.text()).not.toContain("Continue");
  await player.press("escape", "1", "c", "p");
  player.wait(1, 5);
  expect(await player.runs("autosaves")).toMatchObject([{ ticks: 180, summary: { marks: [] } }]);
});
