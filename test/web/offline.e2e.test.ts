import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { BrowserPlayer, openBrowser } from "../support/browser.ts";
import { eventually, scratch, sleep } from "../support/command.ts";

/** Chromium looks for a release only once a page has been idle, or after a minute. So the frames stop meanwhile. */
async function lookForRelease() {
  const real = requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (callback) => held.push(callback);
  await (await navigator.serviceWorker.ready).update();
  window.requestAnimationFrame = real;
  for (const callback of held) real(callback);
}

test("hosted under any path it works offline after one visit, and a new release waits for the menu and for other tabs, and keeps the game", async () => {
  const site = scratch();
  cpSync("dist/web", site, { recursive: true });
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  let online = true;
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace("/some/where/", "") || "index.html";
    if (online)
      response
        .writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream" })
        .end(readFileSync(join(site, name)));
    else request.destroy();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await openBrowser();
  try {
    const player = await browser.visit({
      url: `http://127.0.0.1:${server.address().port}/some/where/`,
      serviceWorkers: "allow",
    });
    const { page } = player;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    online = false;
    await page.reload();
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
    await player.press("q", "q");
    await page.waitForFunction(() => document.title === "Newer");
    await player.see("Continue Invaders");
    expect(player.errors).toEqual([]);
  } finally {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }
});
