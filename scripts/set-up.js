// Installs and builds whatever is missing or stale. It is plain JavaScript, because it runs before anything is installed.

import { execSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Quadcade needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

function changed(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function run(what, command) {
  console.error(`${what}...`);
  try {
    execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });
  } catch {
    console.error(`${what} failed. To see why, run: ${command}`);
    process.exit(1);
  }
}

function packagesIn(lockFile) {
  return changed(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

const installed = packagesIn("node_modules/.package-lock.json");
const missing = ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version;
if (Object.entries(packagesIn("package-lock.json")).some(missing)) {
  run("Installing packages", "npm ci --include=dev --ignore-scripts --loglevel=error");
}

const sources = readdirSync("src", { recursive: true }).map((name) => join("src", name));
const stale = [...sources, "package.json", "scripts/build.ts"].some((path) => changed(path) > changed("dist/.built"));
if (stale && !process.argv.includes("--no-build")) {
  run("Building", "npm run --silent build -- --quick");
}

const canUseApt = process.getuid?.() === 0 && changed("/etc/debian_version") > 0;
// Ubuntu's browsers are snaps, which a container cannot run.
const fromDebian = canUseApt && changed("/etc/lsb-release") === 0;
const apt = (name) =>
  `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${name}`;

if (process.argv.includes("--browser")) {
  const { findBrowser } = await import("./find-browser.js");
  if (!findBrowser()) {
    run("Installing Chromium", fromDebian ? apt("chromium-headless-shell") : "npx playwright-core install chromium");
  }
}

if (process.argv.includes("--firefox")) {
  const { findFirefox } = await import("./find-browser.js");
  if (!findFirefox() && fromDebian) run("Installing Firefox", apt("firefox-esr"));
}

if (process.argv.includes("--python") && spawnSync("python3", ["--version"]).status !== 0) {
  if (canUseApt) run("Installing Python", apt("python3"));
  else console.error("The test of examples/bot.py needs python3, which is not on PATH. That test will fail.");
}
