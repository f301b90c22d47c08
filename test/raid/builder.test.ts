import { describe, expect, test } from "vitest";
import { openLinkContent } from "../../src/arcade/open-file.ts";
import { botPlayer } from "../../src/core/bots.ts";
import { raid } from "../../src/games/raid/game.ts";
import { plotsOf } from "../../src/games/raid/levels/village.ts";
import { villageCodec } from "../../src/games/raid/levels/village-file.ts";
import { unpackLink } from "../../src/runs/link.ts";
import { headlessArcade } from "../support/arcade.ts";
import { inBuilder } from "../support/builder.ts";
import { playOut } from "../support/play.ts";

async function builder(platform) {
  const maker = await inBuilder("raid", platform);
  const village = async () => villageCodec.read(await maker.draft("village-drafts"), "").level;
  const places = async (wanted) =>
    plotsOf(await village()).flatMap(({ kind, x, y }) => (kind === wanted ? `${x},${y}` : []));
  return Object.assign(maker, { village, places });
}

/** Starts a test, and lets the bot play it to its end. */
async function winTest(maker) {
  await maker.press("t");
  const { match } = maker.arcade.screens.at(-1).session;
  playOut(match, botPlayer(raid, "auto", 1), 300);
  maker.wait(3, 10);
  expect(match.result).toBe("won");
  return match.standing.score;
}

describe("the tile editor", () => {
  test("builds what the cursor shows, and says why it will not", async () => {
    const maker = await builder();
    await maker.take("Cannon");
    maker.hover([5, 5]);
    expect(maker.things("building")).toMatchObject([{ kind: "cannon", x: 5, y: 5 }]);
    maker.drag([5, 5]);
    maker.drag([6, 5]);
    expect(maker.spoken.at(-1)).toBe("The cannon is in the way");
    maker.drag([9, 9], [35, 18]);
    expect(await maker.places("cannon")).toEqual(["5,5", "34,18"]);
  });

  test("draws a slanting wall with no gap, and undoes it in one step", async () => {
    const maker = await builder();
    await maker.take("Wall");
    maker.drag([2, 2], [9, 9], [4, 3]);
    expect(await maker.places("wall")).toEqual(["2,2", "3,2", "3,3", "4,3"]);
    await maker.press("u");
    expect(maker.things("wall")).toEqual([]);
    await maker.press("y");
    expect(maker.things("wall")).toHaveLength(4);
  });

  test("draws a frame by keys, and Escape drops a stroke", async () => {
    const maker = await builder();
    await maker.take("Wall");
    await maker.press("l", "f", "enter", "left", "left", "escape", "enter", "right", "right", "down", "down", "enter");
    expect(await maker.places("wall")).toEqual(["15,9", "16,9", "17,9", "15,10", "17,10", "15,11", "16,11", "17,11"]);
  });

  test("paints and erases every tile that a fast drag passes", async () => {
    const maker = await builder();
    await maker.take("Water");
    maker.drag([0, 0], [7, 0]);
    maker.rub([2, 0], [5, 0]);
    expect((await maker.village()).map[0].slice(0, 9)).toBe("~~....~~.");
    await maker.press("u");
    expect((await maker.village()).map[0].slice(0, 9)).toBe("~~~~~~~~.");
  });

  test("moves a building by a drag or by two taps, and leaves it if there is no room", async () => {
    const maker = await builder();
    maker.drag([5, 5]);
    await maker.take("Hut");
    maker.drag([20, 5]);
    await maker.press("l", "v");
    maker.drag([4, 4], [10, 10]);
    expect(await maker.places("hall")).toEqual(["10,10"]);
    maker.drag([10, 10]);
    maker.drag([19, 4]);
    expect([await maker.places("hall"), maker.spoken.at(-1)]).toEqual([["10,10"], "The hut is in the way"]);
  });

  test("builds nothing when the system takes the finger away", async () => {
    const maker = await builder();
    maker.arcade.point({ phase: "down", button: "left", x: 5, y: 5, slack: 0 });
    maker.arcade.point({ phase: "up", button: null, cancelled: true, x: 5, y: 5, slack: 0 });
    expect(maker.things("building")).toEqual([]);
  });

  test("lists the faults, and goes to the one that is chosen", async () => {
    const maker = await builder();
    await maker.take("Water");
    maker.drag([2, 0], [2, 2], [0, 2]);
    await maker.press("w");
    expect(maker.text()).toMatch(/2 faults.*no town hall.*cut off/s);
    await maker.press("down", "enter");
    expect([...maker.things("fault"), ...maker.things("brackets")]).toMatchObject([
      { x: 0.5, y: 0.5 },
      { x: 0, y: 0 },
    ]);
  });

  test("gives a gamepad every tool and button", async () => {
    const maker = await builder();
    await maker.press("enter");
    maker.stroke("escape", "down", { gamepad: 0 });
    expect(maker.text()).toMatch(/Undo.*Redo.*Tool.*Faults.*Purse.*Mirror.*Test.*Save.*File.*Leave/s);
    await maker.press("enter");
    expect(maker.things("building")).toEqual([]);
  });
});

describe("the village builder", () => {
  test("mirrors as one builds and erases, or all at once, but never the town hall", async () => {
    const maker = await builder();
    await maker.press("r", "r");
    maker.drag([3, 15]);
    await maker.take("Cannon");
    maker.drag([2, 2]);
    maker.drag([8, 8]);
    maker.rub([26, 8]);
    expect(await maker.places("cannon")).toEqual(["2,2", "32,2"]);
    await maker.press("r", "b");
    expect([await maker.places("cannon"), await maker.places("hall")]).toEqual([["2,2", "32,2", "32,16"], ["2,14"]]);
  });

  test("keeps a won test as the mark, until the village or the purse is changed", async () => {
    const links = [];
    const maker = await builder({ shareLink: async (link) => `${links.push(link)}` });
    await maker.press("enter");
    const score = await winTest(maker);
    await maker.press("l", "f", "l");
    expect((await maker.village()).best.score).toBe(score);
    await maker.press("p", "0", "enter");
    expect(maker.text()).toContain("A purse is a whole number from 50 to 3000");
    await maker.press("ctrl+u", "9", "0", "enter");
    expect(await maker.village()).toEqual(expect.not.objectContaining({ best: expect.anything() }));
    await maker.press("u");
    expect((await maker.village()).best.score).toBe(score);

    const friend = await headlessArcade();
    await openLinkContent(friend.arcade, unpackLink(links[0]));
    expect(friend.text()).not.toContain("citadel");
    expect(friend.text()).toMatch(new RegExp(`The mark to beat: ${score} points.*Keep this level.*Edit it`, "s"));
    await friend.press("s");
    playOut(friend.arcade.screens.at(-1).session.match, botPlayer(raid, "auto", 1), 300);
    friend.wait(3, 10);
    expect(friend.text()).toContain("Mark to beat");
  });

  test("shows the bot's raid, which sets no mark, once there is a town hall", async () => {
    const maker = await builder();
    await maker.press("a");
    expect(maker.spoken.at(-1)).toContain("no town hall");
    await maker.press("enter", "a");
    expect(maker.text()).toContain("Take over");
    expect((await maker.village()).best).toBeUndefined();
  });
});
