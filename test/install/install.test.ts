import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { serveArcade } from "../support/browser.ts";
import { scratch } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

const sources = {
  "a tarball": (folder) =>
    join(folder, run(".", "npm", "pack", "--silent", "--pack-destination", folder).trim().split("\n").at(-1)),
  "a git URL": () => `git+${pathToFileURL(resolve("."))}`,
};

test.each(Object.keys(sources))(
  "installed from %s, it plays, serves, and is a typed library",
  async (source) => {
    const folder = scratch();
    writeFileSync(join(folder, "package.json"), '{"type":"module"}');
    run(folder, "npm", "install", sources[source](scratch()));

    const player = new TerminalPlayer([], {
      command: ["npx", "quadcade"],
      cwd: folder,
      env: { ...process.env, QUADCADE_HOME: scratch() },
    });
    try {
      await player.see("Invaders");
      await player.press("enter", "space");
      await player.see("Bullets");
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
  600_000,
);
