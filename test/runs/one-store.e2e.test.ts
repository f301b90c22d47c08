import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { DataFolder } from "../../src/terminal/data-folder.ts";
import { BrowserPlayer, openBrowser } from "../support/browser.ts";
import { eventually, scratch, scratchFile } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";
import { saveAt, score } from "./samples.ts";

const browser = await openBrowser();
afterAll(() => browser.close());

async function homeWith(files) {
  const folder = new DataFolder(scratch());
  for (const [path, text] of Object.entries(files)) await folder.write(path, text);
  return folder.root;
}

/** A plays on from the stored game while B sits at the menu, and then B continues. */
async function takeTurns(a, b) {
  const saved = async (ticks) => (await a.runs("autosaves")).find((run) => run.ticks > ticks);
  await b.see("Continue Invaders from 0:02");
  await a.press("c");
  await a.see("Paused");
  await a.press("p");
  await a.gone("Paused");
  await a.press("left", "p");
  await a.see("Paused");
  const { ticks } = await eventually(() => saved(120));
  await b.press("c");
  await b.see("Paused");
  await b.press("p");
  await b.gone("Paused");
  await b.press("right", "p");
  await eventually(() => saved(ticks));
  const runs = await b.runs("autosaves");
  expect(runs).toMatchObject([{ summary: { marks: [] } }]);
  return runs[0];
}

function terminal(home) {
  const player = new TerminalPlayer([], { home });
  onTestFinished(() => player.close());
  return player;
}

test("two terminals share one game and one settings file, and one that regains the focus shows the other's work", async () => {
  const home = await homeWith({ "autosaves/a.run.json": saveAt(2) });
  const [a, b] = [terminal(home), terminal(home)];
  await a.see("Continue Invaders");
  await takeTurns(a, b);
  await a.press("t", "left");
  await a.see("50%");
  await eventually(async () => (await new DataFolder(home).read("settings.json"))?.includes('"music": 50'));
  await b.press("t", "down", "right");
  const stored = () => JSON.parse(readFileSync(join(home, "settings.json"), "utf8"));
  await eventually(() => stored().effects === 90);
  expect(stored().music).toBe(50);
  a.send("\x1b[I");
  await a.see("90%");
});

test("two tabs share one game, storage is asked to persist, and a backup carries it all to a terminal", async () => {
  const before = () => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  };
  const a = await browser.visit({ before });
  onTestFinished(() => a.close());
  await a.stock(await homeWith({ "autosaves/a.run.json": saveAt(2), "scores/s.run.json": score }));
  const b = new BrowserPlayer(await a.page.context().newPage());
  await b.page.goto(browser.url);
  const { hash } = await takeTurns(a, b);
  expect([await b.page.evaluate(() => window.askedToPersist), a.errors, b.errors]).toEqual([true, [], []]);

  await b.press("t");
  const [download] = await Promise.all([b.page.waitForEvent("download"), b.click("Export everything")]);
  const file = scratchFile("backup.json", "");
  await download.saveAs(file);
  const other = terminal(scratch());
  await other.see("Settings");
  await other.press("t", "i");
  await other.see("Path");
  await other.type(`${file}\r`);
  await other.see("Files added: 2.");
  expect([other.runs("autosaves"), other.runs("scores")]).toMatchObject([[{ hash }], [JSON.parse(score)]]);
});

test("a browser whose storage is full plays on, and does not claim to have saved", async () => {
  const player = await browser.visit();
  onTestFinished(() => player.close());
  const devTools = await player.page.context().newCDPSession(player.page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(browser.url).origin, quotaSize: 1 });
  await player.click("Invaders");
  await player.click("Start");
  await player.see("Chain");
  await player.press("left", "q");
  await player.see("The game could not be saved: This browser's storage is blocked or full");
  expect([await player.runs("autosaves"), player.errors]).toEqual([[], []]);
});
