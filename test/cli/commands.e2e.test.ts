import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { loadImage } from "@napi-rs/canvas";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { invaders } from "../../src/games/invaders/game.ts";
import { serveArcade } from "../support/browser.ts";
import { botRun, eventually, quadcade, scratch, scratchFile } from "../support/command.ts";

const runText = botRun(invaders, {}, 6);

test.each([
  [["play", "pong"], 2, 'There is no game "pong". Choose invaders'],
  [["invaders"], 2, "quadcade play invaders"],
  [["--frobnicate"], 2, "unknown option '--frobnicate'"],
  [["sim", "invaders", "--seed", "x"], 2, "Give a whole number from 0 to 4294967295"],
  [["sim", "invaders", "--level", "9"], 2, "Choose from 1 to 5"],
  [["sim", "invaders", "--seed", "1", "--daily"], 2, "cannot be used with"],
  [["sim", "invaders", "--games", "2", "--record", "a"], 2, "--record takes a single game"],
  [["sim", "invaders", "--exec", "a", "--exec", "b"], 2, "--exec is given twice"],
  [["sim", "invaders", "--seed=1", "--seed", "2"], 2, "--seed is given twice"],
  [["--color", "16", "scores", "--color", "256"], 2, "--color is given twice"],
  [["astar", "a.map", "--scen", "a", "--scen", "b"], 2, "--scen is given twice"],
  [["sim", "invaders", "--players", "2"], 2, "is for one player, not 2"],
  [["--color", "plaid"], 2, "truecolor, 256, 16, none"],
  [[], 2, "run: quadcade web"],
  [["play", "invaders"], 2, "needs an interactive terminal"],
  [["export", "a.run.json", "--to", "a.mp4"], 2, ".gif, .png or .cast"],
  [["verify", "nowhere.run.json"], 1, "nowhere.run.json: there is no such file"],
  [["verify", "."], 1, "it is a folder"],
])("quadcade %j exits with %i and says why in a line", (args, code, message) => {
  const { status, stdout, stderr } = quadcade(args);
  expect(stderr).toContain(message);
  expect([status, stdout, stderr.trimEnd().split("\n").length]).toEqual([code, "", 1]);
});

