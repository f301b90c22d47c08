import { CLEAR } from "../../../stage/palette.ts";
import { frames, type Sprite } from "../../../stage/sprite.ts";
import type { AlienKind } from "../rules/state.ts";
import type { Alien } from "../rules/view.ts";
import { alienLegend } from "./looks.ts";

/** Two frames of each alien, side by side. */
type Drawings = Record<AlienKind, string>;
export type Bestiary = Record<AlienKind, Record<Alien["armour"], Sprite[]>>;

/** Tears a piece off the top right, so that damage shows in the outline and not in colour alone. */
function battered({ width, height, pixels }: Sprite): Sprite {
  const torn = (x: number, y: number): boolean => x > width / 2 + (y % 2) * (width >> 3) && y < height * 0.45;
  return {
    width,
    height,
    pixels: pixels.map((shade, index) => (torn(index % width, Math.floor(index / width)) ? CLEAR : shade)),
  };
}

export function bestiary(drawings: Drawings, finish = (frame: Sprite): Sprite => frame): Bestiary {
  const breed = (kind: AlienKind): Bestiary[AlienKind] => ({
    none: frames(drawings[kind], alienLegend(kind, "none")).map((frame) => finish(frame)),
    whole: frames(drawings[kind], alienLegend(kind, "whole")).map((frame) => finish(frame)),
    broken: frames(drawings[kind], alienLegend(kind, "broken")).map((frame) => finish(battered(frame))),
  });
  return { seer: breed("seer"), moth: breed("moth"), gnasher: breed("gnasher") };
}
