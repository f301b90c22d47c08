import type { Point } from "../core/maths.ts";
import type { Sound } from "./audio.ts";
import type { Colour } from "./palette.ts";
import type { Looks, Thing } from "./scene.ts";

export interface Banner {
  text: string;
  detail?: string;
  /** At the top of the scene, clear of a last picture that is worth seeing. */
  high?: boolean;
  colour: Colour;
}

/** Something for the player to feel. Places and speeds are in world units. */
export type Cue<L extends Looks = Looks> =
  | { type: "sound"; sound: Sound }
  | ({ type: "burst"; colours: readonly Colour[]; count: number; speed: number; weight: number } & Point)
  | ({ type: "float"; text: string; colour: Colour } & Point)
  | { type: "apparition"; seconds: number; thing(age: number): Thing<L> }
  | { type: "flinch"; who: string; seconds: number }
  | { type: "shake"; strength: number }
  | { type: "flash"; colour: Colour }
  | ({ type: "banner"; seconds: number } & Banner)
  | { type: "notice"; text: string }
  | { type: "speech"; text: string };

export type CueOf<Type, L extends Looks = Looks> = Extract<Cue<L>, { type: Type }>;

export function sound(played: Sound): CueOf<"sound"> {
  return { type: "sound", sound: played };
}

/** Particles, which pass through `colours` as they die. In a second, `weight` adds that many times `speed` to their fall. */
export function burst(
  { x, y }: Point,
  colours: readonly Colour[],
  count: number,
  speed: number,
  weight = 1.5,
): CueOf<"burst"> {
  return { type: "burst", x, y, colours, count, speed, weight };
}

/** Words that drift up, from `lift` above the place. */
export function float({ x, y }: Point, lift: number, text: string, colour: Colour): CueOf<"float"> {
  return { type: "float", x, y: y - lift, text, colour };
}

/** A thing that the rules know nothing of, such as an explosion; `age` runs from 0 to 1. */
export function apparition<L extends Looks>(seconds: number, thing: (age: number) => NoInfer<Thing<L>>): Cue<L> {
  return { type: "apparition", seconds, thing };
}

/** For so long, `Seat.flinches(who)` holds. */
export function flinch(who: string, seconds = 0.08): CueOf<"flinch"> {
  return { type: "flinch", who, seconds };
}

/** From 0 to 1. Only a heavy shake moves a terminal. */
export function shake(strength: number): CueOf<"shake"> {
  return { type: "shake", strength };
}

export function flash(colour: Colour): CueOf<"flash"> {
  return { type: "flash", colour };
}

/** Large words over the scene, which are also spoken. */
export function banner(words: Banner, seconds = 1.6): CueOf<"banner"> {
  return { type: "banner", ...words, seconds };
}

export const bannerDown = banner({ text: "", colour: 0 }, 0);

/** A line of small print, which is also spoken. */
export function notice(text: string): CueOf<"notice"> {
  return { type: "notice", text };
}

/** For screen readers only. */
export function speech(text: string): CueOf<"speech"> {
  return { type: "speech", text };
}
