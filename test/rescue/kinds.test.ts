import { expect, test } from "vitest";
import { breedsOf } from "../../src/games/rescue/rules/kinds.ts";
import { scene } from "./scene.ts";

const only = (...kinds) => ({ tune: (tuning) => Object.assign(tuning, { breeds: breedsOf(kinds), furniture: {} }) });

test("a setup need list only the kinds that it uses", () => {
  expect(scene("##### #@.C# #####", only("cat")).view.monsters).toMatchObject([{ kind: "cat", health: 4 }]);
});

test.each([
  ["#@.S#", "skeleton"],
  ["#@oV#", "barrel"],
  ["#@.V#", "imp"],
])("a room %s that needs a %s which is not listed is refused by name", (row, kind) => {
  expect(() => scene(`##### ${row} #####`, only("vampire"))).toThrow(`needs the kind "${kind}"`);
});
