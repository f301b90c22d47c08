import { describe, expect, test } from "vitest";
import { Match } from "../../src/core/match.ts";
import { distance } from "../../src/core/maths.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { Trace } from "../../src/games/rescue/lab/trace.ts";
import { wait } from "../support/play.ts";
import { act, scene, types, walk } from "./scene.ts";

const SIGNS = { unseen: ".", frontier: "o", examined: "x", route: "*" };
const bench = () => scene("####### #.....# #.A#.@# #..#..# #######", { mode: "lab" });

function traced(match, trace = new Trace()) {
  trace.follow(match.view, match.view.seeker);
  return trace;
}

function picture(match, trace = new Trace()) {
  traced(match, trace);
  const sign = (tile, x, y) => (tile === "#" ? tile : SIGNS[trace.marking(y * 7 + x)]);
  return match.view.room.tiles.slice(1, -1).map((row, y) => [...row].map((tile, x) => sign(tile, x, y + 1)).join(""));
}

describe("the search on show", () => {
  test("can be stepped a tile at a time, and started again", () => {
    const match = bench();
    const trace = new Trace();
    act(match, { type: "step" }, 1);
    expect(picture(match, trace)).toEqual(["#oo...#", "#ox#..#", "#oo#..#"]);
    act(match, { type: "step" }, 1);
    expect(traced(match, trace)).toMatchObject({ expanded: 2, length: null });
    match.step([{ type: "restart" }]);
    expect(picture(match, trace)).toEqual(["#.....#", "#.o#..#", "#..#..#"]);
  });

  test("goes at the pace asked for, and ends with the shortest route", () => {
    const match = bench();
    act(match, { type: "pace", tiles: 2 }, 2);
    expect(traced(match).expanded).toBe(4);
    wait(match, 10);
    expect(picture(match)).toEqual(["#o***o#", "#o*#o*#", "#oo#oo#"]);
    expect(traced(match).length).toBeCloseTo(3 + Math.SQRT2);
  });

  test("follows the hero, and the walls as they are drawn and erased", () => {
    const match = bench();
    const trace = new Trace();
    act(match, [{ type: "pace", tiles: 9000 }]);
    walk(match, 0, -1, 0.2);
    expect(traced(match, trace).length).toBe(4);
    match.step([{ type: "wall", x: 3, y: 1, solid: true }]);
    expect(traced(match, trace)).toMatchObject({ done: true, length: null, route: [] });
    match.step([{ type: "wall", x: 3, y: 2, solid: false }]);
    expect(traced(match, trace).length).toBeCloseTo(2 + Math.SQRT2);
    match.step([{ type: "place", who: "seeker", x: 4, y: 1 }]);
    expect(traced(match, trace).length).toBe(1);
  });
});

test.each([
  [{ type: "wall", x: 5, y: 2, solid: true }, "Someone is standing there"],
  [{ type: "wall", x: 0, y: 2, solid: false }, "The outer wall holds the roof up"],
  [{ type: "wall", x: 9, y: 2, solid: true }, "That is outside the room"],
  [{ type: "place", who: "hero", x: 3, y: 2 }, "There is a wall there"],
  [{ type: "follow", on: true }, "Only the creature in the maze can follow you"],
  [{ type: "skip" }, "There is no boss in the lab"],
])("%o is refused", (command, reason) => {
  expect(bench().step([command])).toEqual([reason]);
});

test("in the second room a creature finds its way through the maze, while it is told to", () => {
  const match = new Match(rescue.rules, rescue.setup({ mode: "lab" }, 1), 1);
  expect(match.step([{ type: "wall", x: 18, y: 5, solid: true }])).toEqual(["The doorway must stay clear"]);
  walk(match, 1, 0, 0.8);
  const home = match.view.seeker;
  wait(match, 2);
  expect(distance(match.view.seeker, home)).toBe(0);
  act(match, { type: "follow", on: true }, 2);
  match.step([{ type: "follow", on: false }]);
  const halt = match.view.seeker;
  wait(match, 2);
  expect([distance(halt, home) > 2, distance(match.view.seeker, halt)]).toEqual([true, 0]);
  expect(types(act(match, { type: "follow", on: true }, 20))).toEqual(["caught"]);
  wait(match, 400);
  expect(match.result).toBeNull();
});
