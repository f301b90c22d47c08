import { colour, darker, lighter } from "../../../stage/palette.ts";
import type { Legend } from "../../../stage/sprite.ts";

/** The letters of every drawing in this game. */
// biome-ignore format: one ramp to a line, dark to light
export const legend: Legend = {
  k: colour.ink, n: colour.night, d: colour.dusk, s: colour.slate, t: colour.steel, v: colour.silver, w: colour.white,
  a: colour.ash, A: colour.stone,
  W: colour.wine, C: colour.crimson, r: colour.red, R: colour.salmon, f: lighter(colour.salmon),
  u: colour.rust, o: colour.orange, g: colour.gold, c: colour.cream,
  B: colour.bark, b: colour.brown, h: darker(colour.tan), T: colour.tan, S: colour.sand,
  P: colour.pine, G: colour.green, l: colour.leaf, L: colour.lime,
  e: colour.teal, E: colour.aqua,
  N: colour.navy, U: colour.blue, y: colour.sky, i: colour.ice,
  p: colour.plum, V: colour.violet, m: colour.magenta, M: colour.pink,
};

/** A terminal of 16 colours shows brown and tan as red, the colour of danger. These come out yellow and grey. */
export const terminalWood = { T: lighter(colour.tan), h: darker(darker(colour.sand)), b: darker(darker(colour.sand)) };
