import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { raid } from "../../src/games/raid/game.ts";
import { openBrowser } from "../support/browser.ts";
import { takeCard } from "../support/cards.ts";
import { botRun, eventually, scratchFile, sleep } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

// Whole battles by real keys take minutes, and are in bench/raid-by-hand.ts.

let browser: Awaited<ReturnType<typeof openBrowser>>;
const players = [];
beforeAll(async () => {
  browser = await openBrowser();
});
afterEach(() => Promise.all(players.splice(0).map((player) => player.close())));
afterAll(() => browser.close());

/** A player in a game that a bot has played up to a point. */
async function takeOver(front, request, until, bot = "auto") {
  const run = botRun(raid, request, until, bot);
  const player =
    front === "terminal" ? new TerminalPlayer(["resume", scratchFile("raid.run.json", run)]) : await browser.visit();
  players.push(player);
  if (front === "browser") await player.drop("raid.run.json", run);
  await player.see("Paused");
  await player.press("p");
  return player;
}

const afresh = (front, request) => takeOver(front, request, 0.1, "idle");

const hurry = (player, words) => player.fastForward(() => player.see(words));

/** Quits, and returns the commands of the game that this saved. */
async function commandsAfterQuitting(player) {
  await player.press("q", "q");
  const saved = async () =>
    (await player.runs("autosaves")).map((run) => JSON.stringify(run)).find((run) => run.includes('"deploy"'));
  return eventually(saved, () => "Nothing was saved", 10);
}

describe.each(["terminal", "browser"])("in the %s", (front) => {
  test("the campaign answers its keys, and the game is saved on quitting", async () => {
    const player = await afresh(front, { mode: "campaign" });
    await player.press("a");
    await player.see("Choose a hero first");
    await player.press("2", "1", "w", "s");
    // Any sooner, and a terminal would take two directions for a diagonal.
    await sleep(200);
    await player.press("a", "d", "space", "l", "f", "k", "m", "c", "r", "h");
    for (const words of ["Barbarian ×4", "Archer ×4", "Balloon ×2", "Fist ○", /Rage \ds/, /Heal \ds/])
      await player.see(words);
    const log = await commandsAfterQuitting(player);
    for (const step of [
      '"queen"',
      '"x":0,"y":-1',
      '"x":-1,"y":0',
      '"x":0,"y":1',
      '"x":1,"y":0',
      '"attack"',
      '"special"',
    ]) {
      expect(log).toContain(step);
    }
  });

  test("a siege takes drops from the cursor or the pointer, and says why it refuses one", async () => {
    const player = await afresh(front, { mode: "siege", level: 4 });
    if (front === "terminal") {
      // It is sent nothing while the player only looks.
      await player.see("WIZ");
      await player.quiet(800);
    }
    await player.press("space");
    await player.see("Giant ×2");
    await player.type("dddddd");
    await player.press("4", "space");
    await player.see("Too near the village");
    await player.see("Archer ×2");
    if (front === "terminal") return;

    await player.click("Archer");
    const { x, y } = await player.placeOf({ x: 33.5, y: 1.5 }, { width: 40, height: 20 }, 16);
    await player.page.mouse.click(x, y);
    await player.see("Archer ×1");
    expect(await commandsAfterQuitting(player)).toMatch(/"troop":"archer","at":\{"x":33,"y":1\}/);
  });

  test("victory has its message", async () => {
    const lastHut = (view) =>
      view.buildings.filter(({ kind, health }) => kind !== "wall" && health > 0).every(({ health }) => health < 12);
    const player = await takeOver(front, { mode: "skirmish" }, lastHut);
    await hurry(player, "Victory! The village lies in ruins.");
  });

  test("defeat has another", async () => {
    const player = await takeOver(
      front,
      { mode: "siege", level: 5 },
      (view) => view.seconds > 179.5 || lastGasp(view),
      "random",
    );
    await hurry(player, /Defeat\. (Your army has fallen|Time ran out)/);
  });
});

function lastGasp(view) {
  const left = [...view.troops, view.hero].filter((fighter) => fighter?.health > 0);
  return (
    Object.values(view.reserves).every((count) => count === 0) &&
    view.hero &&
    left.length === 1 &&
    left[0].health <= 15 &&
    view.shots.length > 0
  );
}

test("at 80x24 a skirmish is wholly in view, and Tab shows the whole campaign", async () => {
  const skirmish = await afresh("terminal", { mode: "skirmish" });
  expect(skirmish.text().match(/│►/g)).toHaveLength(3);

  const campaign = await afresh("terminal", { mode: "campaign" });
  await campaign.press("1");
  await campaign.gone("K M C");
  await campaign.press("tab");
  for (const sight of ["K M C", "J N X", "I B Z", "HALL", "[K]"]) await campaign.see(sight);
});

test.each(["terminal", "browser"])(
  "in the %s an expedition goes from a won village, by a reward and a route, to the next",
  async (front) => {
    const player = await takeOver(front, { mode: "expedition" }, (view) => view.stars > 0);
    await player.press("t");
    await player.see("Leave with the stars");
    await player.press("y");
    for (const question of ["Choose a reward", "Where next"]) await takeCard(player, question);
    await player.see("2/7");
    await player.press("3", "space");
    await player.see(/Cap [1-9]\d*\//i);
  },
);

test("on an upright phone a tap drops a troop on the tile under it, in a village that is turned", async () => {
  const player = await browser.visit({ viewport: { width: 390, height: 844 }, hasTouch: true });
  players.push(player);
  await player.drop("raid.run.json", botRun(raid, { mode: "siege", level: 4 }, 0.1, "idle"));
  await player.page.getByRole("button", { name: "Resume" }).first().tap();
  await player.page.getByRole("button", { name: "Archer" }).tap();
  const { x, y } = await player.placeOf({ x: 1.5, y: 40 - 33.5 }, { width: 20, height: 40 }, 16);
  await player.page.touchscreen.tap(x, y);
  await player.see("Archer ×1");
  expect(await commandsAfterQuitting(player)).toMatch(/"troop":"archer","at":\{"x":33,"y":1\}/);
});
