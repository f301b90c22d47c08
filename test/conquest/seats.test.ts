import { expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { DuelPresenter } from "../../src/games/conquest/presenter/duel.ts";
import { createMatch, openRun } from "../../src/index.ts";
import { playOut, wait } from "../support/play.ts";
import { battle, blue, enlist, grey, red, send } from "./scenario.ts";

const contest = (cities, changes) => new Match(conquest.rules, { ...battle(cities, changes).setup, players: 2 }, 1);
const asRed = (command) => ({ ...command, seat: 1 });
const standings = (match) => [0, 1].map((seat) => [match.resultFor(seat), match.standingFor(seat).score]);

test("each seat sees itself as the player, and sides stay the same", () => {
  const match = contest([blue(100, 250, 10), red(900, 250, 20), grey(500, 100, 5)]);
  match.step([asRed(send(1, 2))]);
  const seen = (seat) => {
    const { side, cities, troops, strength } = match.viewFor(seat);
    return [side, strength.player, ...[...cities, ...troops].map((each) => `${each.owner} ${each.side}`)];
  };
  expect(seen(0)).toEqual([0, 10, "player 0", "enemy 1", "neutral null", "enemy 1"]);
  expect(seen(1)).toEqual([1, 20, "enemy 0", "player 1", "neutral null", "player 1"]);
});

test("a seat orders only what is its own, and nobody cheats or changes the difficulty", () => {
  const match = contest([blue(100, 250, 10), red(900, 250, 20)]);
  enlist(match, "player", 300, 250);
  const wrong = [send(1, 0), asRed(send(0, 1)), asRed({ type: "move", troops: [0], to: 1 })];
  const shortcuts = [
    { type: "cheat", cheat: "win" },
    { type: "difficulty", difficulty: "easy" },
  ];
  expect(match.step([...wrong, ...shortcuts, ...shortcuts.map(asRed)])).toHaveLength(7);
  expect(match.log).toEqual([]);
});

test("the computer leaves a seated side alone", () => {
  const match = new Match(conquest.rules, conquest.setup({ mode: "random", difficulty: "hard", players: 2 }, 1), 1);
  expect(wait(match, 8).filter(({ type }) => type === "march")).toEqual([]);
});

test.each([0, 1])("seat %i wins with its rival's last city, and the rival keeps 2 for each city taken", (seat) => {
  const [ours, theirs] = seat === 0 ? [blue, red] : [red, blue];
  const match = contest([ours(100, 250, 60), theirs(300, 250, 2), grey(400, 250, 0), grey(900, 400, 5)]);
  match.step([{ ...send(1, 2), seat: 1 - seat }]);
  match.step([send(0, 2, 50), send(0, 1)].map((order) => ({ ...order, seat })));
  wait(match, 30);
  expect(standings(match)[seat]).toEqual(["won", match.view.score]);
  expect(standings(match)[1 - seat]).toEqual(["lost", 2]);
  expect(match.view.phase).toBe("victory");
});

test("when the score runs out, both have lost", () => {
  const match = contest([blue(100, 250, 50), red(900, 250, 1)], { score: 2 });
  wait(match, 2);
  expect(standings(match).flat()).toEqual(["lost", 0, "lost", 0]);
});

test("dead heats at a gate go to each side in turn", () => {
  const holders = [0, 1].map((delay) => {
    const match = contest([blue(100, 250, 1), red(900, 250, 1), grey(500, 250, 0)]);
    if (delay) match.step();
    match.step([send(0, 2), asRed(send(1, 2))]);
    wait(match, 9);
    return match.view.cities[2].side;
  });
  expect(holders.toSorted()).toEqual([0, 1]);
});

test("a run of two seats saves and plays back", () => {
  const match = createMatch({ game: "conquest", mode: "random", players: 2, seed: 4 });
  const player = botPlayer(conquest, "auto", 4);
  while (match.tick < 300) match.step(player({ tick: match.tick, seats: 2, viewFor: match.viewFor }));
  expect(JSON.parse(match.save()).commands.some(([, { seat }]) => seat === 1)).toBe(true);
  const again = openRun(match.save());
  expect([again.hash(), again.viewFor(1)]).toEqual([match.hash(), match.viewFor(1)]);
});

test("one seat leaves no trace of seats in the setup or the state, and two play one level", () => {
  const match = new Match(conquest.rules, conquest.setup({ mode: "campaign" }, 1), 1);
  playOut(match, botPlayer(conquest, "auto", 1), 10);
  expect(Object.keys({ ...match.setup, ...match.state }).filter((key) => /players|rivals/.test(key))).toEqual([]);
  expect(() => check(conquest.rules.setupSchema, { ...match.setup, players: 2 })).toThrow("one level");
});

test("the presenter plays red from seat 1, and draws it red", () => {
  const match = contest([blue(100, 250, 10), red(900, 250, 20)]);
  const sent = [];
  const nothing = () => undefined;
  const seat = { view: match.viewFor(1), send: (order) => sent.push(order), cue: nothing, tried: nothing };
  const presenter = new DuelPresenter({ ...seat, device: { letters: true }, keyFor: nothing, flinches: nothing });
  for (const key of "ba") presenter.key({ key, phase: "tap" });
  expect(sent).toEqual([send(1, 0, 50)]);
  const castles = presenter.scene().things.filter(({ look }) => look === "castle");
  expect(castles.map(({ flag }) => flag)).toEqual(["blue", "red"]);
  expect(presenter.menu(nothing)).toEqual([]);
});