test("--help and --version succeed", () => {
  expect(quadcade(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("classic, endless") });
  expect(quadcade(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

describe("sim and verify", () => {
  test("print a line a game, on seeds in a row, and stop at the time limit", () => {
    const lines = quadcade(["sim", "invaders", "--seed", "7", "--games", "3", "--max-seconds", "10", "--json"]).json();
    expect(Object.keys(lines[0])).toEqual(["game", "mode", "seed", "result", "score", "ticks", "hash", "marks"]);
    expect(lines.map(({ seed, result, ticks }) => [seed, result, ticks])).toEqual(
      [7, 8, 9].map((seed) => [seed, "unfinished", 600]),
    );
  });

  test("a recorded game verifies to the same line, and enters no score table", () => {
    const [home, file] = [scratch(), join(scratch(), "new", "game.run.json")];
    const played = quadcade(["sim", "invaders", "--bot", "random", "--record", file, "--json"], { home });
    expect(played.json()).toMatchObject([{ result: "lost" }]);
    expect(quadcade(["verify", file, "--json"])).toMatchObject({ status: 0, stdout: played.stdout });
    expect(quadcade(["scores", "--json"], { home })).toMatchObject({ status: 0, stdout: "" });
  });

  test("one bad file among several fails, is named, and is left untouched", () => {
    const forged = runText.replace(/"score":\d+/, '"score":99999');
    const [bad, good] = [scratchFile("bad.run.json", forged), scratchFile("good.run.json", runText)];
    const { status, stderr, json } = quadcade(["verify", bad, good, "--json"]);
    expect([status, json().length, readFileSync(bad, "utf8")]).toEqual([1, 1, forged]);
    expect(stderr).toContain(`${bad}: summary.score says 99999`);
  });

  test("a link from share verifies like its file", () => {
    const file = scratchFile("a.run.json", runText);
    const link = quadcade(["share", file, "--site", "https://example.org/play/"]).stdout.trim();
    expect(link).toMatch(/^https:\/\/example.org\/play\/#run=[\w-]+$/);
    expect(quadcade(["verify", link, "--json"]).json()).toEqual(quadcade(["verify", file, "--json"]).json());
  });
});

describe("export", () => {
  function exported(name, ...flags) {
    const path = join(scratch(), name);
    expect(quadcade(["export", scratchFile("a.run.json", runText), "--to", path, ...flags])).toMatchObject({
      status: 0,
      stderr: "",
    });
    return readFileSync(path);
  }

  test("a GIF has twenty frames a second of the stretch asked for", async () => {
    const gif = exported("a.gif", "--from", "2", "--until", "3");
    expect(await loadImage(gif)).toMatchObject({ width: 640, height: 374 });
    expect(gif.toString("hex").match(/21f904..0500..002c/g)).toHaveLength(21);
  });

  test("a PNG shows the moment asked for", async () => {
    const [early, late] = [exported("a.png", "--until", "3"), exported("b.PNG")];
    expect(await loadImage(early)).toMatchObject({ width: 960, height: 561 });
    expect(early.equals(late)).toBe(false);
    expect(early.equals(exported("c.png", "--from", "0:03"))).toBe(true);
  });
});

describe("a bot over --exec", () => {
  function sim(source, ...flags) {
    const bot = scratchFile(
      "bot.cjs",
      `const lines = require("node:readline").createInterface({ input: process.stdin }); ${source}`,
    );
    return quadcade(["sim", "invaders", "--seed", "1", "--json", "--exec", `"${process.execPath}" "${bot}"`, ...flags]);
  }

  test("is asked every so many ticks, is obeyed, and sees its input close", () => {
    const source = `const ticks = [];
      lines.on("line", (line) => { const { tick, view } = JSON.parse(line); ticks.push(tick); console.log(view.canFire ? '[{"type":"fire"}]' : "[]"); });
      lines.on("close", () => console.error(ticks.slice(0, 3).join()));`;
    expect(sim(source, "--max-seconds", "1").stderr).toBe("0,6,12\n");
    const { status, stderr, json } = sim(source, "--every", "30");
    expect([status, stderr, json()[0].result, json()[0].score > 0]).toEqual([0, "0,30,60\n", "lost", true]);
  });

  test.each([
    ["crashed: it exited with code 3", 'lines.on("line", () => process.exit(3))', []],
    ["hung", "setInterval(() => {}, 1000)", ["--start-timeout", "1"]],
    ["hung: no answer came within 1 s", 'lines.once("line", () => console.log("[]"))', ["--timeout", "1"]],
    ["flooded", 'lines.on("line", () => console.log("[]\\n".repeat(1000)))', []],
    ["flooded", 'lines.on("line", () => process.stdout.write("x".repeat(3e6)))', []],
    ['answered nonsense, "hello"', 'lines.on("line", () => console.log("hello"))', []],
    ["the answer[0].type should be", `lines.on("line", () => console.log('[{"type":"win"}]'))`, []],
  ])("ends its game with: %s", (message, source, flags) => {
    const { status, stderr, json } = sim(source, ...flags);
    expect(stderr).toContain(message);
    expect([status, json()[0].result]).toEqual([1, "unfinished"]);
  });

  test("has longer for its first answer", () => {
    const source = 'setTimeout(() => lines.on("line", () => console.log("[]")).emit("line"), 1300)';
    expect(sim(source, "--timeout", "1", "--max-seconds", "1", "--every", "60")).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test("that never starts leaves an earlier recording alone", () => {
    const file = scratchFile("good.run.json", "earlier");
    expect(sim("process.exit(3)", "--record", file).status).toBe(1);
    expect(readFileSync(file, "utf8")).toBe("earlier");
  });

  test("leaves no process behind, nor any that it started", async () => {
    const source = `const child = require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { stdio: "ignore" });
      console.error(process.pid, child.pid); lines.on("line", () => console.log("[]"));`;
    const pids = sim(source, "--max-seconds", "1").stderr.match(/\d+/g);
    const running = (pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);
    expect(pids).toHaveLength(2);
    await eventually(() => !pids.some(running));
  });
});

describe("web", () => {
  let server;
  beforeAll(async () => {
    server = await serveArcade();
  });
  afterAll(() => server.stop());

  function request(text) {
    return new Promise((resolve) => {
      const socket = connect(new URL(server.url).port, "127.0.0.1", () => socket.end(text));
      socket.on("data", (data) => resolve(String(data).split(" ")[1]));
      socket.on("error", () => resolve("reset"));
      socket.on("close", () => resolve("closed"));
    });
  }
  const get = (path) => request(`GET ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`);

  test("serves the arcade on 127.0.0.1, and nothing outside it", async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect([await get("/"), await get("/icon.svg?v=2")]).toEqual(["200", "200"]);
    for (const path of [
      "/../cli.cjs",
      "/%2e%2e/index.js",
      "/..\\index.js",
      "/assets",
      "/assets/../../index.js",
      "/%00",
      "/%zz",
      "//",
    ]) {
      expect([path, await get(path)]).toEqual([path, "404"]);
    }
  });

  test("goes on serving after malformed requests", async () => {
    for (const text of ["\x00\x01nonsense\r\n\r\n", "GET\r\n\r\n", `GET /${"a".repeat(100_000)} HTTP/1.1\r\n\r\n`])
      await request(text);
    expect(await get("/")).toBe("200");
  });

  test("says so when its port is in use", () => {
    const { port } = new URL(server.url);
    expect(quadcade(["web", "--port", port, "--no-open"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    });
  });
});
