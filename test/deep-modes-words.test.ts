import { expect, test } from "vitest";
import { headlessArcade } from "./support/arcade.ts";

/** Starts the first mode of a game from the menu, by the number on its poster. */
async function started(poster) {
  const player = await headlessArcade();
  await player.press(poster, "space");
  player.wait(1, 10);
  return player;
}

test.each([
  ["Expedition", "2", "1-9  Choose a troop"],
  ["War", "3", "Send 25, 50, 75, 100%"],
  ["Haunt", "4", "Roll through harm"],
])("the help of %s cuts no line short at 80x24", async (_, poster, line) => {
  const player = await started(poster);
  await player.press("?");
  expect(player.text()).toContain(line);
  expect(player.text()).not.toMatch(/…|↓ *│/);
});

test("a retreat says what it costs, and the result what ended the expedition", async () => {
  const player = await started("2");
  for (const stake of ["a banner and gold", "a banner and gold", "the game"]) {
    // The first card of the offer, and then one troop.
    await player.press("enter");
    player.wait(1, 10);
    await player.press("space");
    player.wait(0.3, 10);
    await player.press("t");
    expect(player.text()).toContain(`lose ${stake}?`);
    await player.press("y");
    player.wait(6, 10);
  }
  expect(player.text()).toContain("You retreated at");
  expect(player.text()).toContain("With King, Barbarian");
});
