import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { invaders } from "../../src/games/invaders/game.ts";
import { packLink } from "../../src/runs/link.ts";
import { BrowserPlayer, openBrowser } from "../support/browser.ts";
import { botRun, eventually, scratch, sleep } from "../support/command.ts";

/** Chromium looks for a release only once a page has been idle, or after a minute. So the frames stop meanwhile. */
async function lookForRelease() {
  const real = requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (callback) => held.push(callback);
  await (await navigator.serviceWorker.ready).update();
  window.requestAnimationFrame = real;
  for (const callback of held) real(callback);
}

const link = packLink({ kind: "run", text: botRun(invaders, {}, 20) });
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const browser = await openBrowser();
afterAll(() => browser.close());

/** Serves a site under a path of its own until the test ends. A file that `read` gives as null is not answered. */
async function serve(read) {
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace("/some/where/", "") || "index.html";
    const content = read(name);
    if (content === null) request.destroy();
    else response.writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream" }).end(content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/some/where/`;
}

test("hosted under any path it works offline after one visit, and a new release waits for the menu, for other tabs and for a link, and keeps the game", async () => {
  const site = scratch();
  cpSync("dist/web", site, { recursive: true });
  let online = true;
  const url = await serve((name) => (online ? readFileSync(join(site, name)) : null));
  const player = await browser.visit({ url, serviceWorkers: "allow" });
  const { page } = player;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  online = false;
  await player.reload();
  await player.click("Invaders");
  await player.click("Start");
  await player.see("Chain");

  online = true;
  const rewrite = (name, from, to) =>
    writeFileSync(join(site, name), readFileSync(join(site, name), "utf8").replace(from, to));
  rewrite("index.html", "<title>Quadcade", "<title>Newer");
  rewrite("sw.js", /(url:"index.html",revision:")/, "$1newer");
  await page.evaluate(lookForRelease);
  await eventually(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
  await sleep(700);
  expect(await page.title()).toBe("Quadcade");
  const other = new BrowserPlayer(await page.context().newPage());
  await other.page.goto(page.url());
  await other.see("High scores");
  await sleep(700);
  // It has been at the menu, and has still not taken the old release's files from the game in the first tab.
  expect(await page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await other.page.close();
  await page.evaluate(`location.hash = "${link}"`);
  await player.see("Take over");
  // The page starts at the menu with the release waiting, while the link is still opening.
  await page.reload();
  await player.see("Take over");
  await sleep(700);
  expect([await page.title(), page.url()]).toEqual(["Quadcade", url + link]);
  await player.press("q", "q");
  await page.waitForFunction(() => document.title === "Newer");
  await player.see("Continue Invaders");
  expect(player.errors).toEqual([]);
  await player.close();
});

test("a link still opens when a new release takes away the files that it was about to load", async () => {
  let released = false;
  const url = await serve((name) => {
    const content = readFileSync(join("dist/web", name.replace(/^old\//, "assets/")));
    released ||= name.startsWith("old/link");
    if (released) return name.startsWith("old/") ? null : content;
    return name === "index.html" ? String(content).replaceAll("assets/", "old/") : content;
  });
  const player = await browser.visit({ url });
  await player.page.evaluate(`location.hash = "${link}"`);
  await eventually(() =>
    player.text().then(
      (text) => text.includes("Take over"),
      () => false,
    ),
  );
  expect([released, player.page.url()]).toEqual([true, url + link]);
  await player.close();
});
