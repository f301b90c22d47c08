import type { Size } from "../../core/maths.ts";

/** Of the largest picture. Together they tell apart all cells of up to 51 pixels a side. */
const SHARES = [0.97, 0.93, 0.86, 0.78, 0.69, 0.61];
/** While it is on, the cursor stays on a picture's last row, just to its right. */
const [CURSOR_BESIDE, CURSOR_BELOW] = ["\x1b[?8452h", "\x1b[?8452l"];
const ASK_CURSOR = "\x1b[?6n";

interface Reading {
  pixels: Size;
  cells: Size;
}

/**
 * Measures a cell by drawing empty sixel pictures, and asking where each leaves the cursor. Debian's xterm will not say
 * how large its cells or its window are, and its largest picture stops growing with the window at 1,000 pixels.
 */
export class Ruler {
  private readonly drawn: Size[] = [];
  private readings: Reading[] = [];

  /** The only size that fits the latest readings, if there is one. */
  get cell(): Size | undefined {
    const [width, height] = [this.length("width"), this.length("height")];
    return width && height ? { width, height } : undefined;
  }

  /** `largest` is no larger than the window, so nothing scrolls. */
  ask(largest: Size): string {
    const pictures = SHARES.map((share) => {
      const [width, height] = [Math.floor(share * largest.width), Math.floor(share * largest.height)];
      this.drawn.push({ width, height });
      return `\x1b[H\x1bP0;1q"1;1;${width};${height}\x1b\\${ASK_CURSOR}`;
    });
    return CURSOR_BESIDE + pictures.join("") + CURSOR_BELOW;
  }

  /** Both count from 1. */
  hear(row: number, column: number): void {
    const pixels = this.drawn.shift();
    if (!pixels) return;
    this.readings = [...this.readings, { pixels, cells: { width: column - 1, height: row } }].slice(-SHARES.length);
  }

  private length(side: keyof Size): number | undefined {
    const shortest = Math.max(...this.readings.map(({ pixels, cells }) => Math.ceil(pixels[side] / cells[side])));
    const fits = (length: number): boolean =>
      this.readings.every(({ pixels, cells }) => Math.ceil(pixels[side] / length) === cells[side]);
    return fits(shortest) && !fits(shortest + 1) ? shortest : undefined;
  }
}
