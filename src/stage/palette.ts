import { at } from "../core/lists.ts";

/** An index into the arcade's palette. */
export type Colour = number;
/** 0xRRGGBB. */
export type Rgb = number;

export const CLEAR: Colour = 0;

// biome-ignore format: one ramp to a line, dark to light
const base = {
  ink: 0x0d0b1a, night: 0x1a1733, dusk: 0x2c2a4f, slate: 0x4a4e73, steel: 0x8089ad, silver: 0xb4bdd4, white: 0xf4f4f8,
  ash: 0x56545c, stone: 0x918d88,
  wine: 0x5c1a33, crimson: 0xa82a3f, red: 0xee4b52, salmon: 0xff9a8a,
  rust: 0xb5532a, orange: 0xf28a30, gold: 0xffc83d, cream: 0xfff0b0,
  bark: 0x3d2622, brown: 0x6e4430, tan: 0xa9744a, sand: 0xdfb57c,
  pine: 0x16402f, green: 0x2b7a3f, leaf: 0x58b647, lime: 0xb4e858, olive: 0x7f8c3a,
  teal: 0x1a7f86, aqua: 0x3fd6c2,
  navy: 0x1c2f70, blue: 0x2f62d6, sky: 0x56a8ff, ice: 0xb8e8ff,
  plum: 0x3f1d63, violet: 0x7d3cc4, magenta: 0xd84fd0, pink: 0xff9fe0,
};

type Name = keyof typeof base;

export const colour = Object.fromEntries(Object.keys(base).map((name, index) => [name, index + 1])) as Record<
  Name,
  Colour
>;

/** The palette is four banks of the base colours: as they are, in shade, in deep shade, and lit. */
const BANK = 64;
const SHADED = BANK;
const DEEP = 2 * BANK;
const LIT = 3 * BANK;

export function darker(shade: Colour): Colour {
  if (shade >= LIT) return shade - LIT;
  return shade >= DEEP ? shade : shade + BANK;
}

export function lighter(shade: Colour): Colour {
  if (shade < SHADED) return shade + LIT;
  return shade >= LIT ? shade : shade - BANK;
}

export function channels(rgb: Rgb): [red: number, green: number, blue: number] {
  return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
}

export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
  const keep = 1 - amount;
  const red = Math.round((from >> 16) * keep + (to >> 16) * amount);
  const green = Math.round(((from >> 8) & 0xff) * keep + ((to >> 8) & 0xff) * amount);
  return (red << 16) | (green << 8) | Math.round((from & 0xff) * keep + (to & 0xff) * amount);
}

/** Brightness as the eye sees it, from 0 to 255. */
export function brightness(rgb: Rgb): number {
  return 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 0xff) + 0.11 * (rgb & 0xff);
}

export type Palette = readonly Rgb[];

function inBanks(colours: Record<Name, Rgb>): Palette {
  const bank = new Array<Rgb>(BANK).fill(base.ink);
  bank.splice(1, Object.keys(colours).length, ...Object.values(colours));
  const towards = (to: Rgb, amount: number): Rgb[] => bank.map((rgb) => mix(rgb, to, amount));
  return bank.concat(towards(base.ink, 0.22), towards(base.ink, 0.5), towards(0xfffbe8, 0.16));
}

export const palette = inBanks(base);

/** For red-green colour blindness: greens lean to blue and reds to orange, and each keeps apart from yellow. */
// biome-ignore format: one ramp to a line
export const colourBlindPalette = inBanks({
  ...base,
  crimson: 0x9c3208, red: 0xe85510, salmon: 0xffa170,
  pine: 0x123c48, green: 0x1f6f7c, leaf: 0x35b0b8, lime: 0x9eeaf0, olive: 0x6f8a78,
});

/** A wash of colour over a whole scene; `amount` runs from 0 to 1. */
export interface Tint {
  colour: Colour;
  amount: number;
}

export function tinted(colours: Palette, tint: Tint | undefined): Palette {
  return tint ? colours.map((rgb) => mix(rgb, at(palette, tint.colour), tint.amount)) : colours;
}

export function cssColour(shade: Colour, colours = palette): string {
  return `#${at(colours, shade).toString(16).padStart(6, "0")}`;
}
