import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { invaders } from "../../src/games/invaders/game.ts";
import { packLink } from "../../src/runs/link.ts";
import { botRun, CLI, eventually, quadcade, scratch, scratchFile } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

const runText = botRun(invaders, {}, 30);
const mapText = "P 0 0 1 30 5\nP 10 10 2 30 5\nP 5 5 0 10 2\n";
const linkTo = (content) => `http://127.0.0.1:4747/${packLink(content)}`;
const runLink = linkTo({ kind: "run", text: runText });
const levelLink = linkTo({ kind: "level", game: "conquest", text: mapText });

/** A shell's command line, in which `q` is the built command. */
const script = (line) => ["bash", "--norc", "-c", `q() { "${process.execPath}" "${CLI}" --mute "$@"; }; ${line}`];

function shell(line, { input, cwd = scratch() } = {}) {
  const [bash, ...args] = script(line);
  return spawnSync(bash, args, { input, cwd, encoding: "utf8", env: { PATH: process.env.PATH, QUADCADE_HOME: cwd } });
}

describe("a run or a level is read", () => {
  test("from a link in a file, wrapped or not, and from standard input", () => {
    const wrapped = `See this:\r\n> ${runLink.match(/.{1,72}/g).join("\r\n> ")}\r\n\r\nAda`;
    const files = [runText, `${runLink}\n`, wrapped].map((text) => scratchFile("link.txt", text));
    const { stdout, stderr } = shell(`q verify --json ${files.join(" ")} -`, { input: runLink });
    const lines = stdout.trim().split("\n");
    expect([stderr, lines.length, new Set(lines).size]).toEqual(["", 4, 1]);
    expect(shell("q share - | q verify --json -", { input: runText }).stdout.trim()).toBe(lines[0]);
  });

  test("by --level and share too", () => {
    const sim = (level, input) => shell(`q sim conquest --seed 1 --max-seconds 2 --json --level ${level}`, { input });
    expect(sim("-", mapText).stdout).toContain('"mode":"custom"');
    expect(sim(scratchFile("link.txt", levelLink))).toMatchObject({ status: 0, stdout: sim(levelLink).stdout });
    expect(quadcade(["share", levelLink]).stdout).toBe(`${levelLink}\n`);
    expect(quadcade(["verify", levelLink]).stderr).toContain("the link: it is not a run, but a link to a level");
  });

  test.each([
    ["resume -", runLink, "Paused"],
    ["replay -", runText, "Take over"],
    ["edit -", levelLink, "Shared level"],
  ])("from a pipe by %s, which then hears the keyboard", async (words, text, sign) => {
    const player = new TerminalPlayer([], { command: script(`cat ${scratchFile("a", text)} | q ${words}`) });
    try {
      await player.see(sign);
      await player.press("ctrl+c");
      expect(await player.exited()).toBe(0);
    } finally {
      player.close();
    }
  });

  test.each([["verify"], ["share"], ["sim", "conquest", "--level"]])("but a picture is not: %s", (...words) => {
    expect(quadcade([...words, "src/web/public/icon-192.png"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("icon-192.png: it is not a run"),
    });
  });
});

describe("output", () => {
  const sim = "q sim invaders --seed 1 --max-seconds 5 --json";

  test.skipIf(!existsSync("/dev/full")).each([sim, "q --help", "q --version", "q web --port 0 --no-open"])(
    "that cannot be written fails: %s",
    (line) => {
      expect(shell(`${line} >/dev/full`)).toMatchObject({
        status: 1,
        stderr: "quadcade: standard output: the disk is full.\n",
      });
    },
  );

  test("that is cut short fails, and a recording that is cut short leaves the old one", () => {
    const cwd = dirname(scratchFile("old", "old"));
    for (const line of ["q --help >help", `${sim} --record old`]) {
      expect(shell(`ulimit -f 1; ${line}`, { cwd })).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("larger"),
      });
    }
    expect([readFileSync(join(cwd, "old"), "utf8"), readdirSync(cwd)]).toEqual(["old", ["help", "old"]]);
  });

  test("to a pipe that closes ends quietly", () => {
    expect(shell(`set -o pipefail; ${sim} --games 100000 | head -1`)).toMatchObject({ status: 0, stderr: "" });
  });

  test("is recorded into standard output and a FIFO, which stay what they are", () => {
    const cwd = scratch();
    shell(
      `echo before >log; ${sim} --record /dev/stdout >>log; mkfifo fifo; cat fifo >run & ${sim} --record fifo >line; wait`,
      { cwd },
    );
    const text = (name) => readFileSync(join(cwd, name), "utf8");
    expect(text("log")).toBe(`before\n${text("run")}${text("line")}`);
    expect([JSON.parse(text("run")).ticks, lstatSync(join(cwd, "fifo")).isFIFO()]).toEqual([300, true]);
  });

  test.each(["a.gif", "a.cast"])(
    "of export is written as it is made, and Ctrl-C leaves the old %s alone",
    async (name) => {
      const file = scratchFile(name, "old");
      const run = scratchFile("a.run.json", botRun(invaders, {}, 200));
      const child = spawn(process.execPath, [CLI, "export", run, "--to", file]);
      const begun = (each) => each.includes(".tmp-") && statSync(join(dirname(file), each)).size > 0;
      await eventually(() => readdirSync(dirname(file)).some(begun));
      child.kill("SIGINT");
      expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
      expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual(["old", [name]]);
    },
  );
});

test("a scenario runs on past a blocked end, and says where it was", () => {
  const map = scratchFile("a.map", "type octile\nheight 1\nwidth 4\nmap\n..@.\n");
  const input = "version 1\n0 a 4 1 2 0 0 0 2\n0 a 4 1 0 0 1 0 1\n0 a 4 1 0 0 3 0 0\n";
  expect(shell(`q astar ${map} --scen -`, { input })).toMatchObject({
    status: 1,
    stdout: "line 2: the start (2, 0) is on a blocked tile\n2 of 3 lengths agree with the scenario's.\n",
  });
});
