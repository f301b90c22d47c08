import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { FIELD } from "../../src/games/conquest/rules/setup.ts";
import { BrowserPlayer, openBrowser } from "../support/browser.ts";
import { quadcade, scratch, scratchFile } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

const [home, town, fort] = [
  { x: 300, y: 250, owner: "player", kind: "fast", population: 90 },
  { x: 420, y: 150, owner: "neutral", population: 0 },
  { x: 450, y: 300, owner: "enemy", population: 0 },
];
const skirmish = JSON.stringify({
  format: 1,
  game: "conquest",
  name: "Skirmish",
  season: "winter",
  cities: [home, town, fort],
});

const browser = await openBrowser();
afterAll(() => browser.close());

/** Closes the player when its journey ends. Journeys in a terminal mostly wait, so they run side by side. */
function during(journey, player) {
  journey.onTestFinished(() => player.close());
  return player;
}

const inTerminal = (journey, args, options) => during(journey, new TerminalPlayer(args, options));

/** Each opens the title card, with a level file if given one, and can drag over the field and start afresh. */
const frontEnds = {
  async terminal(journey, level, options) {
    const player = inTerminal(
      journey,
      ["play", "conquest", ...(level ? ["--level", scratchFile("a.level.json", level)] : [])],
      options,
    );
    await player.see("Start");
    const cell = ({ x, y }) => ({ x: Math.floor(x * 0.08), y: 1 + Math.floor(y * 0.042) });
    return {
      player,
      drag: (from, to = from) => player.drag(cell(from), cell(to)),
      clickTitle: () => player.click({ x: 40, y: player.find("Send troops").y - 3 }),
      async slideToEnd() {
        const knob = player.find("●─");
        await player.drag(knob, { x: 79, y: knob.y });
      },
      async importFile(path) {
        await player.press("i");
        await player.see("Path");
        await player.type(`${path}\r`);
      },
      async reopen() {
        await player.press("ctrl+c");
        await player.exited();
        return (await frontEnds.terminal(journey, null, { home: player.home })).player;
      },
    };
  },
  async browser(journey, level) {
    const player = await browser.visit({ viewport: { width: 900, height: 600 } });
    const { page } = player;
    during(journey, player);
    await (level ? player.drop("a.level.json", level) : player.click("City Conquest"));
    await player.see("Start");
    const stroke = async (from, to) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    };
    return {
      player,
      drag: async (from, to = from) =>
        stroke(await player.placeOf(from, FIELD, 0.6), await player.placeOf(to, FIELD, 0.6)),
      clickTitle: () => player.click("City Conquest"),
      async slideToEnd() {
        const { x, y, width, height } = await page.getByRole("slider").boundingBox();
        await stroke({ x: x + width / 2, y: y + height / 2 }, { x: x + width, y: y + height / 2 });
      },
      async importFile(path) {
        const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.click("Import")]);
        await chooser.setFiles(path);
      },
      async reopen() {
        await page.goto("about:blank");
        await page.goto(browser.url);
        await player.click("City Conquest");
        await player.see("Start");
        return player;
      },
    };
  },
};

function inEitherFrontEnd(open) {
  test("a level is won by pointer alone", async (journey) => {
    const { player, drag, slideToEnd } = await open(journey, skirmish);
    await player.click("Start ");
    await player.see("50%");
    // Home lies under the Start button, where a click so soon would be half of a double one.
    await drag({ x: 800, y: 400 });
    await drag(home);
    await drag(town);
    await slideToEnd();
    await player.see("100%");
    await drag(home, fort);
    await player.see("Every city flies your flag");
  });

  test("a level is won by keyboard alone", async (journey) => {
    const { player } = await open(journey, skirmish);
    await player.press("space");
    await player.see("50%");
    await player.press("a", "b", "4", "space", "c");
    await player.see("Every city flies your flag");
  });

  test("a level is built, tested, saved, and played after a restart", async (journey) => {
    const { player, drag, reopen } = await open(journey);
    await player.press("b");
    await player.see("first city");
    await player.press("2");
    await drag(fort);
    await player.press("t");
    await player.see("cannot be played: it has no blue city");
    await player.press("1", "e");
    await drag(home);
    await player.press("t");
    await player.see("Score");
    await player.press("p", "l", "u");
    await player.see("It has no blue city");
    await player.press("y", "s");
    await player.see("Name this level");
    await player.type("Two rivers");
    await player.press("enter");
    await player.see('Saved "Two rivers"');

    const again = await reopen();
    await again.press("g");
    await again.see(/Two rivers\s+Summer\s+2\s+Ready/);
    await again.press("enter");
    await again.see(/Two rivers.*You\s+30.*Score/);
  });

  test("unsaved changes to an imported level come back after the program is closed", async (journey) => {
    const { player, reopen, importFile } = await open(journey);
    await player.press("b");
    await player.see("first city");
    await player.press("f");
    await importFile(scratchFile("a.level.json", skirmish));
    await player.see("with 3 cities");
    await player.press("enter");
    await player.see("with 4 cities");

    const again = await reopen();
    await again.press("b");
    await again.see("Your unsaved work is back");
    await again.see(/Skirmish \*.*with 4 cities/s);
  });

  test("the title hides a level", async (journey) => {
    const { player, clickTitle } = await open(journey);
    await clickTitle();
    await player.see("The Orrery");
  });
}

