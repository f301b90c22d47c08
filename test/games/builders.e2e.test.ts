import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openBrowser } from "../support/browser.ts";
import { quadcade, scratchFile } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

const browser = await openBrowser();
afterAll(() => browser.close());

const builders = [
  {
    game: "raid",
    title: "Village Raid",
    builder: "Village builder",
    board: { width: 36, height: 19 },
    ready: "Ready to raid",
    playing: "Who leads",
  },
  {
    game: "rescue",
    title: "Puppy Rescue",
    builder: "House builder",
    board: { width: 19, height: 11 },
    ready: "can be won",
    playing: "Roll",
  },
];

function during(journey, player) {
  journey.onTestFinished(() => player.close());
  return player;
}

test.for(builders)(
  "$builder: a level is built by touch and mouse, shared, and played by a stranger",
  async (each, journey) => {
    const maker = during(
      journey,
      await browser.visit({ hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] }),
    );
    const { page } = maker;
    const drag = async (from, to = from) => {
      for (const [place, act] of [
        [from, "down"],
        [to, "up"],
      ]) {
        const { x, y } = await maker.placeOf(place, each.board, 16);
        await page.mouse.move(x, y);
        await page.mouse[act]();
      }
    };
    await maker.click(each.title);
    await maker.see(each.builder);
    await maker.press("b");
    await maker.see("Put down");
    await page.touchscreen.tap(1, 1);
    await maker.frames(2);
    const { x, y } = await maker.placeOf({ x: 12.5, y: 6.5 }, each.board, 16);
    await page.touchscreen.tap(x, y);
    await maker.see(each.ready);
    await maker.press("space", "3", "enter");
    await maker.see("Drag a line");
    await drag({ x: 3.5, y: 3.5 }, { x: 5.5, y: 3.5 });
    expect(await maker.accessFaults()).toEqual([]);
    await maker.press("f", "l");
    await maker.see("on your clipboard");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await maker.press("f");
    const text = readFileSync(await maker.download("Export"), "utf8");
    expect(text).toContain(".###.");
    await maker.drop("other.txt", text.replace("Untitled", "Dropped in"));
    await maker.see("Dropped in");

    const friend = during(journey, await browser.visit({ url: link }));
    await friend.see("Keep this level");
    await friend.press("s");
    await friend.see(each.playing);
    expect([...maker.errors, ...friend.errors]).toEqual([]);
  },
);

test.for(builders)("$builder: a level is built by keys, saved to its file, and played", async (each, journey) => {
  const maker = during(journey, new TerminalPlayer(["edit", "mine.txt", "--game", each.game]));
  await maker.see("Space More");
  await maker.press("enter", "up", "up", "up", "space", "3", "enter");
  await maker.see("Drag a line");
  await maker.press("enter", "right", "right", "enter", "s");
  await maker.see('Saved "mine"');
  await maker.press("t");
  await maker.see(each.playing);
  const path = join(maker.home, "mine.txt");
  expect(readFileSync(path, "utf8")).toContain(".###.");

  const friend = during(journey, new TerminalPlayer(["edit", path]));
  await friend.see("Space More");
  await friend.press("?");
  await friend.see(each.builder);
});

test("edit names the games that have builders, and what is wrong with a file", () => {
  expect(quadcade(["edit", "--game", "invaders"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("raid, conquest, rescue"),
  });
  expect(quadcade(["edit", scratchFile("bad.house", "room: Hall\nlook: shed\n")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("bad.house: line 2: the look should be"),
  });
});
