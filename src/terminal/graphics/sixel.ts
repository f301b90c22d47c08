// Sixel. A picture replaces whatever is in its cells, and terminals disagree on what a transparent part leaves of the
// text there. So each picture is opaque, and covers only cells that hold no text.

import type { Box, Size } from "../../core/maths.ts";
import { channels } from "../../stage/palette.ts";
import { type Bitmap, cursorTo, type Damage } from "./damage.ts";

/** Rows of pixels to a character. */
const BAND = 6;
/** The character for a column with no pixel set. */
const EMPTY = 63;
/** Each picture brings its own colours, which cost about as much as this many unchanged cells. */
const BRIDGED_CELLS = 8;

function repeated(bits: number, count: number): string {
  const character = String.fromCharCode(EMPTY + bits);
  return count > 3 ? `!${count}${character}` : character.repeat(count);
}

/** One colour's pass over a band, up to the column `end`. Its last run is kept open, since the next may lengthen it. */
interface Pass {
  text: string;
  bits: number;
  start: number;
  end: number;
}

function extend(pass: Pass, bits: number, from: number, to: number): void {
  if (pass.end !== from || pass.bits !== bits) {
    pass.text += repeated(pass.bits, pass.end - pass.start) + repeated(0, from - pass.end);
    pass.bits = bits;
    pass.start = from;
  }
  pass.end = to;
}

/** An enlarged picture has runs of equal columns, and each run is looked at once. */
function encodeBand({ pixels, width }: Bitmap, top: number, rows: number): string {
  const passes = new Map<number, Pass>();
  const first = top * width;
  const last = first + rows * width;
  const repeats = (x: number): boolean => {
    for (let index = first + x; index < last; index += width) if (pixels[index] !== pixels[index - 1]) return false;
    return true;
  };
  for (let from = 0, to = 1; from < width; from = to++) {
    while (to < width && repeats(to)) to++;
    for (let row = 0, done = 0; row < rows; row++) {
      if (done & (1 << row)) continue;
      const shade = pixels[first + row * width + from] ?? 0;
      let bits = 0;
      for (let other = row; other < rows; other++)
        if (pixels[first + other * width + from] === shade) bits |= 1 << other;
      done |= bits;
      const pass = passes.get(shade) ?? { text: "", bits: 0, start: 0, end: 0 };
      passes.set(shade, pass);
      extend(pass, bits, from, to);
    }
  }
  return [...passes]
    .map(([shade, { text, bits, start, end }]) => `#${shade}${text}${repeated(bits, end - start)}`)
    .join("$");
}

function encode(bitmap: Bitmap): string {
  const { width, height, palette } = bitmap;
  const percent = (channel: number): number => Math.round(channel / 2.55);
  const colours = palette.map((rgb, index) => `#${index};2;${channels(rgb).map(percent).join(";")}`).slice(1);
  const bands: string[] = [];
  for (let top = 0; top < height; top += BAND) bands.push(encodeBand(bitmap, top, Math.min(BAND, height - top)));
  // The 1 leaves alone what is not set: the last band may reach past the picture's foot.
  return `\x1bP0;1q"1;1;${width};${height}${colours.join("")}${bands.join("-")}\x1b\\`;
}

/** Boxes of open cells that cover all that has changed, none larger than `most` cells. */
function patches({ columns, rows, open, changed }: Damage, most: Size): Box[] {
  const boxes: Box[] = [];
  for (let y = 0; y < rows; y++) {
    const first = y * columns;
    for (let x = 0; x < columns; x++) {
      if (!open[first + x] || !changed[first + x]) continue;
      let width = 1;
      for (
        let next = 1;
        next < Math.min(width + BRIDGED_CELLS, most.width, columns - x) && open[first + x + next];
        next++
      ) {
        if (changed[first + x + next]) width = next + 1;
      }
      const above = boxes.findLast((box) => box.x === x && box.width === width && box.y + box.height === y);
      if (above && above.height < most.height) above.height++;
      else boxes.push({ x, y, width, height: 1 });
      x += width - 1;
    }
  }
  return boxes;
}

/** `largest` is the terminal's limit on one picture, in pixels. */
export function sixelPictures(damage: Damage, largest: Size): string {
  const { cell, cut } = damage;
  const most = { width: Math.floor(largest.width / cell.width), height: Math.floor(largest.height / cell.height) };
  return patches(damage, most)
    .map((box) => cursorTo(box) + encode(cut(box)))
    .join("");
}
