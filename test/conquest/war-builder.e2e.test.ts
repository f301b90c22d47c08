import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../support/browser.ts";
import { takeCard } from "../support/cards.ts";
import { TerminalPlayer } from "../support/terminal.ts";

test("a level with land, four sides, teams and buildings is built in a terminal, shared, and played in a browser", async () => {
  const maker = new TerminalPlayer(["edit"]);
  onTestFinished(() => maker.close());
  await maker.see("first city");
  const cities = [
    ["1", 10, 5],
    ["2", 70, 5],
    ["4", 10, 17],
    ["5", 70, 17],
    ["3bbb", 30, 11],
    ["b", 52, 11],
  ];
  for (const [keys, x, y] of cities) {
    await maker.press(...keys);
    await maker.click({ x, y });
  }
  await maker.see("Ready to play as War, with 6 cities");

  await maker.press("l", "4");
  await maker.drag({ x: 41, y: 1 }, { x: 41, y: 20 });
  await maker.see("Troops cannot walk to the ringed cities");
  await maker.press("7");
  await maker.click({ x: 41, y: 11 });
  await maker.press("l");
  await maker.see("Ready to play as War");
  await maker.press("f", "t", "2", "f", "l");
  await maker.see("The link");

  const browser = await openBrowser();
  onTestFinished(() => browser.close());
  const link = readFileSync(join(maker.home, "link.txt"), "utf8").trim();
  const friend = await browser.visit({ url: browser.url + link.slice(link.indexOf("#")) });
  await friend.see("Keep this level");
  await friend.press("s");
  await takeCard(friend, "Choose a commander");
  await friend.see("Ally");
  await friend.press("p");
  await expect.poll(async () => (await friend.runs("autosaves")).length).toBe(1);
  const [{ setup }] = await friend.runs("autosaves");
  const [level] = setup.battles;
  expect(level.cities.map(({ owner, building }) => building ?? owner).join()).toBe(
    "player,enemy,green,gold,tower,forge",
  );
  expect(level.land.map((row) => row[20]).join("")).toBe(`${"~".repeat(10)}#${"~".repeat(9)}`);
  expect(friend.errors).toEqual([]);
});
