import type { Box, Point } from "../core/maths.ts";
import { CLEAR, type Colour } from "./palette.ts";
import type { Sprite } from "./sprite.ts";

export interface Pose {
  /** Mirrored left to right. */
  flip?: boolean;
  /** Every pixel in this one colour, as when something is hit. */
  flash?: Colour;
}

/**
 * Square pixels to draw on: a picture's own, or the halves of a terminal's cells.
 * Coordinates are in pixels from the thing that is being drawn.
 */
export abstract class Surface {
  /** Pixels to a world unit. */
  scale: Point = { x: 1, y: 1 };
  /** The world is turned a quarter on it: see `project`. */
  turned = false;
  /** How many times their size letters have to be drawn, to be read on a small screen. `label` sees to its own. */
  textZoom = 1;
  /** Seconds of play, for animation. It stands still during a pause. */
  time = 0;
  protected originX = 0;
  protected originY = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  /** Sets a pixel that is known to be on the surface. */
  protected abstract plot(x: number, y: number, shade: Colour): void;
  /** A short text, centred on the point. */
  abstract label(x: number, y: number, text: string, shade: Colour): void;
  /** One particle; `life` falls from 1 to 0. */
  abstract spark(shade: Colour, life: number): void;

  moveTo(x: number, y: number): void {
    this.originX = Math.floor(x);
    this.originY = Math.floor(y);
  }

  /** The part of the plane that is on screen, so that a ground knows how much to cover. */
  get visible(): Box {
    return { x: -this.originX, y: -this.originY, width: this.width, height: this.height };
  }

  dot(x: number, y: number, shade: Colour): void {
    const column = this.originX + Math.floor(x);
    const row = this.originY + Math.floor(y);
    if (column >= 0 && row >= 0 && column < this.width && row < this.height) this.plot(column, row, shade);
  }

  fill(x: number, y: number, width: number, height: number, shade: Colour): void {
    const right = Math.min(this.width, this.originX + Math.floor(x + width));
    const bottom = Math.min(this.height, this.originY + Math.floor(y + height));
    for (let row = Math.max(0, this.originY + Math.floor(y)); row < bottom; row++) {
      for (let column = Math.max(0, this.originX + Math.floor(x)); column < right; column++) {
        this.plot(column, row, shade);
      }
    }
  }

  /** A filled ellipse. */
  disc(x: number, y: number, radiusX: number, radiusY: number, shade: Colour): void {
    for (const [row, half] of spans(radiusX, radiusY)) this.fill(x - half, y + row, 2 * half, 1, shade);
  }

  line(from: Point, to: Point, shade: Colour): void {
    for (const { x, y } of linePoints(from, to)) this.dot(x, y, shade);
  }

  ring(x: number, y: number, radiusX: number, radiusY: number, shade: Colour): void {
    for (const point of ringPoints(radiusX, radiusY)) this.dot(x + point.x, y + point.y, shade);
  }

  /** Centred on the point. */
  sprite(image: Sprite, x = 0, y = 0, pose?: Pose): void {
    this.stamp(image, Math.floor(x) - (image.width >> 1), Math.floor(y) - (image.height >> 1), pose);
  }

  /** With its top left corner on the point. */
  stamp({ width, height, pixels }: Sprite, x: number, y: number, pose?: Pose): void {
    const left = this.originX + Math.floor(x);
    const top = this.originY + Math.floor(y);
    const right = Math.min(width, this.width - left);
    const bottom = Math.min(height, this.height - top);
    const step = pose?.flip ? -1 : 1;
    const flash = pose?.flash;
    for (let row = Math.max(0, -top); row < bottom; row++) {
      const first = row * width + (step < 0 ? width - 1 : 0);
      for (let column = Math.max(0, -left); column < right; column++) {
        const shade = pixels[first + step * column] ?? CLEAR;
        if (shade !== CLEAR) this.plot(left + column, top + row, flash ?? shade);
      }
    }
  }
}

/** The rows of an ellipse round (0, 0), each with half its width. */
export function spans(radiusX: number, radiusY: number): [row: number, half: number][] {
  const rows: [number, number][] = [];
  for (let row = -Math.ceil(radiusY); row < radiusY; row++) {
    const height = (row + 0.5) / radiusY;
    rows.push([row, Math.round(radiusX * Math.sqrt(Math.max(0, 1 - height * height)))]);
  }
  return rows;
}

export function linePoints(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }));
}

export function ringPoints(radiusX: number, radiusY: number): Point[] {
  const steps = 4 * Math.max(2, Math.ceil(1.6 * Math.max(radiusX, radiusY)));
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(radiusX * Math.cos((2 * Math.PI * step) / steps)),
    y: Math.round(radiusY * Math.sin((2 * Math.PI * step) / steps)),
  }));
}

/** The surface of the pixel painter. */
export interface Brush extends Surface {
  /** Darkens an ellipse of whatever is already there. */
  shadow(x: number, y: number, radiusX: number, radiusY: number): void;
  /** Replaces each pixel of a box with what `change` makes of it: light, shade, dither, water. */
  recolour(box: Box, change: (shade: Colour, x: number, y: number) => Colour): void;
}

/** The surface of the glyph painter. A cell is one pixel wide and two high, and holds either pixels or a glyph. */
export interface Pen extends Surface {
  /** Only ASCII can be shown. Pixels and box glyphs are replaced by themselves, but chosen letters look better. */
  readonly ascii: boolean;
  /** Sixteen colours or none: dark shades are black, and the rest are loud. */
  readonly fewColours: boolean;
  /** No colour can be shown: paper vanishes, and so do dark pixels. */
  readonly monochrome: boolean;
  /** Glyphs, from the thing's own cell; `row` counts cells. Without `paper`, spaces are clear and the ground shows. */
  text(column: number, row: number, text: string, ink: Colour, paper?: Colour): void;
  /** Blanks a box of cells to a background colour; `row` and `rows` count cells. */
  paper(column: number, row: number, columns: number, rows: number, shade: Colour): void;
}

/** Pixels make poor pictures without colour or without half blocks, so there things are spelt in letters. */
export function isLettered(pen: Pen): boolean {
  return pen.ascii || pen.monochrome;
}
