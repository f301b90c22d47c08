import { expect, test } from "vitest";
import { headlessArcade } from "../support/arcade.ts";

/** Starts the game at this place in the menu, presses Space for so long, and returns what was sent. */
async function spaceFor(seconds, ...keys) {
  const player = await headlessArcade();
  await player.press(...keys);
  player.wait(4);
  player.stroke("space", "down");
  player.wait(seconds);
  player.stroke("space", "up");
  player.wait(1);
  return JSON.stringify(await player.runs("autosaves"));
}

test.each([
  ["Invaders", ["1", "n", "space"], /"fire"/g],
  ["Haunt", ["4", "space"], /"type":"strike"/g],
  ["Rescue", ["4", "n", "space"], /"type":"strike"/g],
])("in %s a tap with a real release is one attack, and a hold is many", async (_, keys, attack) => {
  for (const seconds of [0, 0.05, 0.18]) expect((await spaceFor(seconds, ...keys)).match(attack)).toHaveLength(1);
  expect((await spaceFor(3, ...keys)).match(attack).length).toBeGreaterThan(2);
});
