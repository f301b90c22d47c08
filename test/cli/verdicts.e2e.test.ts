import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { quadcade, scratch, scratchFile } from "../support/command.ts";

/** `--exec` for a bot whose answers are a function of the questions. */
function exec(answer) {
  const source = `require("node:readline").createInterface({ input: process.stdin })
    .on("line", (line) => console.log(JSON.stringify((${answer})(JSON.parse(line)))));`;
  return ["--exec", `"${process.execPath}" "${scratchFile("bot.cjs", source)}"`];
}

test("sim and verify show a cheat and a lowered difficulty, in text and JSON", () => {
  const file = join(scratch(), "a.run.json");
  const bot = exec('() => [{ type: "difficulty", difficulty: "easy" }, { type: "cheat", cheat: "win" }]');
  const { stdout } = quadcade(["sim", "conquest", "--level", "1", "--difficulty", "hard", ...bot, "--record", file]);
  expect(stdout).toMatch(/: won at .*\. Marks: cheated, lowered from hard to easy\.\n$/);
  expect(quadcade(["verify", file]).stdout).toContain("cheated, lowered from hard to easy");
  expect(quadcade(["verify", file, "--json"]).json()).toMatchObject([
    { result: "won", marks: ["bot", "seeded", "cheated", "lowered"], difficulty: "hard", easiest: "easy" },
  ]);
});

test.each([
  ["invaders", /^The (last ship was destroyed|aliens landed)\.$/],
  ["raid", /^(Time ran out|Every fighter on the field fell)\.$/],
  ["conquest", /^The (last city fell|score ran down to zero)\.$/],
  ["rescue", /^(Time ran out|The hero ran out of health)\.$/],
])("a lost game of %s says why", (game, cause) => {
  expect(quadcade(["sim", game, "--seed", "1", "--bot", "random", "--json"]).json()).toMatchObject([
    { result: "lost", cause: expect.stringMatching(cause) },
  ]);
});

describe("with two seats", () => {
  const duel = ["sim", "conquest", "--mode", "random", "--players", "2", "--seed", "1", "--json"];

  test("built-in bots play both, and the run verifies with its winner", () => {
    const file = join(scratch(), "a.run.json");
    const played = quadcade([...duel, "--record", file]);
    const [{ winners, result }] = played.json();
    expect(winners).toEqual([result === "won" ? 0 : 1]);
    expect(quadcade(["verify", file, "--json"]).stdout).toBe(played.stdout);
  });

  test("each has its own process and view, and its orders are its own", () => {
    const file = join(scratch(), "a.run.json");
    const bot = exec(`({ tick, seat, view }) => {
      const home = view.cities.find(({ owner }) => owner === "player").id;
      if (tick === 0) console.error(JSON.stringify([seat, home, process.pid]));
      return seat === 1 ? [{ type: "send", from: [home], to: view.cities.find(({ id }) => id !== home).id, percent: 50 }] : [];
    }`);
    const { stderr, json } = quadcade([...duel, ...bot, "--max-seconds", "5", "--record", file]);
    const [first, second] = stderr.trim().split("\n").map(JSON.parse);
    expect(first.map((value, index) => value === second[index])).toEqual([false, false, false]);
    expect(json()).toMatchObject([{ result: "unfinished", winners: [] }]);
    expect(new Set(JSON.parse(readFileSync(file, "utf8")).commands.map(([, { seat }]) => seat))).toEqual(new Set([1]));
  });

  test("a bot cannot order for another", () => {
    const bot = exec('({ seat }) => seat ? [] : [{ type: "send", from: [1], to: 0, percent: 50, seat: 1 }]');
    expect(quadcade([...duel, ...bot])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/in seat 0, it answered nonsense.*\.seat/),
    });
  });
});
