import { expect, test } from "vitest";
import { headlessArcade } from "../support/arcade.ts";

async function playing(...keys) {
  const player = await headlessArcade();
  await player.press("4", "n", "space");
  player.wait(0.1);
  await player.press(...keys);
  player.wait(0.1);
  return player;
}

test("Page Down asks before it unranks the game, and Escape declines", async () => {
  const player = await playing("pagedown");
  expect(player.text()).toContain("will not be ranked");
  await player.press("escape");
  player.wait(0.1);
  expect(player.text()).toMatch(/Puppies 0\/6.*Score/);
});

test("the pause menu offers the skip, until the last room", async () => {
  expect((await playing("p")).text()).toContain("Skip to the vampire");
  const player = await playing("pagedown", "y");
  expect(player.text()).toContain("Unranked");
  await player.press("p");
  expect(player.text()).not.toContain("Skip to the vampire");
});

test.each([0, 0.04, 0.3])("hiding outlasts letting go of two directions %f s apart, and a held strike", async (gap) => {
  const player = await playing("pagedown", "y");
  for (const key of ["left", "up", "space"]) player.stroke(key, "down");
  player.wait(0.3);
  player.stroke("g", "down");
  for (const key of ["left", "up", "g", "space"]) {
    player.wait(gap);
    player.stroke(key, "up");
  }
  player.wait(0.05);
  expect(player.things("hero")).toMatchObject([{ hidden: true }]);
  player.stroke("left", "down");
  player.wait(0.05);
  expect(player.things("hero")).toMatchObject([{ hidden: false }]);
});
