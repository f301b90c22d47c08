import { memoised } from "../../../stage/cache.ts";
import { CLEAR } from "../../../stage/palette.ts";
import { frames, type Sprite } from "../../../stage/sprite.ts";
import type { AlienKind } from "../rules/classic/state.ts";
import type { Alien } from "../rules/classic/view.ts";
import { alienLegend } from "./looks.ts";

/** Two frames of each alien, side by side. */
type Drawings = Record<AlienKind, string>;
/** Makes frames when they are first drawn: one screen needs few of them, and start-up waits for none. */
export type Bestiary = (kind: AlienKind, armour: Alien["armour"]) => Sprite[];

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
  return memoised((kind: AlienKind, armour: Alien["armour"]) =>
    frames(drawings[kind], alienLegend(kind, armour)).map((frame) =>
      finish(armour === "broken" ? battered(frame) : frame),
    ),
  );
}