describe("in the browser", () => inEitherFrontEnd(frontEnds.browser));

test("two tabs each keep a new level, and a file dropped on one opens in its builder", async (journey) => {
  const { player, drag } = await frontEnds.browser(journey);
  const other = new BrowserPlayer(await player.page.context().newPage());
  await other.page.goto(browser.url);
  await other.click("City Conquest");
  for (const tab of [other, player]) {
    await tab.click("Level builder");
    await tab.see("first city");
  }
  await drag(home);
  await other.press("enter", "r", "r");
  await player.drop("a.level.json", skirmish);
  await player.see("with 3 cities");
  await player.press("f", "o");
  await player.see(/(?=.*Spring 1 Draft)(?=.*Spring 2 Draft)/);
});

test.for([
  { width: 390, height: 844 },
  { width: 844, height: 390 },
])("a level is won by touch alone, on a phone of $width by $height", async (viewport, journey) => {
  const player = await browser.visit({ viewport, hasTouch: true, isMobile: true });
  during(journey, player);
  await player.drop("a.level.json", skirmish);
  await player.page.getByRole("button", { name: "Start" }).first().tap();
  await player.see("50%");
  for (const city of [home, town, home, fort]) {
    // Upright, the field is turned a quarter.
    const { x, y } = await (viewport.width > viewport.height
      ? player.placeOf(city, FIELD, 0.6)
      : player.placeOf({ x: city.y, y: FIELD.width - city.x }, { width: FIELD.height, height: FIELD.width }, 0.6));
    await player.page.touchscreen.tap(x, y);
  }
  await player.see("Every city flies your flag");
});

describe.concurrent("in the terminal", () => inEitherFrontEnd(frontEnds.terminal));

test.concurrent("a saved game comes back from the levels screen at the same moment, and a cheat marks it", async (journey) => {
  const { player, reopen } = await frontEnds.terminal(journey);
  await player.press("l", "3", "space", "d");
  await player.see(/Score 5\d\d/);
  await player.press("p", "v");
  await player.type("Harvest");
  await player.press("enter");
  await player.see('Saved as "Harvest"');
  const [bar] = player.text().split("\n");

  const again = await reopen();
  await again.press("l", "o");
  await again.click("Harvest");
  // The list's own key bar says "Continue" too.
  await again.see("Export to a file");
  await again.click("Continue");
  await again.see("Paused");
  expect(again.text().split("\n")[0]).toBe(bar);
  await again.press("d", "c", "a", "y");
  await again.see(/Hard foe.*Cheated/);
});

describe.concurrent("quadcade edit", () => {
  test("keeps unsaved work through a kill, and saves to the file that was named", async (journey) => {
    const options = { home: scratch() };
    const first = inTerminal(journey, ["edit", "new.level.json"], options);
    await first.see("first city");
    await first.press("enter", "r", "r");
    await first.see("Ready to play, with 2 cities");
    const drafts = join(options.home, "drafts");
    const isWhole = (name) => name.endsWith(".json") && readFileSync(join(drafts, name), "utf8").includes("enemy");
    await vi.waitUntil(() => existsSync(drafts) && readdirSync(drafts).some(isWhole), 20_000);
    first.close();

    const second = inTerminal(journey, ["edit", "new.level.json"], options);
    await second.see("Your unsaved work is back");
    await second.press("s");
    await second.see('Saved "new"');
    expect(JSON.parse(readFileSync(join(options.home, "new.level.json"), "utf8")).cities).toHaveLength(2);
  });

  test("exports a level, and shares it as a link that a browser plays", async (journey) => {
    const builder = inTerminal(journey, ["edit", scratchFile("a.level.json", skirmish)]);
    const written = (name) => readFileSync(join(builder.home, name), "utf8");
    await builder.see("with 3 cities");
    await builder.press("e", "f", "x", "enter");
    await builder.see("Wrote skirmish.level.json");
    expect(JSON.parse(written("skirmish.level.json"))).toMatchObject({ season: "spring", cities: [home, town, fort] });
    await builder.press("f", "l");
    await builder.see("The link was sent");

    const friend = await browser.visit({ url: browser.url + new URL(written("link.txt")).hash });
    during(journey, friend);
    await friend.click("Start");
    await friend.see(/Skirmish.*You\s+90/);
  });

  test("opens a Planet Wars map, and leaves it as it was", async (journey) => {
    const text = "P 0 0 1 100 5\nP 9 9 2 100 5\nF 1 15 0 1 12 2\n";
    const path = scratchFile("duel.txt", text);
    const player = inTerminal(journey, ["edit", path]);
    await player.see("1 fleet was left out");
    await player.press("s", "enter");
    await player.see('Saved "duel"');
    expect(readFileSync(path, "utf8")).toBe(text);
    const saved = JSON.parse(readFileSync(join(player.home, "levels/duel.level.json"), "utf8"));
    expect(saved).toMatchObject({ neutralsGrow: false, cities: [{ growth: 5, cap: 999 }, { population: 100 }] });
  });

  test("names the file and the field of a wrong level", () => {
    const { status, stderr } = quadcade(["edit", scratchFile("bad.level.json", skirmish.replace("fast", "quick"))]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/bad\.level\.json: cities\[0\]\.kind should be/)]);
  });
});
