import { clamp, type Size } from "../core/maths.ts";
import type { Playfield } from "../stage/playfield.ts";
import { type Framing, wantedSize } from "./painter.ts";
import { smallFont } from "./small-font.ts";

/** A whole number of device pixels is used if it fills this much of the room. */
const GOOD_FILL = 0.86;
/** In CSS pixels to a picture's pixel. Any smaller, and the camera follows the action instead. */
const SMALLEST_READABLE = 1.15;
/** Any taller, and things would be hit well before they look touched. */
const MOST_STRETCH = 2.5;
/** In CSS pixels: the height of the capitals of a 12-pixel font, about two thirds of its size. */
const SMALLEST_CAPITALS = 8;

/** Where a playfield is shown. Lengths are in CSS pixels. */
export interface Display extends Size {
  pixelRatio: number;
  /** Shows the part round the focus instead of a very small whole. */
  close?: boolean;
  byTouch?: boolean;
  /** How much of its foot lies under the thumbs. The ground goes on there, but the action keeps clear. */
  covered?: number;
}

/** How to make the most of a display. `scale` is in device pixels to a picture's pixel. */
export function frameFor(playfield: Playfield, display: Display): Framing & { scale: number } {
  const { pixelRatio, close, byTouch, covered = 0 } = display;
  const room = { width: display.width, height: Math.max(1, display.height - covered) };
  const upright = byTouch && room.height > room.width ? playfield.scene.upright : undefined;
  const turned = upright === "turn";
  const wanted = wantedSize(playfield);
  const [across, down] = turned ? [wanted.height, wanted.width] : [wanted.width, wanted.height];

  const least = close ? 1 : playfield.scene.focus ? SMALLEST_READABLE : 0;
  const fit = pixelRatio * Math.max(least, Math.min(room.width / across, room.height / down));
  const scale = Math.floor(fit) / fit >= GOOD_FILL ? Math.floor(fit) : fit;
  const size = scale / pixelRatio;
  return {
    scale,
    turned,
    // In quarters, so that the picture holds still while a browser's own bars slide about.
    stretch: upright === "stretch" ? clamp(Math.floor((4 * room.height) / (down * size)) / 4, 1, MOST_STRETCH) : 1,
    covered: Math.round(covered / size),
    textZoom: byTouch ? Math.ceil(SMALLEST_CAPITALS / (smallFont.height * size)) : 1,
  };
}
