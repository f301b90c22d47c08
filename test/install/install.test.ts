import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { entries } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import { openBrowser, serveArcade } from "../support/browser.ts";
import { eventually, scratch } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

const MINUTES = 60_000;

function install(source) {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  run(folder, "npm", "install", source);
  return folder;
}

let fromTarball;
beforeAll(() => {
  const folder = scratch();
  const name = run(".", "npm", "pack", "--silent", "--pack-destination", folder).trim().split("\n").at(-1);
  fromTarball = install(join(folder, name));
}, 10 * MINUTES);

describe.each(["nodejs=20.19", "nodejs>=24"])("the one tarball, on conda-forge's %s,", (version) => {
  let command;
  let server;
  let browser;
  beforeAll(async () => {
    const prefix = join(scratch(), "node");
    run(".", "micromamba", "create", "--yes", "--prefix", prefix, "--override-channels", "-c", "conda-forge", version);
    command = [join(prefix, "bin", "node"), join(fromTarball, "node_modules", ".bin", "quadcade")];
    [server, browser] = await Promise.all([serveArcade(command), openBrowser()]);
    return () => browser.close().finally(server.stop);
  }, 10 * MINUTES);

  test.each(entries.map(nameOf))("plays, saves and resumes %s in a terminal", async (game) => {
    const home = scratch();
    async function sitting(args, sign, key) {
      const player = new TerminalPlayer(args, { command, home });
      try {
        await player.see(sign);
        await player.press(key);
        await player.gone(sign);
        await player.hold("right", 600);
        await player.press("ctrl+c");
        expect(await player.exited()).toBe(0);
        return player.runs("autosaves")[0];
      } finally {
        player.close();
      }
    }
    const first = await sitting(["play", game], "Start", "s");
    const second = await sitting(["resume"], "Paused", "p");
    expect([second.game, second.seed, second.ticks > first.ticks]).toEqual([game, first.seed, true]);
  });

  test.each(entries.map(({ game }) => game.title))("plays, saves and resumes %s in a browser", async (title) => {
    const player = await browser.visit({ url: server.url });
    onTestFinished(() => player.close());
    // A page that stalls pauses by itself, so P is pressed only while the game is not as wanted.
    const setPaused = (wanted) =>
      eventually(async () => (await player.text()).includes("Paused") === wanted || void (await player.press("p")));
    async function playPast(ticks) {
      await player.playOn(600);
      await setPaused(true);
      return eventually(async () => (await player.runs("autosaves")).find((saved) => saved.ticks > ticks));
    }
    await player.click(title);
    await player.click("Start");
    await player.see("Pause");
    const first = await playPast(0);
    await player.reload();
    await player.click("Continue");
    await player.see("Paused");
    await setPaused(false);
    expect((await playPast(first.ticks)).seed).toBe(first.seed);
    expect(player.errors).toEqual([]);
  });
});

const installs = { "a tarball": () => fromTarball, "a git URL": () => install(`git+${pathToFileURL(resolve("."))}`) };

test.each(Object.keys(installs))(
  "installed from %s, it plays, serves, and is a typed library",
  async (source) => {
    const folder = installs[source]();
    const player = new TerminalPlayer([], {
      command: ["npx", "quadcade"],
      cwd: folder,
      env: { ...process.env, QUADCADE_HOME: scratch() },
    });
    try {
      await player.see("Invaders");
      await player.press("enter", "space");
      await player.see("Chain");
      await player.press("ctrl+c");
      expect(await player.exited()).toBe(0);
    } finally {
      player.close();
    }

    const server = await serveArcade(["npx", "quadcade"], { cwd: folder });
    expect(await (await fetch(server.url).finally(server.stop)).text()).toContain("<title>Quadcade</title>");

    copyFileSync("examples/bot.ts", join(folder, "bot.ts"));
    const check = () =>
      run(
        folder,
        resolve("node_modules/.bin/tsc"),
        "--strict",
        "--noEmit",
        "--module",
        "nodenext",
        "--target",
        "es2023",
        "bot.ts",
      );
    expect(check()).toBe("");
    writeFileSync(
      join(folder, "bot.ts"),
      'import { createMatch } from "quadcade"; createMatch({ game: "invaders" }).step([{ type: "fly" }]);',
    );
    expect(check).toThrow();
  },
  10 * MINUTES,
);
