import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import type { Legend } from "../../../stage/sprite.ts";
import type { Facing } from "../rules/facing.ts";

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

export function deep(shade: Colour): Colour {
  return darker(darker(shade));
}

/** For small drawings. A terminal of 16 colours shows tan as red, the colour of danger; this comes out yellow. */
export const terminalLegend: Legend = { ...legend, T: lighter(colour.tan) };

/** For small scenery: a shade down, so that only what moves is bright. In 16 colours its wood is yellow and grey. */
// biome-ignore format: one ramp to a line, dark to light
export const quietLegend: Legend = {
  ...Object.fromEntries(Object.entries(legend).map(([letter, shade]) => [letter, darker(shade)])),
  B: deep(colour.bark), b: deep(colour.brown), h: deep(colour.tan), T: deep(colour.sand), S: darker(colour.sand),
  O: deep(colour.gold), g: darker(colour.gold), F: colour.gold,
  P: deep(colour.teal), e: darker(colour.teal), E: lighter(colour.teal),
  U: deep(colour.sky), p: deep(colour.violet), m: deep(colour.pink),
};

export const ARROWS: Readonly<Record<Facing, string>> = { up: "▲", down: "▼", left: "◄", right: "►" };
