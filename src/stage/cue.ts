import type { Point } from "../core/maths.ts";
import type { Sound } from "./audio.ts";
import type { Colour } from "./palette.ts";
import type { Looks, Thing } from "./scene.ts";

export interface Banner {
  text: string;
  detail?: string;
  colour: Colour;
}

/** Something for the player to feel. Places and speeds are in world units. */
export type Cue<L extends Looks = Looks> =
  | { type: "sound"; sound: Sound }
  /** Particles, which pass through `colours` as they die. */
  | ({ type: "burst"; colours: Colour[]; count: number; speed: number; gravity?: number } & Point)
  | ({ type: "float"; text: string; colour: Colour } & Point)
  /** A thing that the rules know nothing of, such as an explosion; `age` runs from 0 to 1. */
  | { type: "apparition"; seconds: number; thing(age: number): Thing<L> }
  /** From 0 to 1. Only shakes of a half or more move a terminal. */
  | { type: "shake"; strength: number }
  | { type: "flash"; colour: Colour }
  /** Large words over the scene, which are also spoken. */
  | ({ type: "banner"; seconds?: number } & Banner)
  /** A line of small print, which is also spoken. */
  | { type: "notice"; text: string }
  /** For screen readers only. */
  | { type: "speech"; text: string };
