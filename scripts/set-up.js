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

function install(folder, what) {
  const installed = packagesIn(join(folder, "node_modules/.package-lock.json"));
  const missing = ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version;
  if (Object.entries(packagesIn(join(folder, "package-lock.json"))).some(missing)) {
    run(what, `npm ci --prefix ${folder} --include=dev --ignore-scripts --loglevel=error`);
  }
}

/** Builds `folder`/dist if `folder`/src or any of `others` is newer. */
function build(folder, others, what, command) {
  const sources = readdirSync(join(folder, "src"), { recursive: true }).map((name) => join(folder, "src", name));
  const built = changed(join(folder, "dist/.built"));
  const stale = [...sources, join(folder, "package.json"), ...others].some((path) => changed(path) > built);
  if (stale && !process.argv.includes("--no-build")) run(what, command);
}

install(".", "Installing packages");
build(".", ["scripts/build.ts"], "Building", "npm run --silent build -- --quick");

if (process.argv.includes("--server")) {
  install("server", "Installing the server's packages");
  build("server", ["scripts/build-server.ts", "dist/.built"], "Building the server", "npm run --silent build:server");
}

const canUseApt = process.getuid?.() === 0 && changed("/etc/debian_version") > 0;
// Ubuntu's browsers are snaps, which a container cannot run.
const fromDebian = canUseApt && changed("/etc/lsb-release") === 0;
const apt = (name) =>
  `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${name}`;
const conda = (prefix, names) => `micromamba create -y -q -p ${prefix} --override-channels -c conda-forge ${names}`;
const hasMicromamba = () => spawnSync("micromamba", ["--version"]).status === 0;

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

if (process.argv.includes("--databases")) {
  const { CONDA_PREFIX, missingDatabases } = await import("./find-databases.js");
  const names = missingDatabases().join(" ");
  if (names && canUseApt) run(`Installing ${names}`, apt(names));
  else if (names && hasMicromamba()) run(`Installing ${names}`, conda(CONDA_PREFIX, names));
  else if (names) {
    console.error(`The cluster tests need ${names}. Install that, or micromamba, or run this as root on Debian.`);
    process.exit(1);
  }
}

if (process.argv.includes("--gym")) {
  const { GYM_PACKAGES, GYM_PREFIX, findGymPython } = await import("./find-gym.js");
  const names = GYM_PACKAGES.map((name) => `"${name}"`).join(" ");
  const missing = !findGymPython();
  if (missing && hasMicromamba()) run("Installing Gymnasium", conda(GYM_PREFIX, names));
  else if (missing) {
    console.error(`The Gymnasium package needs ${names}. Install them for python3, or install micromamba.`);
    process.exit(1);
  }
}

if (process.argv.includes("--python") && spawnSync("python3", ["--version"]).status !== 0) {
  if (canUseApt) run("Installing Python", apt("python3"));
  else console.error("The test of examples/bot.py needs python3, which is not on PATH. That test will fail.");
}
