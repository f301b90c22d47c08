import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openRun } from "../../src/index.ts";
import { CLI, eventually, quadcade, scratch, scratchFile } from "../support/command.ts";

/** The command's arguments, for a Planet Wars map. */
const arena = (...flags) => {
  const map = scratchFile("two.txt", "P 0 0 1 10 1\nP 9 0 2 10 1\n");
  return ["arena", "conquest", "--level", map, "--seed", "5", "--timeout", "60", ...flags];
};

/** A bot whose answers are a function of the lines that it is sent, and a function that reads those lines. */
function spy(answer) {
  const log = scratchFile("heard", "");
  const source = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    require("node:fs").appendFileSync(${JSON.stringify(log)}, JSON.stringify([process.pid, JSON.parse(line)]) + "\\n");
    console.log(JSON.stringify((${answer})(JSON.parse(line))));
  });`;
  const heard = () => {
    const entries = readFileSync(log, "utf8").trim().split("\n").map(JSON.parse);
    return { processes: new Set(entries.map(([pid]) => pid)).size, lines: entries.map(([, line]) => line) };
  };
  return { command: `"${process.execPath}" "${scratchFile("bot.cjs", source)}"`, heard };
}

test("the example bot is rated on two jobs, and each game's run verifies and names its seats", () => {
  const folder = join(scratch(), "games");
  const entries = [
    "--entry",
    "idle",
    "--entry",
    "mine=python3 examples/conquer.py",
    "--protocol",
    "2",
    "--every",
    "40",
  ];
  const flags = ["--games", "2", "--seed", "1", "--jobs", "2", "--timeout", "60", "--record", folder, "--json"];
  const { status, stderr, json } = quadcade(["arena", "conquest", ...entries, ...flags]);
  expect([status, json()]).toEqual([
    0,
    [
      { name: "mine", games: 2, won: 2, lost: 0, drawn: 0, rating: 1640, margin: 264, failed: 0 },
      { name: "idle", games: 2, won: 0, lost: 2, drawn: 0, rating: 1360, margin: 264, failed: 0 },
    ],
  ]);
  expect(stderr).toMatch(/\[2\/2\] .*: mine beat idle at/);
  const files = readdirSync(folder);
  expect(files).toEqual(["1-idle-v-mine-seed-1.run.json", "2-mine-v-idle-seed-1.run.json"]);
  const runs = files.map((file) => readFileSync(join(folder, file), "utf8"));
  expect(runs.map((run) => [JSON.parse(run).summary.seatNames, openRun(run).outcome.result])).toEqual([
    [["idle", "mine"], "lost"],
    [["mine", "idle"], "won"],
  ]);
});

test("protocol 2 keeps one process and tells it all, protocol 1 is as in sim, and neither may cheat", () => {
  const unfair = [
    { type: "cheat", cheat: "win" },
    { type: "difficulty", difficulty: "easy" },
  ];
  const empty = { type: "send", from: [7], to: 0, count: 1 };
  const [first, second] = [1, 2].map(() =>
    spy(`({ tick }) => tick === 0 ? ${JSON.stringify([...unfair, empty])} : []`),
  );
  const entries = ["--entry", `one=${first.command}`, `two=${second.command}`, "--protocol", "two=2"];
  const { json } = quadcade(
    arena(...entries, "--games", "2", "--jobs", "1", "--max-seconds", "1", "--every", "10", "--json"),
  );
  expect(json()).toMatchObject([{ drawn: 2 }, { drawn: 2 }]);

  const view = expect.objectContaining({ cheated: false });
  const questions = [0, 1].flatMap((seat) => [0, 10].map((tick) => ({ tick, view, seat })));
  expect(first.heard()).toEqual({ processes: 2, lines: questions });
  const refused = [
    { command: unfair[0], reason: "Cheats are not allowed here" },
    { command: unfair[1], reason: "The difficulty cannot be changed here" },
    { command: empty, reason: expect.any(String) },
  ];
  const game = (seat) => [
    { type: "start", game: "conquest", mode: "custom", seed: 5, seat, players: 2, ticksPerSecond: 20, every: 10 },
    { type: "turn", seat, tick: 0, view, refused: [] },
    { type: "turn", seat, tick: 10, view, refused },
    { type: "end", seat, tick: 20, view, refused: [], result: "drawn", score: expect.any(Number) },
  ];
  expect(second.heard()).toEqual({ processes: 1, lines: [...game(1), ...game(0)] });
});

test("a bot that crashes or talks nonsense loses that game, and is started again for the next", () => {
  const bot = spy(`({ type, seed, seat }) => {
    globalThis.seed = seed ?? globalThis.seed;
    if (type === "turn" && globalThis.seed === 5) return seat === 0 ? process.exit(3) : "junk";
    return [];
  }`);
  const flags = ["--protocol", "2", "--games", "4", "--jobs", "1", "--max-seconds", "1", "--json"];
  const { status, stderr, json } = quadcade(arena("--entry", `frail=${bot.command}`, "idle", ...flags));
  expect([status, bot.heard().processes]).toEqual([0, 3]);
  expect(json()[1]).toMatchObject({ name: "frail", lost: 2, drawn: 2, failed: 2 });
  expect(stderr).toMatch(/idle beat frail .* it exited with code 3.*\n.*idle beat frail .* it answered nonsense/);
});

test("a bot that hangs loses", () => {
  const flags = ["--games", "2", "--jobs", "2", "--start-timeout", "1", "--json"];
  const { stderr, json } = quadcade(arena("--entry", "mute=sleep 60", "idle", ...flags));
  expect(json()[1]).toMatchObject({ name: "mute", lost: 2, failed: 2 });
  expect(stderr).toContain("it hung");
});

test("Ctrl-C prints the table so far, and leaves no bot running", async () => {
  const [played, waiting] = ["played", "waiting"].map((name) => join(scratch(), name));
  // It crashes in its first game. In its second it starts a child, and waits.
  const bot = `mkdir "${played}" 2>/dev/null && exit; sleep 300 & touch "${waiting}"; wait`;
  const child = spawn(process.execPath, [CLI, ...arena("--entry", `slow=${bot}`, "idle", "--jobs", "1")]);
  const said = { stdout: "", stderr: "" };
  for (const name in said) child[name].on("data", (text) => (said[name] += text));
  await eventually(() => existsSync(waiting));
  child.kill("SIGINT");
  // The bot's child holds the same standard error, so this would never come if that were left running.
  expect(await once(child, "close")).toEqual([130, null]);
  expect(said.stdout).toMatch(/^idle +\d+ +\S+ +1 +1 /m);
  expect(said.stderr).toContain("Stopped after 1 of 20 games.");
});

test("sim speaks protocol 2 in any game, and tells a loser why", () => {
  const bot = spy("() => []");
  const flags = ["--protocol", "2", "--games", "2", "--every", "100000", "--seed", "1", "--json"];
  const verdicts = quadcade(["sim", "invaders", "--exec", bot.command, "--timeout", "60", ...flags]).json();
  const { processes, lines } = bot.heard();
  expect([processes, lines.map(({ type }) => type).join()]).toEqual([1, "start,turn,end,start,turn,end"]);
  expect(lines.filter(({ type }) => type === "end")).toMatchObject(
    verdicts.map(({ score, cause, ticks }) => ({ result: "lost", score, cause, tick: ticks })),
  );
});
