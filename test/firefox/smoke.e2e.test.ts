import { readFileSync } from "node:fs";
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findFirefox } from "../../scripts/find-browser.js";
import { entries } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import { BrowserPlayer, serveArcade } from "../support/browser.ts";
import { eventually } from "../support/command.ts";

// Playwright drives only its own build of Firefox. Puppeteer drives a stock one, and its pages have enough of the
// same verbs for BrowserPlayer's keys and text.

let [server, firefox] = [];
beforeAll(async () => {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error("No Firefox was found. Install firefox-esr, or set FIREFOX_PATH.");
  server = await serveArcade();
  firefox = await launch({ browser: "firefox", executablePath, timeout: 100_000 });
});
afterAll(async () => {
  server?.stop();
  await firefox?.close();
});

test.each(entries.map((entry, index) => [nameOf(entry), entry.game.title, String(index + 1)]))(
  "%s starts, answers keys, draws, pauses, and goes on after a reload",
  async (name, title, menuKey) => {
    const context = await firefox.createBrowserContext();
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const player = new BrowserPlayer(page);
    const picture = () => page.$eval(".stage canvas", (canvas) => canvas.toDataURL());
    const saved = async () => (await player.runs("autosaves"))[0];
    await page.evaluateOnNewDocument(readFileSync("test/support/cheap-frames.js", "utf8"));
    await page.goto(server.url);
    await player.see("Help");
    await player.press(menuKey);
    await player.see("Start");
    await player.press("s");
    await player.see("Pause");

    const first = await picture();
    // Each game finds a command among these: choosing a hero, walking, firing or sending troops.
    await eventually(async () => {
      await player.press("1", "a", "space", "b");
      await player.hold("right", 200);
      await player.press("p");
      await player.see("Paused");
      const obeyed = (await saved())?.commands.length > 0;
      await player.press("p");
      return obeyed;
    });
    await eventually(async () => (await picture()) !== first);
    await player.press("p");
    await player.see("Paused");

    await page.reload();
    await player.see(`Continue ${title}`);
    const { game, ticks } = await saved();
    expect(game).toBe(name);
    await player.press("c");
    await player.see("Paused");
    await player.press("p");
    await player.playOn(300);
    await player.press("p");
    await eventually(async () => (await saved()).ticks > ticks);
    expect(player.errors).toEqual([]);
  },
);
