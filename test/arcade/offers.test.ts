import { describe, expect, test } from "vitest";
import { showTitle } from "../../src/arcade/screens/title.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { headlessArcade } from "../support/arcade.ts";

/** Sector 2 alone begins with one pick. */
async function atAnOffer(options) {
  const player = await headlessArcade(options);
  await showTitle(player.arcade, findEntry("invaders"), { mode: "onslaught", level: 2 });
  await player.press("s");
  player.wait(0.1);
  return player;
}

const chosen = async (player) =>
  (await player.runs("autosaves")).flatMap(({ commands }) => commands).filter(([, { type }]) => type === "choose");

describe("an offer", () => {
  test("stops the game, and one key answers it once", async () => {
    const player = await atAnOffer();
    player.wait(5);
    expect(player.text()).toContain("Choose an upgrade");
    expect((await player.runs("autosaves"))[0].ticks).toBeLessThan(10);
    await player.press("2");
    player.wait(1);
    expect(player.text()).not.toContain("Choose an upgrade");
    expect(await chosen(player)).toHaveLength(1);
  });

  test("is not answered by a fire key that is still being mashed", async () => {
    const player = await atAnOffer();
    for (let tap = 0; tap < 12; tap++) {
      await player.press("space");
      player.wait(0.15);
    }
    expect(player.text()).toContain("Choose an upgrade");
  });

  test("can be paused from its first moment, and names the other keys once it hears them", async () => {
    const player = await atAnOffer();
    expect(player.text()).not.toContain("Enter Take");
    await player.press("p");
    expect(player.text()).toContain("Paused");
    await player.press("p");
    player.wait(1);
    expect(player.text()).toContain("Enter Take");
  });

  test("waits through leaving and continuing", async () => {
    const player = await atAnOffer();
    player.wait(1);
    const cards = player.text();
    await player.press("p", "l", "escape", "c", "p");
    player.wait(1);
    expect(player.text().split("\n").slice(4, 18)).toEqual(cards.split("\n").slice(4, 18));
  });
});

test("the field guide shows a kind once it has been met, in a later visit too", async () => {
  const player = await atAnOffer();
  player.wait(1);
  await player.press("p", "f");
  expect(player.text()).not.toContain("Not met yet");
  await player.press("c");
  expect(player.text()).toContain("Not met yet");
  await player.press("escape", "p", "1");
  player.wait(5);
  await player.arcade.keep();

  const later = await headlessArcade({ storage: player.storage });
  await later.press("1", "f");
  expect(later.text()).toContain("Keeps rank and drops bombs");
  await later.press("left");
  expect(later.text()).not.toContain("Keeps rank and drops bombs");
});

test("the menu opens a game at its deep mode, and one key reaches the next", async () => {
  const player = await headlessArcade();
  await player.press("1");
  expect(player.text()).toContain("Onslaught");
  await player.press("n");
  expect(player.text()).toContain("Classic");
});

test("a result shows the cause and the build, and offers the same seed again", async () => {
  const player = await atAnOffer();
  player.wait(1);
  await player.press("1");
  while (!player.text().includes("Your name")) player.wait(10, 10);
  player.wait(1);
  expect(player.text()).toMatch(/(last ship|have landed)[\s\S]*With \w+/);
  await player.press("enter", "s");
  player.wait(0.1);
  const [[lost], [again]] = [await player.runs("scores"), await player.runs("autosaves")];
  expect([again.seed, again.summary.marks]).toEqual([lost.seed, ["seeded"]]);
});
