import { type Grid, HOLE } from "../../cells/grid.ts";
import type { FieldPainter, FieldPlace } from "../../cells/page-painter.ts";
import type { Box, Size } from "../../core/maths.ts";
import { PixelPainter, wantedSize } from "../../pixels/painter.ts";
import type { Camera } from "../../stage/camera.ts";
import { colour, type Palette, tinted } from "../../stage/palette.ts";
import type { Playfield } from "../../stage/playfield.ts";
import type { Bitmap, Damage } from "./damage.ts";
import { DELETE_ALL, kittyPictures } from "./kitty.ts";
import { sixelPictures } from "./sixel.ts";

export type Protocol = "kitty" | "sixel";

/** Of a world's width and height. Losing a sliver of its edge is better than a picture of half the size. */
const LEAST_SHOWN = 0.96;
const DIMMED = { colour: colour.ink, amount: 0.5 };

interface Layout {
  key: string;
  painter: PixelPainter;
  /** The terminal's pixels to one of the picture's. */
  scale: number;
  /** The first row of cells. */
  top: number;
  /** The pixels and colours that the terminal has. */
  sent: { pixels: Uint8Array; palette: Palette };
}

/** Paints playfields as the browser does, and finds what a terminal lacks of them. */
export class PixelField implements FieldPainter {
  /** Takes its pictures away. Sixels need nothing: text replaces them. */
  readonly wipe: string;
  private layout: Layout | null = null;
  private palette: Palette = [];
  /** Null until the terminal has been sent anything that it can be trusted to show. */
  private wasOpen: Uint8Array | null = null;

  /** `largest` limits a sixel picture. */
  constructor(
    private readonly protocol: Protocol,
    private readonly cell: Size,
    private readonly largest: Size,
  ) {
    this.wipe = protocol === "kitty" ? DELETE_ALL : "";
  }

  forget(): void {
    this.wasOpen = null;
  }

  paint(playfield: Playfield, palette: Palette, { top, columns, rows, dimmed }: FieldPlace): Camera | null {
    const { cell } = this;
    const room = { width: columns * cell.width, height: rows * cell.height };
    const wanted = wantedSize(playfield);
    const fit = Math.floor(Math.min(room.width / wanted.width, room.height / wanted.height) / LEAST_SHOWN);
    // A world that has to be seen whole is better in cells than cut off.
    if (fit === 0 && !playfield.scene.focus) return null;
    const scale = Math.max(1, fit);
    const key = `${top} ${columns} ${rows} ${scale}`;
    if (this.layout?.key !== key) {
      const painter = new PixelPainter({
        width: Math.ceil(room.width / scale),
        height: Math.ceil(room.height / scale),
      });
      this.layout = { key, painter, scale, top, sent: { pixels: painter.picture.pixels.slice(), palette: [] } };
    }
    const { painter } = this.layout;
    const camera = painter.paint(playfield, palette);
    this.palette = tinted(painter.picture.palette, dimmed ? DIMMED : undefined);
    const [across, down] = [scale / cell.width, (2 * scale) / cell.height];
    return {
      x: camera.x * across,
      y: camera.y * down,
      scale: { x: camera.scale.x * across, y: camera.scale.y * down },
    };
  }

  /** What brings the terminal's pictures up to date with a grid, after its cells have been sent. */
  changes({ glyphs, columns, rows }: Grid): string {
    const { layout, palette, wasOpen, cell } = this;
    if (!layout) return "";
    const { sent, painter } = layout;
    const recoloured = palette.some((rgb, index) => rgb !== sent.palette[index]);
    const [open, changed] = [new Uint8Array(glyphs.length), new Uint8Array(glyphs.length)];
    for (let index = 0; index < glyphs.length; index++) {
      const isOpen = glyphs[index] === HOLE;
      open[index] = Number(isOpen);
      changed[index] = Number(
        isOpen
          ? recoloured || !wasOpen?.[index] || this.differs(layout, index % columns, Math.floor(index / columns))
          : wasOpen?.[index] === 1,
      );
    }
    this.wasOpen = open;
    sent.pixels.set(painter.picture.pixels);
    sent.palette = palette;
    const damage: Damage = {
      columns,
      rows,
      cell,
      open,
      changed,
      cut: (cells) => this.cut(layout, cells, open, columns),
    };
    return (
      (wasOpen ? "" : this.wipe) +
      (this.protocol === "kitty" ? kittyPictures(damage) : sixelPictures(damage, this.largest))
    );
  }

  private differs({ painter, sent, scale, top }: Layout, column: number, row: number): boolean {
    const { pixels, width } = painter.picture;
    const { cell } = this;
    const [left, right] = [Math.floor((column * cell.width) / scale), ((column + 1) * cell.width) / scale];
    const bottom = ((row - top + 1) * cell.height) / scale;
    for (let y = Math.floor(((row - top) * cell.height) / scale); y < bottom; y++) {
      for (let x = left; x < right; x++) if (pixels[y * width + x] !== sent.pixels[y * width + x]) return true;
    }
    return false;
  }

  /** With only the colours that it uses: a whole palette would outweigh most pictures. */
  private cut({ painter, scale, top }: Layout, cells: Box, open: Uint8Array, columns: number): Bitmap {
    const { cell } = this;
    const { picture } = painter;
    const [width, height] = [cells.width * cell.width, cells.height * cell.height];
    const pixels = new Uint8Array(width * height);
    const across = new Uint16Array(width).map((_, x) => (cells.x * cell.width + x) / scale);
    const palette = [0];
    const indexOf = new Uint8Array(this.palette.length);
    for (let y = 0; y < height; y++) {
      const down = (cells.y - top) * cell.height + y;
      if (y % cell.height > 0 && down % scale !== 0) {
        pixels.copyWithin(y * width, (y - 1) * width, y * width);
        continue;
      }
      const source = picture.pixels.subarray(Math.floor(down / scale) * picture.width);
      const firstCell = (cells.y + Math.floor(y / cell.height)) * columns + cells.x;
      for (let column = 0; column < cells.width; column++) {
        if (!open[firstCell + column]) continue;
        for (let x = column * cell.width, end = x + cell.width; x < end; x++) {
          const shade = source[across[x] ?? 0] ?? 0;
          let index = indexOf[shade] ?? 0;
          if (index === 0) {
            index = palette.push(this.palette[shade] ?? 0) - 1;
            indexOf[shade] = index;
          }
          pixels[y * width + x] = index;
        }
      }
    }
    return { width, height, pixels, palette };
  }
}
