import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sum } from "../src/core/lists.ts";
import { conquest, customLevel } from "../src/games/conquest/game.ts";
import { openLevel } from "../src/games/conquest/levels/level-file.ts";
import type { ConquestView } from "../src/games/conquest/rules/index.ts";
import { startRecording } from "../src/runs/match-request.ts";
import { recordRun } from "../src/runs/run.ts";
import { writeRun } from "../src/runs/run-file.ts";
import { type BrowserPlayer, openBrowser } from "../test/support/browser.ts";
import { sleep } from "../test/support/command.ts";
import type { Figure } from "./measure.ts";
import { released } from "./release.ts";

const SITE = "dist/web";
const TROOPS = 2000;
const WATCH_SECONDS = 5;

/** A game of City Conquest in which an army is on its way across the field. */
function crowdedRun(): string {
  const cities = [
    ...[100, 250, 400].map((y) => ({ x: 60, y, owner: "player", population: 720 })),
    { x: 950, y: 60, owner: "enemy", population: 0, growth: 0 },
  ];
  const custom = customLevel(
    openLevel(JSON.stringify({ format: 1, game: "conquest", season: "winter", cities }), "Crowd"),
  );
  const usual = custom.setup({ mode: "campaign", difficulty: "easy" });
  // Weather would thin the crowd while it is being measured.
  const setup = { ...usual, tuning: { ...usual.tuning, weather: { ...usual.tuning.weather, interval: 3600 } } };
  const { match, origin } = startRecording(conquest, { seed: 1, custom: { ...custom, setup: () => setup } });
  match.step([{ type: "send", from: [0, 1, 2], to: { x: 640, y: 270 }, percent: 100 }]);
  while ((match.view as ConquestView).troops.length < TROOPS) match.step();
  return writeRun(recordRun(match, origin));
}

/** Of a built site: its page, what the page names in `assets`, and its font. */
function neededForMenu(site: string): string[] {
  const named = readFileSync(join(site, "index.html"), "utf8").match(/assets\/[^"]+/g);
  const fonts = readdirSync(join(site, "assets")).filter((name) => name.endsWith(".woff2"));
  return ["index.html", ...named, ...fonts.map((name) => `assets/${name}`)];
}

function gzippedKilobytes(site: string, paths = neededForMenu(site)): string {
  return (sum(paths, (path) => gzipSync(readFileSync(join(site, path))).length) / 1000).toFixed(0);
}

export async function framesASecond({ page }: BrowserPlayer): Promise<string> {
  const frames: number = await page.evaluate(`new Promise((done) => {
    let count = 0;
    const end = performance.now() + ${1000 * WATCH_SECONDS};
    requestAnimationFrame(function next(now) { count++; now < end ? requestAnimationFrame(next) : done(count); });
  })`);
  return `${(frames / WATCH_SECONDS).toFixed(0)} a second`;
}

export async function* measureBrowser(): AsyncGenerator<Figure> {
  const browser = await openBrowser({ everyFrame: true });
  const player = await browser.visit();
  const { page } = player;
  await sleep(1000);
  const all: string[] = await page.evaluate(
    "performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)",
  );
  // Proved by loading it again with every other script refused.
  const needed = neededForMenu(SITE);
  const sparing = await browser.visit({ url: `${browser.url}?again` });
  await sparing.page.route(/assets/, (route) =>
    needed.some((path) => route.request().url().endsWith(path)) ? route.continue() : undefined,
  );
  await sparing.page.reload({ waitUntil: "commit" });
  await sparing.click("Settings");
  await sparing.see("Reduced motion");
  await sparing.close();
  yield [
    "Browser: loaded until the menu can be used, with its font, gzipped",
    "at most 109 kB",
    `${gzippedKilobytes(SITE)} kB (0.1.0: ${gzippedKilobytes(released(SITE))} kB)`,
  ];
  const whole = gzippedKilobytes(SITE, ["index.html", ...new Set(all)]);
  yield ["Browser: the same, once all four cabinets are playing", "", `${whole} kB`];

  await player.drop("crowd.run.json", crowdedRun());
  await player.see("Paused");
  await player.press("p");
  await sleep(1000);
  yield ["Browser: frames with 2,000 troops, at 1280x720 and with no GPU", "60 a second", await framesASecond(player)];
  await browser.close();
}
