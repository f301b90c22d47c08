import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { entries } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { openRun } from "../../src/index.ts";
import { botRun, CLI, eventually, quadcade, scratch, scratchFile, sleep } from "../support/command.ts";
import { cellsOf, emulator, TerminalPlayer } from "../support/terminal.ts";

const players = [];
afterEach(() => players.splice(0).map((player) => player.close()));

async function start(args, options, sign = "Help") {
  const player = new TerminalPlayer(args, options);
  players.push(player);
  await player.see(sign);
  return player;
}

async function inPlay(options, args = []) {
  const player = await start(["play", "invaders", ...args], options);
  await player.press("space");
  await player.see("Bullets");
  return player;
}

async function steering(player) {
  await player.press("ctrl+c");
  await player.exited();
  return player
    .runs("autosaves")[0]
    .commands.filter(([, { type }]) => type === "steer")
    .map(([tick, { direction, creep }]) => ({ tick, direction, creep }));
}

function expectRestored({ screen, output }) {
  expect(screen.buffer.active.type).toBe("normal");
  expect(screen.modes).toMatchObject({
    mouseTrackingMode: "none",
    bracketedPasteMode: false,
    sendFocusMode: false,
    wraparoundMode: true,
  });
  expect(output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(output.lastIndexOf("\x1b[?25l"));
  expect(output.split("\x1b[<u").length).toBe(output.split("\x1b[>31u").length);
  expect(output.lastIndexOf("\x1b[<u")).toBeLessThan(output.lastIndexOf("\x1b[?1049l"));
}

test("a newcomer goes from the menu to a named high score, watches it, and finds it in the tables", async () => {
  const player = await start([]);
  await player.press("enter");
  await player.see("Stop each wave");
  await player.press("n");
  await player.see("Shoot every alien");
  await player.press("down", "down", "left", "s");
  await player.see("Stage 5/5");
  await player.hold("left", 350);
  await player.press("space");
  await player.hold("right", 350);
  // A ship that stands still in the open is soon lost.
  await player.press(".");
  // The result ignores keys at first, and hears them by the time that it gives the rank.
  await player.fastForward(() => player.see(/The first score in this table.*Your name/s, 110));
  await player.type("\x15Zoë 字<b>\r");
  await player.see(/1 +Zoë 字<b>/);
  await player.press("w");
  await player.see("Take over");
  await player.press("q");
  await player.see("Quit Quadcade?");
  await player.press("Q");
  expect(await player.exited()).toBe(0);
  expectRestored(player);

  const [entry] = quadcade(["scores", "invaders", "--json"], { home: player.home }).json();
  expect(entry).toMatchObject({ name: "Zoë 字<b>", rank: 1, level: 5, result: "lost" });
  expect(quadcade(["verify", entry.file, "--json"]).json()).toMatchObject([{ score: entry.score }]);
});

test("the mouse works the menu, a picker, a slider and the key bar", async () => {
  const player = await start([]);
  await player.click("Settings");
  await player.see("60%");
  const knob = player.find("●");
  await player.drag(knob, { x: 0, y: knob.y });
  await player.see(/Music.* 0%/);
  await player.click("Back");
  await player.click("Invaders");
  await player.click("Onslaught");
  await player.click("Classic");
  await player.see("Ever harder");
  await player.click("Space Start");
  await player.see(/Stage 1 /);
});

describe("keys", () => {
  test("in a plain terminal, repeats hold a direction and their end lets it go", async () => {
    const player = await inPlay();
    await player.hold("right", 900);
    await sleep(900);
    const moves = await steering(player);
    expect(moves.slice(0, 2)).toMatchObject([
      { direction: 1, creep: undefined },
      { direction: 1, creep: true },
    ]);
    expect(moves.at(-1).direction).toBe(0);
  });

  test("under the kitty protocol, a key is held until its release, through Caps Lock, and Enter acts once", async () => {
    const player = await start([]);
    expect(player.output).toMatch(/\[\?1049h.*\[>31u.*\[\?u/s);
    player.send("\x1b[?31u\x1b[13u\x1b[13;1:2u\x1b[13;1:3u");
    await player.see("Stop each wave");
    await sleep(300);
    expect(player.text()).toContain("Stop each wave");
    player.send("\x1b[13u\x1b[13;1:3u");
    await player.see("Chain");
    player.send("\x1b[97u");
    await sleep(900);
    player.send("\x1b[57358;65u\x1b[97;65:3u");
    await sleep(300);
    const [press, release, ...rest] = await steering(player);
    expect([press.direction, release.direction, rest]).toEqual([-1, 0, []]);
    expect(release.tick - press.tick).toBeGreaterThan(20);
  });

  test("count once whether they come together or in pieces, in either form, among unknown sequences", async () => {
    const player = await start([]);
    player.send("\x1b[C\x1b[C\x1b[99;9X\x1bOD\x1b[");
    await sleep(20);
    player.send("D s");
    await player.see("Chain");
    await player.press("p", "v");
    for (const byte of Buffer.from("é字\r")) {
      player.send(Buffer.from([byte]));
      await sleep(20);
    }
    await player.see('Saved as "é字');
  });

  test("a paste is ignored in play, and losing the focus pauses", async () => {
    const player = await inPlay();
    player.send(`\x1b[200~${"qq left\r".repeat(1300)}\x1b[201~\x1b[O`);
    await player.see("Paused");
    expect(await steering(player)).toEqual([]);
  });
});

describe("leaving", () => {
  const bash = (script) => ({ command: ["bash", "-c", script, "bash", process.execPath, CLI, "--mute"] });

  test.each([
    ["Ctrl-C", 0],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    ["SIGINT", 130],
  ])("by %s saves the game and restores the terminal; resume goes on, paused", async (way, code) => {
    const player = await inPlay();
    await sleep(300);
    if (way === "Ctrl-C") await player.press("ctrl+c");
    else player.pty.kill(way);
    expect(await player.exited()).toBe(code);
    expectRestored(player);
    expect(player.runs("autosaves")).toHaveLength(1);
    await start(["resume"], { home: player.home }, "Paused");
  });

  test("on an exception does the same, with a line and no stack trace", async () => {
    const fault = scratchFile("fault.cjs", 'process.on("SIGUSR2", () => { throw new Error("boom"); });');
    const player = await inPlay({ env: { NODE_OPTIONS: `--require ${fault}` } });
    await sleep(300);
    player.pty.kill("SIGUSR2");
    expect(await player.exited()).toBe(1);
    expectRestored(player);
    expect(player.text().trim()).toBe("quadcade: stopped on an error of its own: boom");
    expect(player.runs("autosaves")).toHaveLength(1);
  });

  test("gives back echo and line editing", async () => {
    const player = await inPlay(bash('before=$(stty -g); "$@"; [ "$before" = "$(stty -g)" ] && echo same'));
    await player.press("ctrl+c");
    await player.see("same");
  });

  test("Ctrl-Z saves and gives the shell its terminal; fg comes back paused, with no time gone by", async () => {
    const player = await start([], { command: ["bash", "--norc", "-i"], env: { PS1: "ready> " } }, "ready>");
    await player.type(`"${process.execPath}" "${CLI}" --mute play invaders\r`);
    await player.see("Start");
    await player.press("space", "right", "ctrl+z");
    await player.see("Stopped");
    expect(player.screen.buffer.active.type).toBe("normal");
    const [{ ticks }] = player.runs("autosaves");
    await sleep(500);
    await player.type("fg\r");
    await player.see("Paused");
    await player.press("ctrl+c");
    await player.gone("Paused");
    expect(player.runs("autosaves")).toMatchObject([{ ticks }]);
  });

  test("being killed at random moments, while saving over and over, leaves a save that opens", async () => {
    const home = scratch();
    for (const wait of fc.sample(fc.integer({ min: 100, max: 600 }), 4)) {
      const player = await inPlay({ home });
      await player.press("right", "p");
      await eventually(() => player.runs("autosaves").length === players.length);
      const pausing = setInterval(() => player.send("p"), 10);
      await sleep(wait);
      player.pty.kill("SIGKILL");
      clearInterval(pausing);
      await player.exited();
    }
    expect(players[0].runs("autosaves").map((run) => openRun(JSON.stringify(run)).tick > 0)).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});

describe("the screen", () => {
  test("is never cleared in play, sets both colours of every cell, and is not written to while paused", async () => {
    const player = await inPlay();
    await player.press("p");
    await player.see("Paused");
    await player.quiet();
    const { length } = player.output;
    await sleep(700);
    expect(player.output).toHaveLength(length);
    expect(player.output).not.toMatch(/\[[0-3]?J/);
    expect(cellsOf(player.screen).filter((cell) => cell.includes("-1 "))).toEqual([]);
  });

  test("pauses and names the size needed when too small, and after any resizes equals a fresh drawing", async () => {
    const save = scratchFile("a.run.json", botRun(invaders, {}, 8));
    const [player, fresh] = [await start(["resume", save]), await start(["resume", save], { columns: 100, rows: 30 })];
    for (const [columns, rows] of [
      [1, 1],
      [300, 100],
      ...fc.sample(fc.tuple(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 100 })), 20),
      [100, 30],
    ]) {
      player.resize(columns, rows);
      await sleep(20);
    }
    await eventually(
      () => String(cellsOf(player.screen)) === String(cellsOf(fresh.screen)),
      () => player.text(),
    );
    await player.press("p");
    await player.gone("Paused");
    player.resize(60, 20);
    await player.see("Needs 80x24");
    player.resize(80, 24);
    await player.see("Paused");
  });

  test("that stops reading for a while costs frames, not game time", async () => {
    const player = await inPlay({ columns: 250, rows: 70 });
    player.pty.pause();
    await player.hold("right", 2500);
    player.pty.resume();
    await player.press("p");
    await player.see("Paused");
    const moves = await steering(player);
    expect(player.runs("autosaves")[0].ticks - moves[0].tick).toBeGreaterThan(100);
  });

  test.each([
    [["--color", "256"], {}, /38;5;/, /38;2;/],
    [["--color", "16"], {}, /\[9\dm/, /[34]8;[25];/],
    [[], { NO_COLOR: "1" }, /█/, /\[[\d;]*(3\d|4\d|9\d)m/],
    [["--ascii"], {}, /\(-O-\)/, /[^\0-~]/],
  ])("with %j %j shows the game in what the terminal has", async (args, env, present, absent) => {
    const player = await inPlay({ env }, args);
    await eventually(() => present.test(player.output));
    expect(player.output).not.toMatch(absent);
  });
});

test("with no sound device and a data folder that cannot be written, it plays, and says once that it cannot save", async () => {
  const player = await inPlay({
    command: [process.execPath, CLI],
    env: { QUADCADE_HOME: join(scratchFile("file", ""), "home") },
  });
  await sleep(1000);
  await player.press("p");
  await player.see("Cannot save, but you can play on");
  expect(player.output).not.toMatch(/ALSA|Error/);
});

test("when the disk fills up, the last good save is kept", async () => {
  const first = await inPlay();
  await first.press("right", "ctrl+c");
  await first.exited();
  const saved = first.runs("autosaves");
  // With files limited to one block, a write is cut short as it is on a full disk.
  const command = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, CLI, "--mute"];
  const player = await start(["resume"], { home: first.home, command }, "Paused");
  await player.press("p", "left", "p");
  await player.see(/Cannot save.*would\s+be\s+larger/s);
  expect(player.runs("autosaves")).toEqual(saved);
});

test("two copies that finish at the same time both keep their scores", async () => {
  const home = scratch();
  const file = scratchFile(
    "a.run.json",
    botRun(invaders, {}, JSON.parse(botRun(invaders, {}, 900, "idle")).ticks / 60 - 0.5, "idle"),
  );
  const both = await Promise.all([1, 2].map(() => start(["resume", file], { home }, "Paused")));
  await Promise.all(both.map((player) => player.press("p").then(() => player.see("Your name"))));
  await eventually(() => both[0].runs("replays").length === 2);
});

test.each(entries.map(nameOf))(
  "%s pauses when the terminal shrinks, writes nothing meanwhile, saves on a signal and resumes",
  async (name) => {
    const player = await start(["play", name]);
    await player.press("s");
    await player.see("Pause");
    await player.hold("right", 400);
    player.resize(20, 5);
    await player.see("Needs 80x24");
    player.resize(80, 24);
    await player.see("Paused");
    await player.quiet();
    const { length } = player.output;
    await sleep(300);
    expect(player.output).toHaveLength(length);
    player.pty.kill("SIGTERM");
    await player.exited();
    expectRestored(player);
    await start(["resume"], { home: player.home }, "Paused");
  },
);

test("a damaged score is set aside, and a name with escape codes stays text", async () => {
  const home = scratch();
  mkdirSync(join(home, "scores"));
  writeFileSync(join(home, "scores/bad.run.json"), "{");
  const run = JSON.parse(botRun(invaders, {}, 900, "idle"));
  run.summary.player = "\x1b]0;owned\x07Eve\u009b2J";
  writeFileSync(join(home, "scores/eve.run.json"), JSON.stringify(run));
  const player = await start([], { home });
  await player.press("h");
  await player.see(/\?\]0;owned\?Eve\?2J.*set aside/s);
  for (const args of [["scores"], ["scores", "--json"]])
    expect(quadcade(args, { home }).stdout).toMatch(/^[ -~\n]*Eve[ -~\n]*$/);
});

test.each(entries.map((entry) => [nameOf(entry), entry.game]))(
  "an asciicast of %s ends on the same screen as its replay",
  async (_, game) => {
    const [file, cast] = [scratchFile("a.run.json", botRun(game, {}, 8)), join(scratch(), "a.cast")];
    expect(quadcade(["export", file, "--to", cast, "--from", "5"]).status).toBe(0);
    const [header, ...events] = readFileSync(cast, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
    const screen = emulator(80, 24);
    await new Promise((resolve) => screen.write(events.map(([, , data]) => data).join(""), resolve));

    const player = await start(["replay", file]);
    await player.press("right");
    await player.press("right");
    await eventually(
      () => String(cellsOf(player.screen)) === String(cellsOf(screen)),
      () => player.text(),
    );
  },
);
