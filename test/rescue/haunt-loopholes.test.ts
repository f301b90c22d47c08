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

test("a pumpkin's blast is listed among the monsters, as all that can hurt is", () => {
  const match = haunt(room("#@P"), { still: true });
  match.state.monsters[0].health = 0;
  match.step();
  expect(match.view.monsters).toMatchObject([{ kind: "blast", action: "windup", hazard: true, reach: 2.2 }]);
});
