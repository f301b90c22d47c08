import { describe, expect, test } from "vitest";
import { Episode } from "../../src/cli/env/episode.ts";
import { framed, messagesIn } from "../../src/cli/env/framing.ts";
import { Spaces } from "../../src/cli/env/spaces.ts";
import { botPlayer } from "../../src/core/bots.ts";
import { pick, SeededDice } from "../../src/core/dice.ts";
import { refuseUnfair } from "../../src/core/fair-play.ts";
import { range } from "../../src/core/lists.ts";
import { offerIn } from "../../src/core/offer.ts";
import { checkCommand } from "../../src/core/seats.ts";
import { entries, findEntry } from "../../src/games/catalogue.ts";
import { encoders } from "../../src/games/encodings.ts";
import { startRecording } from "../../src/runs/match-request.ts";

function open(name, request) {
  const { game } = findEntry(name);
  const spaces = new Spaces(encoders[name](request.mode));
  const episode = new Episode(game, startRecording(game, { seed: 1, ...request }), Infinity);
  const allowed = () => {
    const mask = new Uint8Array(spaces.actionCount);
    spaces.mask(episode.match, mask, 0);
    return range(mask.length).filter((action) => mask[action]);
  };
  const observe = () => {
    // With a number to spare on each side, to catch a part that writes beyond its own.
    const numbers = new Float32Array(spaces.observationSize + 2);
    spaces.observe(episode.match.view, numbers, 1);
    expect([numbers[0], numbers.at(-1)]).toEqual([0, 0]);
    return numbers.subarray(1, -1);
  };
  /** The named columns of each row of a part that is in use. */
  const rows = (part) => {
    const { start, axes } = spaces.layout.observation.find(({ name }) => name === part);
    const [numbers, { labels, size }] = [observe(), axes.at(-1)];
    return range(axes.length > 1 ? axes[0].size : 1)
      .map((row) => Object.fromEntries(labels.map((label, column) => [label, numbers[start + row * size + column]])))
      .filter(({ present }) => present !== 0);
  };
  return { game, spaces, episode, match: episode.match, allowed, observe, rows };
}

const modes = entries.flatMap(({ game }) =>
  game.modes.filter(({ name }) => name !== "lab").map(({ name }) => [game.rules.game, name]),
);

test.each(modes)("%s %s: numbers stay in range, and an allowed action is fair and is obeyed", (name, mode) => {
  const { game, spaces, episode, match, allowed, observe } = open(name, { mode });
  const dice = new SeededDice(1);
  for (let step = 0; step < 25 && episode.status === "playing"; step++) {
    expect(observe().every((number) => Math.abs(number) <= 1)).toBe(true);
    const commands = spaces.commandsOf(pick(dice, allowed()), match.view);
    for (const command of commands) expect(refuseUnfair(checkCommand(game.rules, command, "command"))).toBeNull();
    const logged = match.logLength;
    episode.play([...commands], game.rules.ticksPerSecond / 2);
    expect(match.logLength - logged).toBe(commands.length);
  }
});

test.each([
  ["invaders", "onslaught"],
  ["raid", "expedition"],
  ["conquest", "war"],
  ["rescue", "haunt"],
])("in %s %s, an offer is in the observation, and its options are the only actions", (name, mode) => {
  const { game, spaces, episode, match, allowed, rows } = open(name, { mode, level: 2, difficulty: "easy" });
  const auto = botPlayer(game, "auto", 1);
  while (!match.result && !(match.tick % 4 === 0 && offerIn(match.view))) match.step(auto(match));
  const ids = offerIn(match.view).options.map(({ id }) => id);
  const offered = Object.entries(rows("offer")[0]).flatMap(([label, value]) => (value ? label.slice(7) : []));
  const answers = allowed().flatMap((action) => spaces.commandsOf(action, match.view));
  expect(offered.toSorted()).toEqual(ids.toSorted());
  expect(answers.map(({ option }) => option).toSorted()).toEqual(ids.toSorted());
  episode.play([answers[0]], 1);
  expect(match.log.at(-1)[1]).toEqual(answers[0]);
});

test("a table has a row for each thing in the view, under its columns' names", () => {
  const { match, rows } = open("conquest", { mode: "spring" });
  expect(rows("cities")).toMatchObject(
    match.view.cities.map(({ x, owner, population }) => ({
      x: expect.closeTo(x / 1000),
      [`owner.${owner}`]: 1,
      population: expect.closeTo(population / (population + 50)),
    })),
  );
});

test("firing is masked while the gun cannot fire, and the ship still steers if it is tried", () => {
  const { spaces, episode, match, allowed } = open("invaders", { mode: "classic" });
  expect(allowed()).toEqual([0, 1, 2]);
  episode.play(spaces.commandsOf(5, match.view), 100);
  expect(match.view).toMatchObject({ ship: { direction: 1 }, shots: [] });
  expect(allowed()).toEqual([0, 1, 2, 3, 4, 5]);
});

test("auto plays the other seat", () => {
  const { episode, match } = open("invaders", { mode: "onslaught", players: 2 });
  episode.play([], 600);
  expect(new Set(match.log.map(([, { seat }]) => seat))).toEqual(new Set([1]));
});

test("one unfair command keeps a whole list from being given", () => {
  const { episode, match } = open("rescue", { mode: "story" });
  expect(() => episode.give([{ type: "strike" }, { type: "skip" }])).toThrow("Skipping is not allowed here.");
  episode.give([{ type: "steer", x: 1, y: 0 }]);
  episode.play([], 2);
  expect(match.log).toEqual([[0, { type: "steer", x: 1, y: 0 }]]);
});

describe("messages", () => {
  const stream = Buffer.concat([framed("step", Buffer.from("abc")), framed("view"), framed("save", Buffer.from("d"))]);
  const read = async (chunks) => {
    const messages = [];
    for await (const { tag, body } of messagesIn(chunks)) messages.push(`${tag} ${body}`);
    return messages;
  };

  test("are the same wherever the stream is cut", async () => {
    for (const cut of range(stream.length)) {
      expect(await read([stream.subarray(0, cut), stream.subarray(cut)])).toEqual(["step abc", "view ", "save d"]);
    }
  });

  test("that are cut short, or are text, end the stream with a reason", async () => {
    await expect(read([stream.subarray(0, -1)])).rejects.toThrow("in the middle of a request");
    await expect(read([Buffer.from('{"type":"fire"}\n')])).rejects.toThrow("binary messages, not text");
  });
});
