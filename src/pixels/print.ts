import type { Size } from "../core/maths.ts";
import { colour, darker, lighter, palette } from "../stage/palette.ts";
import type { Page } from "../stage/screen.ts";
import { outlined } from "../stage/sprite.ts";
import type { Widget } from "../stage/widget.ts";
import { lettering, logoFont } from "./fonts.ts";
import { PixelPainter, wantedSize } from "./painter.ts";
import { Picture } from "./picture.ts";
import { smallFont } from "./small-font.ts";

const BAR_PIXELS = 11;
const SPACING = 8;

/** Paints pages with their figures and banners in the picture itself, for a file that has no controls beside it. */
export class Printer {
  private stock: { painter: PixelPainter; sheet: Picture } | null = null;

  /** Every picture is the size of the first. */
  print({ playfield, top = [], banner }: Page): Picture {
    if (!playfield) throw new Error("There is nothing to print");
    this.stock ??= stockFor(wantedSize(playfield));
    const { painter, sheet } = this.stock;
    painter.paint(playfield, palette);
    sheet.palette = painter.picture.palette;
    sheet.pixels.set(painter.picture.pixels, BAR_PIXELS * sheet.width);
    sheet.fill(0, 0, sheet.width, BAR_PIXELS, colour.night);
    let left = 4;
    for (const widget of top.flat().flatMap((each) => (each.type === "group" ? each.widgets : each)))
      left += printFigure(sheet, widget, left);

    if (banner) {
      const [x, y] = [sheet.width / 2, banner.high ? BAR_PIXELS + 8 : sheet.height * 0.4];
      sheet.recolour({ x: 0, y: y - 8, width: sheet.width, height: 25 }, (shade) => darker(darker(shade)));
      sheet.sprite(outlined(lettering(banner.text, logoFont, [lighter(banner.colour), banner.colour])), x, y);
      sheet.label(x, y + 10, banner.detail ?? "", colour.white);
    }
    return sheet;
  }
}

function stockFor(size: Size): { painter: PixelPainter; sheet: Picture } {
  return { painter: new PixelPainter(size), sheet: new Picture(size.width, size.height + BAR_PIXELS) };
}

/** Returns the width that it took. */
function printFigure(sheet: Picture, widget: Widget, left: number): number {
  if (widget.type !== "stat" && widget.type !== "meter") return 0;
  const label = lettering(widget.label, smallFont, [colour.steel]);
  const x = left + label.width + (label.width > 0 ? 3 : 0);
  sheet.stamp(label, left, 3);
  if (widget.type === "stat") {
    const value = lettering(widget.value, smallFont, [widget.colour ?? colour.white]);
    sheet.stamp(value, x, 3);
    return x - left + value.width + SPACING;
  }
  const { value, max, pip, against = colour.slate } = widget;
  const width = pip ? 4 * max : 32;
  sheet.fill(x, 3, width, 5, against);
  sheet.fill(x, 3, width * Math.min(1, value / (max || 1)), 5, widget.colour);
  for (let gap = 3; pip && gap < width; gap += 4) sheet.fill(x + gap, 3, 1, 5, colour.night);
  return x - left + width + SPACING;
}

/** The picture's pixels, each as a square of `times` by `times`. */
export function enlarge({ pixels, width, height }: Picture, times: number): Uint8Array {
  const large = new Uint8Array(pixels.length * times * times);
  for (let y = 0; y < height; y++) {
    const start = y * times * width * times;
    for (let x = 0; x < width; x++) {
      const shade = pixels[y * width + x] ?? 0;
      for (let copy = 0; copy < times; copy++) large[start + x * times + copy] = shade;
    }
    for (let copy = 1; copy < times; copy++)
      large.copyWithin(start + copy * width * times, start, start + width * times);
  }
  return large;
}
