import { getQuickJS } from "quickjs-emscripten";
import { build } from "rolldown";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { entries } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import { openBrowser } from "../support/browser.ts";
import { botRun } from "../support/command.ts";

const bundle = await build({ input: "dist/index.js", write: false, output: { format: "iife", name: "quadcade" } });
const library = bundle.output[0].code;
let browser;
let page;

beforeAll(async () => {
  browser = await openBrowser();
  ({ page } = await browser.visit());
  await page.goto("about:blank");
});
afterAll(() => browser.close());

describe.each(entries.map((entry) => [nameOf(entry), entry.game]))("a run of %s recorded in Node", (_, game) => {
  // The first mode is played to its end, and the others for a while.
  const runs = game.modes.map(({ name, levels }, index) =>
    botRun(game, { mode: name, level: levels.length > 0 ? 1 : undefined }, index === 0 ? 900 : 30),
  );
  const program = `${library}; ${JSON.stringify(runs)}.map((run) => quadcade.openRun(run).hash())`;
  const hashes = runs.map((run) => JSON.parse(run).hash);

  test("ends in the same hash in QuickJS", async () => {
    expect((await getQuickJS()).evalCode(program)).toEqual(hashes);
  });

  test("ends in the same hash in Chromium", async () => {
    expect(await page.evaluate(program)).toEqual(hashes);
  });
});
