import type { Box } from "../core/maths.ts";
import { memoised } from "../stage/cache.ts";
import { CLEAR, type Colour, darker, type Palette, palette } from "../stage/palette.ts";
import { enlarged, outlined } from "../stage/sprite.ts";
import { type Brush, Surface, spans } from "../stage/surface.ts";
import { lettering } from "./fonts.ts";
import { smallFont } from "./small-font.ts";

const labelOf = memoised((text: string, shade: Colour, zoom: number) =>
  outlined(enlarged(lettering(text, smallFont, [shade]), zoom)),
);
const shadowRows = memoised(spans);

/** An indexed picture, which a canvas, a GIF and a PNG can all be made from. */
export class Picture extends Surface implements Brush {
  readonly pixels = new Uint8Array(this.width * this.height);
  palette: Palette = palette;

  protected plot(x: number, y: number, shade: Colour): void {
    this.pixels[y * this.width + x] = shade;
  }

  label(x: number, y: number, text: string, shade: Colour): void {
    this.sprite(labelOf(text, shade, this.textZoom), x, y);
  }

  spark(shade: Colour, life: number): void {
    const size = life > 0.55 ? 2 : 1;
    this.fill(0, 0, size, size, shade);
  }

  shadow(x: number, y: number, radiusX: number, radiusY: number): void {
    for (const [row, half] of shadowRows(radiusX, radiusY)) {
      this.recolour({ x: x - half, y: y + row, width: 2 * half, height: 1 }, darker);
    }
  }

  recolour(box: Box, change: (shade: Colour, x: number, y: number) => Colour): void {
    const { pixels, width, originX, originY } = this;
    const right = Math.min(width, originX + Math.floor(box.x + box.width));
    const bottom = Math.min(this.height, originY + Math.floor(box.y + box.height));
    for (let y = Math.max(0, originY + Math.floor(box.y)); y < bottom; y++) {
      for (let x = Math.max(0, originX + Math.floor(box.x)); x < right; x++) {
        pixels[y * width + x] = change(pixels[y * width + x] ?? CLEAR, x - originX, y - originY);
      }
    }
  }

  /** Writes the picture as red, green, blue and alpha bytes. */
  develop(bytes: Uint8ClampedArray): void {
    const colours = new Uint32Array(this.palette.length);
    const view = new DataView(colours.buffer);
    for (const [index, rgb] of this.palette.entries()) view.setUint32(4 * index, (rgb << 8) | 0xff);
    const words = new Uint32Array(bytes.buffer, bytes.byteOffset, this.pixels.length);
    for (let index = 0; index < words.length; index++) words[index] = colours[this.pixels[index] ?? CLEAR] ?? 0;
  }
}
