import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell comes first: it opens a page with a third of the work.
const names = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

/** The program that a variable names, or else the first of `programs` on PATH. */
function find(variable, programs) {
  const { [variable]: named, PATH = "" } = process.env;
  if (named && !existsSync(named)) throw new Error(`${variable} is ${named}, and there is no such file.`);
  const onPath = programs.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return named || onPath.find((path) => existsSync(path));
}

/** The path of a Chrome or Chromium: from CHROME_PATH, from PATH, or the one that Playwright installed. */
export function findBrowser() {
  return find("CHROME_PATH", names) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

export function findFirefox() {
  return find("FIREFOX_PATH", ["firefox-esr", "firefox"]);
}
