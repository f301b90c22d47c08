import { expect, test } from "vitest";
import { invaders } from "../../src/games/invaders/game.ts";
import { ui } from "../../src/games/invaders/ui.ts";
import { listings } from "../../src/games/listings.ts";
import { shown } from "../arcade/finishing.ts";
import { headlessArcade, memoryStorage } from "../support/arcade.ts";
import { botRun } from "../support/command.ts";
import { allButWon, corpusFiles, signed } from "../support/medals.ts";

const won = allButWon();

/** At the menu, once it has caught up with the stored runs. */
async function atMenu(files) {
  const player = await headlessArcade({ storage: memoryStorage(files) });
  await shown(player);
  return player;
}

async function finish(player) {
  await player.press("c", "p");
  player.wait(3);
  await player.arcade.settled();
}

test("a medal is announced on the result of the game that first earns it, and unlocks a look that is kept", async () => {
  const settings = corpusFiles().get("settings.json").replace('"speed": 70', '"speed": 100');
  const files = new Map([
    ["autosaves/1.run.json", won],
    ["settings.json", settings],
  ]);
  const player = await atMenu(files);
  await player.press("e", "l", "2");
  expect(player.arcade.settings.looks).toBeUndefined();
  await player.press("escape", "escape");

  await finish(player);
  expect(player.text()).toMatch(/New medals: Marksman, Prize ship and 2 more, with a look/);
  await player.press("enter", "l", "e", "l", "2");
  await player.arcade.keep();
  expect(JSON.parse(files.get("settings.json"))).toMatchObject({ music: 30, looks: { invaders: "earthguard" } });

  files.set("autosaves/2.run.json", won);
  const again = await atMenu(files);
  await finish(again);
  expect(again.text()).toContain("Your name");
  expect(again.text()).not.toContain("New medal");
  expect(again.arcade.frame(false).page.playfield.art).toBe(ui.wardrobe.outfits.earthguard);
});

test("the menu counts an old game's medal, whose proof opens just before the feat", async () => {
  const text = botRun(invaders, { mode: "classic" }, ({ multiplier }) => multiplier === 5);
  const player = await atMenu(new Map([["replays/1.run.json", signed(text, { player: "Ada" })]]));
  expect(player.text()).toMatch(/Medals +1\/12/);
  await player.press("e");
  expect(player.text()).toMatch(/★Marksman +Prize ship.*earned by Ada/s);
  await player.press("enter");
  const shown = player.arcade.frame(false).page.bottom.at(-1)[1];
  expect(shown.value / 60).toBe(JSON.parse(text).summary.seconds - 4);
});

test("every medal's name and words are whole at 80x24, and Down keeps to its column", async () => {
  const player = await atMenu(new Map());
  await player.press("e");
  for (const [index, listing] of listings.entries()) {
    const medals = await listing.medals();
    await player.press(String(index + 1));
    for (const [place, { title, text }] of medals.entries()) {
      player.arcade.focusOn(String(place));
      const screen = player.text();
      expect(screen.replace(/[\s│]+/g, " ")).toContain(text);
      expect([title.length < 12, screen.split("\n")[22]]).toEqual([true, expect.stringMatching(/╰─+╯|^[^│]*$/)]);
    }
  }
  player.arcade.focusOn("4");
  await player.press("down");
  expect(player.arcade.frame(false).focus).toBe("10");
});
