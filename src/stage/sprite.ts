import type { Size } from "../core/maths.ts";
import { CLEAR, type Colour, colour } from "./palette.ts";

export interface Sprite extends Size {
  readonly pixels: Uint8Array;
}

/** The colour that each letter of a drawing stands for. A dot is always clear. */
export type Legend = Readonly<Record<string, Colour>>;

function rowsOf(drawing: string): string[] {
  return drawing
    .trim()
    .split("\n")
    .map((row) => row.trim());
}

function fromRows(rows: string[], legend: Legend): Sprite {
  const width = Math.max(...rows.map((row) => row.length));
  const pixels = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const letter = row.charAt(x);
      const shade = letter === "." ? CLEAR : legend[letter];
      if (shade === undefined) throw new Error(`The legend has no "${letter}", used in the row ${row}`);
      pixels[y * width + x] = shade;
    }
  });
  return { width, height: rows.length, pixels };
}

export function sprite(drawing: string, legend: Legend): Sprite {
  return fromRows(rowsOf(drawing), legend);
}

/** Frames of an animation, drawn side by side with spaces between them. */
export function frames(drawing: string, legend: Legend): Sprite[] {
  const rows = rowsOf(drawing).map((row) => row.split(/ +/));
  return (rows[0] ?? []).map((_, frame) =>
    fromRows(
      rows.map((row) => row[frame] ?? ""),
      legend,
    ),
  );
}

/** The sprite with a line round it, one pixel larger on every side. */
export function outlined({ width, height, pixels }: Sprite, line: Colour = colour.ink): Sprite {
  const stride = width + 2;
  const result = new Uint8Array(stride * (height + 2));
  pixels.forEach((shade, index) => {
    if (shade === CLEAR) return;
    const place = (Math.floor(index / width) + 1) * stride + (index % width) + 1;
    result[place] = shade;
    for (const side of [place - 1, place + 1, place - stride, place + stride]) result[side] ||= line;
  });
  return { width: stride, height: height + 2, pixels: result };
}

/** Each pixel as a square of `times` by `times`. */
export function enlarged(small: Sprite, times: number): Sprite {
  const [width, height] = [times * small.width, times * small.height];
  const pixels = new Uint8Array(width * height).map(
    (_, index) =>
      small.pixels[Math.floor(index / width / times) * small.width + Math.floor((index % width) / times)] ?? CLEAR,
  );
  return { width, height, pixels };
}

/** The item that an endless loop has reached; `step` may be a fraction, such as seconds times frames a second. */
export function cycle<T>(items: readonly T[], step: number): T {
  const index = Math.floor(step) % items.length;
  return items[index < 0 ? index + items.length : index] as T;
}
