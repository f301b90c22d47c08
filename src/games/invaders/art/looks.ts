import { type Colour, colour } from "../../../stage/palette.ts";
import type { Legend } from "../../../stage/sprite.ts";
import type { Pose } from "../../../stage/surface.ts";
import type { AlienKind, Power } from "../rules/classic/state.ts";
import type { Alien } from "../rules/classic/view.ts";
import type { OnslaughtLooks } from "./onslaught/looks.ts";

export type InvadersLooks = ClassicLooks & OnslaughtLooks;

/** Onslaught has barriers and blasts too. */
export type ClassicLooks = {
  sky: { stage: number };
  /** `phase` keeps it out of step with the others. */
  star: { phase: number };
  alien: Pick<Alien, "kind" | "armour"> & { frame: number; flinching?: boolean };
  /** `lean` is the way it is steered. */
  ship: { lean: number; shielded: boolean; safe: boolean };
  shot: { piercing: boolean };
  bomb: object;
  /** Placed by its top left corner. */
  barrier: { bricks: number[] };
  saucer: object;
  pickup: { power: Power };
  /** `radius` is in units, and `age` runs from 0 to 1. */
  blast: { colour: Colour; radius: number; age: number };
};

type Ramp = [light: Colour, middle: Colour, dark: Colour];

export const hides: Record<AlienKind | "saucer", Ramp> = {
  seer: [colour.pink, colour.magenta, colour.violet],
  moth: [colour.ice, colour.aqua, colour.teal],
  gnasher: [colour.lime, colour.leaf, colour.green],
  saucer: [colour.salmon, colour.red, colour.crimson],
};

export const powers: Record<Power, { name: string; letter: string; colour: Colour }> = {
  spread: { name: "Spread", letter: "W", colour: colour.gold },
  pierce: { name: "Pierce", letter: "P", colour: colour.pink },
  shield: { name: "Shield", letter: "S", colour: colour.aqua },
};

/** Capitals are where armour goes: steel while it is whole, scorched once it is broken. */
export function alienLegend(kind: AlienKind, armour: Alien["armour"]): Legend {
  const [h, a, b] = hides[kind];
  const [H, A, B] = {
    none: [h, a, b],
    whole: [colour.white, colour.silver, colour.steel],
    broken: [colour.orange, colour.rust, colour.brown],
  }[armour] as Ramp;
  return { h, a, b, H, A, B, w: colour.white, k: colour.ink, y: colour.gold, r: colour.crimson };
}

/** A ship that is safe after a hit blinks white, just under three times a second. */
export function blink(safe: boolean, time: number): Pose {
  return safe && (time * 2.8) % 1 < 0.5 ? { flash: colour.white } : {};
}

export const shipLegend: Legend = {
  w: colour.white,
  i: colour.ice,
  s: colour.sky,
  b: colour.blue,
  n: colour.navy,
  y: colour.gold,
  r: colour.red,
};

export const saucerLegend: Legend = {
  i: colour.ice,
  s: colour.sky,
  h: colour.salmon,
  a: colour.red,
  b: colour.crimson,
  y: colour.cream,
  g: colour.lime,
};
