import { readFileSync } from "node:fs";

/** Starts one Chromium and one served arcade for all files, if any that will run opens a browser. */
export default async function shareBrowser({ vitest }) {
  if (!vitest.state.getPaths().some((path) => readFileSync(path, "utf8").includes("openBrowser"))) return;
  const { chromium } = await import("playwright-core");
  const { launchOptions, serveArcade } = await import("./browser.ts");
  const browser = await chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
  const server = await serveArcade();
  process.env.SHARED_BROWSER = JSON.stringify({ endpoint: browser.wsEndpoint(), url: server.url });
  return () => {
    server.stop();
    return browser.close();
  };
}
