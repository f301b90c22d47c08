import { at } from "../../../../core/lists.ts";
import type { Colour } from "../../../../stage/palette.ts";
import { CLEAR } from "../../../../stage/palette.ts";
import { frames, type Legend, type Sprite } from "../../../../stage/sprite.ts";
import type { Pen } from "../../../../stage/surface.ts";
import { castFor, casts } from "../half-blocks.ts";

/** Something small, at every size. Drawings are left halves, up to and with the middle column; frames stand side by side. */
export interface Figure {
  sprite: string;
  /** In half-block pixels, for 80x24 and two larger sizes. */
  blocks: [string, string, string];
  /** In ASCII: a head, and the frames of a body. An `@` stands for its colour's mark. */
  typed: [head: string, ...bodies: string[]];
}

/** Frames from drawings of their left halves. `shared` is 1 if the last column is the middle one, and else 0. */
export function unfolded(drawing: string, legend: Legend, shared = 1): Sprite[] {
  return frames(drawing, legend).map(({ width: half, height, pixels }) => {
    const width = 2 * half - shared;
    const source = (x: number, y: number): number => y * half + Math.min(x, width - 1 - x);
    const whole = new Uint8Array(width * height).map((_, index) =>
      at(pixels, source(index % width, Math.floor(index / width))),
    );
    return { width, height, pixels: whole };
  });
}

/** Lights a sprite from the top left: the edges of each ramp's middle colour take its other two. */
export function lit(
  { width, height, pixels }: Sprite,
  ...ramps: [light: Colour, middle: Colour, dark: Colour][]
): Sprite {
  const isClear = (x: number, y: number): boolean => x < 0 || x >= width || !pixels[y * width + x];
  const shaded = pixels.map((shade, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const ramp = ramps.find(([, middle]) => middle === shade);
    if (!ramp || shade === CLEAR) return shade;
    if (isClear(x, y - 1) || (isClear(x - 1, y) && x < width / 2)) return ramp[0];
    return isClear(x, y + 1) || isClear(x + 1, y) ? ramp[2] : shade;
  });
  return { width, height, pixels: shaded };
}

/** Which of a figure's `blocks` suits the terminal. */
export function sizeFor(pen: Pen): number {
  return casts.indexOf(castFor(pen));
}

/** Writes on paper, centred in the cell that holds a pixel. */
export function tag(pen: Pen, x: number, y: number, text: string, ink: Colour, paper: Colour): void {
  pen.text(x - (text.length >> 1), (Math.floor(y) + (pen.visible.y & 1)) >> 1, text, ink, paper);
}

/** On and off, fewer than three times a second. */
export function pulse(time: number): boolean {
  return (time * 2.8) % 1 < 0.5;
}
