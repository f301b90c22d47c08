import { afterAll, expect, test } from "vitest";
import { conquest } from "../../src/games/conquest/game.ts";
import { FIELD } from "../../src/games/conquest/rules/setup.ts";
import { openBrowser } from "../support/browser.ts";
import { takeCard } from "../support/cards.ts";
import { botRun, scratchFile } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";
import { cities, smallWar } from "./small-war.ts";

const home = { ...cities.home, population: 200 };
const foe = { ...cities.foe, x: 287, population: 0, growth: 0 };
const run = botRun(conquest, smallWar({ cities: [home, cities.second, foe], teams: [] }), 0);

const browser = await openBrowser();
afterAll(() => browser.close());

test("in a terminal, keys choose a commander, build, win, and open the replay from the chart", async (journey) => {
  const player = new TerminalPlayer(["resume", scratchFile("a.run.json", run)]);
  journey.onTestFinished(() => player.close());
  await takeCard(player, "Choose a commander", "enter");
  await player.gone("Choose a commander");
  await player.see("Storm 0%");
  await player.press("b");
  await player.see("►[ 30]");
  await player.press("6");
  await player.see("[ 20]");
  await player.press("b");
  await player.see(/Tower: (ready in|shoots far)/);
  await player.press("backspace", "4", "a", "c");
  await player.see(/No enemy has a city left.*Watch from.*Not ranked/s);
  await player.press("up", "enter");
  await player.see("Take over");
});

test("on an upright phone, taps do the same", async (journey) => {
  const player = await browser.visit({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  journey.onTestFinished(() => player.close());
  const { page } = player;
  const button = (name) => page.getByRole("button", { name }).first();
  const tapCity = async ({ x, y }) => {
    const place = await player.placeOf({ x: y, y: FIELD.width - x }, { width: FIELD.height, height: FIELD.width }, 0.6);
    await page.touchscreen.tap(place.x, place.y);
  };
  await player.drop("a.run.json", run);
  await player.see("Choose a commander");
  // Cards ignore taps for their first half second, which is ten frames at most.
  await player.frames(11);
  await button("Warden").tap();
  await player.see("Shield 0%");
  await tapCity(home);
  await button("Raise").tap();
  await tapCity(home);
  await button("Supply").tap();
  await tapCity(foe);
  await player.see(/No enemy has a city left.*Not ranked/);
  expect(await player.accessFaults()).toEqual([]);
  await button("Each side's strength").tap();
  await player.see("Take over");
});
