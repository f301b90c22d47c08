import { expect } from "vitest";

/** Shows two frames, and waits for whatever each sets going. Returns the screen as it is then. */
export async function shown(player) {
  for (let frame = 0; frame < 2; frame++) {
    player.text();
    await player.arcade.settled();
  }
  return player.text();
}

/** A ship that stands still is soon lost. Ends on the result, with the name given. */
export async function loseAs(player, name) {
  for (let turn = 0; turn < 300 && !player.arcade.frame(false).page.panel; turn++) player.wait(2, 5);
  expect(await shown(player)).toContain("Your name");
  player.wait(3, 5);
  await player.press(...name, "enter");
}

export async function toMenu(player) {
  while (!player.arcade.atMenu) player.arcade.back();
  await player.arcade.settled();
  return shown(player);
}
