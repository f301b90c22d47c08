import { expect, test } from "vitest";
import { Presentation } from "../../src/arcade/presentation.ts";
import { GlyphPainter } from "../../src/cells/scene-painter.ts";
import { heroFigures } from "../../src/games/rescue/art/figures/hero.ts";
import { bestiary } from "../../src/games/rescue/art/haunt/bestiary.ts";
import { bossKinds } from "../../src/games/rescue/levels/haunt/monsters.ts";
import { ui } from "../../src/games/rescue/ui.ts";
import { colour, palette } from "../../src/stage/palette.ts";
import { scene, until } from "./scene.ts";

function painted(match, colours) {
  const painter = new GlyphPainter(80, 22, { colours, ascii: false });
  const camera = painter.paint(new Presentation({ ui, match, bindings: () => [] }).playfield(false), palette);
  return { grid: painter.grid, camera };
}

test("in a terminal nothing covers the hero's face, though monsters wind up all round", () => {
  const match = scene("####### #.....# #..S..# #.S@S.# #..S..# #######");
  until(match, ({ monsters }) => monsters.every(({ action }) => action === "windup"));
  expect(painted(match, "none").grid.glyphs.join("")).toContain("(@@)");
  const { inks, papers } = painted(match, "truecolor").grid;
  // The hero's eyes are all that is navy.
  expect([...inks, ...papers].filter((rgb) => rgb === palette[colour.navy])).toHaveLength(2);
});

test.each(bossKinds)("the %s is two to four times the hero's size", (kind) => {
  for (const tile of [4, 6, 16]) {
    const [boss, hero] = [bestiary[kind].figures.down.frame(tile), heroFigures.down.frame(tile)];
    const times = Math.sqrt((boss.width * boss.height) / (hero.width * hero.height));
    expect(times).toSatisfy((size) => size >= 2 && size <= 4);
  }
});

test("a boss has a bar, with its name", () => {
  const match = scene("################## #@..............V# ##################");
  expect(painted(match, "none").grid.glyphs.join("")).toContain("THE VAMPIRE ░");
});
