import { expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { wait } from "../support/play.ts";
import { haunt, room } from "./haunt-scene.ts";
import { act, types } from "./scene.ts";

function withBed(middle, options) {
  const match = haunt(room(middle), options);
  match.state.bed = true;
  return match;
}

test("hiding does not cut a swing short", () => {
  const match = withBed("#@Y", { still: true });
  const events = range(10).flatMap(() => [
    ...act(match, { type: "strike" }, 0.05),
    ...act(match, { type: "hide" }, 0.05),
  ]);
  expect(types(events).filter((type) => type === "swing").length).toBeLessThanOrEqual(4);
});

test("monsters that have seen the hero leave the bed are not fooled by it again", () => {
  const match = withBed("#@....S");
  act(match, { type: "hide" }, 0.1);
  act(match, { type: "hide" }, 0.1);
  expect(types(act(match, { type: "hide" }, 6))).toContain("hurt");
});

test.each([
  ["in an empty room", "#@"],
  ["under the bed", "#@..........S"],
])("wounds cannot be waited out %s", (_where, middle) => {
  const match = withBed(middle, { puppies: ["spaniel"] });
  match.state.heroes[0].health = 2;
  act(match, { type: "hide" });
  wait(match, 130);
  expect(match.view.hero.health).toBe(3);
});

test.each([
  ["a walk", [], 1],
  ["a roll", [{ type: "roll" }], 0],
])("the Grandfather Clock's toll, met at a sword's length with %s", (_answer, commands, wounds) => {
  const match = haunt(room("#...F.@"));
  const [hero] = match.state.heroes;
  while (!match.view.threats.some(({ radius }) => radius > 5)) {
    Object.assign(hero, { x: match.state.monsters[0].x + 2.3, y: match.state.monsters[0].y, safe: 2 });
    match.step();
  }
  const events = act(match, { type: "steer", x: 1, y: 0 }, 0.3);
  events.push(...commands.flatMap((command) => act(match, command)), ...wait(match, 0.4));
  expect(types(events).filter((type) => type === "hurt")).toHaveLength(wounds);
});

test("a pumpkin's blast is listed among the monsters, as all that can hurt is", () => {
  const match = haunt(room("#@P"), { still: true });
  match.state.monsters[0].health = 0;
  match.step();
  expect(match.view.monsters).toMatchObject([{ kind: "blast", action: "windup", hazard: true, reach: 2.2 }]);
});
