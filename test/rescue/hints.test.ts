import { expect, test } from "vitest";
import { Match } from "../../src/core/match.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { hintOf } from "../../src/games/rescue/presenter/hints.ts";
import { scene } from "./scene.ts";

const viewOf = (mode, level?) => new Match(rescue.rules, rescue.setup({ mode, level }, 1), 1).view;

test.each([1, 2, 3, 4, 5, 6])("room %i starts with its own tip", (level) => {
  const view = viewOf("story", level);
  expect(hintOf(view)).toBe(view.hint);
});

test("the lab names the maze only where a door leads to it", () => {
  expect(hintOf(viewOf("lab"))).toContain("east");
  expect(hintOf(viewOf("lab", 1))).not.toContain("east");
});

test("no hint names a bed that is taken or left behind, or a monster that is slain", () => {
  const [kitchen, nursery, armoury] = [2, 4, 5].map((level) => viewOf("story", level));
  const carrying = (view, bed) => ({ ...view, items: [], inventory: { ...view.inventory, bed } });
  expect(hintOf(carrying(nursery, true))).not.toContain("Fetch");
  expect(hintOf(carrying(armoury, false))).not.toContain("bed");
  expect(hintOf({ ...kitchen, monsters: kitchen.monsters.filter(({ kind }) => kind !== "cat") })).toContain("skeleton");
});

test("somebody else's tip is shown as written", () => {
  expect(hintOf(scene("##### #@.S# #####").view)).toBe("Tip 1");
});
