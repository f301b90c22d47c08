import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { createMatch, openRun } from "../../src/index.ts";
import { CLI, quadcade } from "../support/command.ts";

// Written from the manual's tables, and not with the command's own framing.

function request(tag, numbers) {
  const body = Buffer.from(numbers.buffer);
  return Buffer.concat([Buffer.from(tag), Buffer.from(Uint32Array.of(body.length).buffer), body]);
}

function converse(args, requests) {
  const { stdout, status } = spawnSync(process.execPath, [CLI, "env", ...args], { input: Buffer.concat(requests) });
  const answers = [];
  for (let rest = stdout; rest.length > 0; rest = rest.subarray(8 + rest.readUInt32LE(4))) {
    answers.push({ tag: rest.toString("latin1", 0, 4), body: rest.subarray(8, 8 + rest.readUInt32LE(4)) });
  }
  return { status, answers };
}

test("a batch is seeded, stepped, cut short, saved and begun again, and a wrong request changes nothing", () => {
  const step = request("step", Int32Array.of(5, 0));
  const { status, answers } = converse(
    ["invaders", "--count", "2", "--every", "120", "--max-seconds", "3", "--seed", "20"],
    [
      step,
      request("seed", BigInt64Array.of(7n, -1n)),
      step,
      request("step", Int32Array.of(0, 6)),
      request("step", Int32Array.of(0)),
      request("seed", BigInt64Array.of(1n, 1n << 32n)),
      request("save", Uint32Array.of(2)),
      request("jump", Uint8Array.of()),
      step,
      request("save", Uint32Array.of(0)),
      step,
    ],
  );
  const bodies = (wanted) => answers.filter(({ tag }) => tag === wanted).map(({ body }) => body);
  expect(status).toBe(0);
  expect(bodies("fail").map(String)).toEqual([
    "No episode has begun. Reset first.",
    "An action is from 0 to 5, not 6.",
    "That takes 8 bytes, not 4.",
    "A seed is from 0 to 4294967295, not 4294967296.",
    "There is no environment 2: they count from 0 to 1.",
    'There is no request "jump". Send seed, step, view, give, draw or save.',
  ]);

  const spec = JSON.parse(answers[0].body);
  expect(spec).toMatchObject({ protocol: 1, game: "invaders", mode: "classic", count: 2, every: 120, actionCount: 6 });
  const statusAt = 48 + 8 * spec.observationSize;
  const reports = [...bodies("seed"), ...bodies("step")].map((body) => ({
    length: body.length,
    reward: body.readDoubleLE(0),
    seeds: [body.readUInt32LE(32), body.readUInt32LE(36)],
    tick: body.readUInt32LE(40),
    x: body.readFloatLE(48),
    status: body[statusAt],
    mask: body.subarray(statusAt + 2, statusAt + 8).join(""),
  }));
  const match = createMatch({ game: "invaders", seed: 7 });
  match.step([{ type: "steer", direction: 1 }]);
  while (match.tick < 180) match.step(match.tick === 120 ? [{ type: "fire" }] : []);
  expect(reports).toMatchObject([
    { length: statusAt + 14, reward: 0, seeds: [7, 21], tick: 0, x: 0, status: 0, mask: "111000" },
    { tick: 120, status: 0, mask: "111111" },
    { tick: 180, status: 3, reward: match.view.score, x: expect.closeTo(match.view.ship.x / 160 - 1) },
    { tick: 0, status: 0, reward: 0, seeds: expect.not.arrayContaining([7]) },
  ]);
  expect(openRun(String(bodies("save")[0])).hash()).toBe(match.hash());
});

test("the lab is no environment", () => {
  expect(quadcade(["env", "rescue", "--mode", "lab"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: "quadcade: The A* lab has no score, so it is not an environment.\n",
  });
});
