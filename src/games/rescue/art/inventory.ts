import { range } from "../../../core/lists.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { drawSketch, onCells } from "../../../stage/sketch.ts";
import type { Surface } from "../../../stage/surface.ts";
import { type Figure, SMALL_TILE, TILE } from "./figure.ts";
import { bed } from "./figures/hero.ts";
import { puppies } from "./figures/puppies.ts";
import { coin, heart } from "./figures/things.ts";
import type { Look } from "./looks.ts";

/** In pixels: the width of a puppy's place, and where each row is from the middle. */
const LARGE = { tile: TILE, slot: 36, half: 52, title: -42, puppies: -22, names: -9, things: 14, words: 28, foot: 42 };
/** For a phone's larger letters. */
const ROOMY = { ...LARGE, slot: 50, half: 66, title: -53, puppies: -30, names: -14, things: 22, words: 38, foot: 55 };
const SMALL = {
  tile: SMALL_TILE,
  slot: 10,
  half: 16,
  title: -14,
  puppies: -8,
  names: -4,
  things: 4,
  words: 8,
  foot: 12,
};

/** `lettered` leaves the pictures out. */
export function drawInventory(surface: Surface, carried: Look<"inventory">, large: boolean, lettered = false): void {
  const rows = surface.textZoom > 1 ? ROOMY : large ? LARGE : SMALL;
  const slots = carried.puppies.length + carried.missing;
  const wide = (rows.slot * Math.max(6, slots)) / 2 + 3;
  const box = (inset: number, shade: Colour): void =>
    surface.fill(inset - wide, inset - rows.half, 2 * (wide - inset), 2 * (rows.half - inset), shade);
  const show = (figure: Figure, x: number, y: number, has: boolean): void => {
    const image = figure.frame(rows.tile, has && figure !== bed ? surface.time * 4 : 0);
    const [left, top] = [Math.floor(x) - (image.width >> 1), onCells(surface, image, y - (image.height >> 1))];
    if (!lettered) drawSketch(surface, image, left, top, { flash: has ? undefined : colour.dusk });
  };
  if (large) box(-1, colour.ink);
  box(0, colour.tan);
  box(large ? 2 : 1, colour.night);
  surface.label(0, rows.title, "INVENTORY", colour.gold);

  for (const slot of range(slots)) {
    const puppy = carried.puppies[slot];
    const x = (slot - (slots - 1) / 2) * rows.slot;
    show(puppies[puppy?.home ?? "parlour"].sitting, x, rows.puppies, puppy !== undefined);
    // Large names would touch, so every other one is set lower.
    const drop = rows === ROOMY && puppy ? 12 * (slot % 2) : 0;
    surface.label(x, rows.names + drop, puppy?.name ?? "?", puppy ? colour.white : colour.steel);
  }
  const things: [Figure, boolean, string][] = [
    [coin, carried.coins > 0, `Coins: ${carried.coins}`],
    [heart, carried.hearts > 0, `${rows === ROOMY ? "Hearts" : "Spare hearts"}: ${carried.hearts}`],
    [bed, carried.bed, carried.bed ? "The bed" : "No bed yet"],
  ];
  things.forEach(([figure, has, words], index) => {
    const x = (index - 1) * 2 * rows.slot;
    show(figure, x, rows.things, has);
    surface.label(x, rows.words, words, has ? colour.white : colour.steel);
  });
  surface.label(0, rows.foot, "The clock is stopped. Move to go on.", colour.steel);
}
