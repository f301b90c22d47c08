import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { CLI, eventually, scratch, scratchFile } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

const players = [];
afterEach(() => players.splice(0).map((player) => player.close()));

async function inPlay(options) {
  const player = new TerminalPlayer(["play", "invaders", "--mode", "classic"], options);
  players.push(player);
  await player.see("Start");
  player.tap("space");
  await player.see("Bullets");
  await player.see("move your ship");
  const { length } = player.output;
  await eventually(() => player.output.length > length);
  return player;
}

const bash = (script) => ({ command: ["bash", "-c", script, "bash", process.execPath, CLI, "--mute"] });
const preload = (code) => ({ NODE_OPTIONS: `--require ${scratchFile("preload.cjs", code)}` });

test("closing the terminal saves the game, and ends quietly", async () => {
  const player = await inPlay(bash('trap "" HUP; "$@" 2>log; echo "exit $?" >>log'));
  player.pty.destroy();
  const log = await eventually(() => /.*exit \d+/s.exec(readFileSync(join(player.home, "log"), "utf8")));
  expect(log[0]).toMatch(/^exit (0|129)$/);
  expect(player.runs("autosaves")).toHaveLength(1);
});

test("another Ctrl-C and every signal, in the middle of the save, do not cancel it", async () => {
  // A slow disk: the save is written, but does not take its name until the test lets it.
  const env = preload(`const fs = require("node:fs");
    const gate = () => new Promise((open) => {
      fs.writeFileSync("saving", "");
      setInterval(() => fs.existsSync("go") && open(), 10);
    });
    const { rename, promises: { rename: promised } } = fs;
    fs.rename = (...args) => void gate().then(() => rename(...args));
    fs.promises.rename = (...args) => gate().then(() => promised(...args));`);
  const player = await inPlay({ env });
  player.tap("ctrl+c");
  await eventually(() => existsSync(join(player.home, "saving")));
  player.tap("ctrl+c");
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) player.pty.kill(signal);
  writeFileSync(join(player.home, "go"), "");
  expect(await player.exited()).toBe(0);
  expect(player.runs("autosaves")).toHaveLength(1);
});

test("Ctrl-C with a read-only data folder fails, and names the cause", async () => {
  const home = scratch();
  chmodSync(home, 0o555);
  // Root may write anywhere, unless it gives up that power.
  const plainUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const player = await inPlay({ home, command: [...plainUser, process.execPath, CLI, "--mute"] });
  player.tap("ctrl+c");
  expect(await player.exited()).toBe(1);
  expect(player.text().replaceAll("\n", "")).toMatch(/could not save.*permission is denied/);
});

test.each([
  ["quitting", 99],
  ["suspending", 122],
])("%s under the kitty protocol leaves no late release to the shell", async (_, letter) => {
  // With job control on, the script goes on when the game stops.
  const player = await inPlay(bash('set -m; "$@"; echo ready; read -r line; echo "got <$line>"; kill -9 %1'));
  player.answers = false;
  player.send(`\x1b[?31u\x1b[${letter};5u`);
  await eventually(() => /\[<u.*\[c/s.test(player.output));
  player.send(`\x1b[${letter};5:3u\x1b[57442;1:3u\x1b[?62;c`);
  await player.see("ready");
  player.send("ls\r");
  await player.see("got <ls>");
});

test("a terminal that never answers is not waited for long", async () => {
  const player = await inPlay();
  player.answers = false;
  player.send("\x1b[?31u\x1b[99;5u");
  expect(await player.exited()).toBe(0);
});

test("with no alternate screen, the picture is wiped on leaving; with one, the shell's text is kept", async () => {
  const player = await inPlay(bash('echo before; "$@"'));
  player.tap("ctrl+c");
  await player.exited();
  expect(player.text().trim()).toBe("before");
  await new Promise((resolve) => player.screen.write(player.output.replaceAll("?1049", "?9999"), resolve));
  expect(player.text().trim()).toBe("");
});

test("on Windows, all output goes through Node's own stream", async () => {
  const env = preload(`Object.defineProperty(process, "platform", { value: "win32" });
    const fs = require("node:fs");
    for (const name of ["write", "writeSync"]) {
      const real = fs[name];
      fs[name] = (file, ...rest) => (file === 1 ? process.exit(9) : real(file, ...rest));
    }`);
  const player = await inPlay({ env });
  player.tap("ctrl+c");
  expect(await player.exited()).toBe(0);
  expect(player.screen.buffer.active.type).toBe("normal");
});
