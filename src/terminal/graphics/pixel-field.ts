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
  /** While a piece is cut: each colour's place in its palette, or 0. */
  private readonly indexOf = new Uint8Array(256);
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
    const ratio = Math.min(room.width / wanted.width, room.height / wanted.height);
    const fit = Math.floor(ratio / LEAST_SHOWN);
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
    // A whole scale may leave half the room empty, and any other would smear the letters.
    const { art, scene } = playfield;
    const density = art.density(scene) * (art.elastic ? ratio / scale : 1);
    const camera = painter.paint({ ...playfield, art: { ...art, density: () => density } }, palette);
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
    const [open, changed] = [new Uint8Array(glyphs.length), this.differences(layout, columns, rows)];
    for (let index = 0; index < glyphs.length; index++) {
      const isOpen = glyphs[index] === HOLE;
      open[index] = Number(isOpen);
      if (!isOpen) changed[index] = wasOpen?.[index] ?? 0;
      else if (recoloured || !wasOpen?.[index]) changed[index] = 1;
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

  /** A byte for each cell: whether any pixel behind it is not as it was sent. */
  private differences({ painter, sent, scale, top }: Layout, columns: number, rows: number): Uint8Array {
    const { pixels, width, height } = painter.picture;
    const { cell } = this;
    const marks = new Uint8Array(columns * rows);
    const before = sent.pixels;
    for (let y = 0; y < height; y++) {
      const [start, end] = [y * width, (y + 1) * width];
      if (Buffer.compare(pixels.subarray(start, end), before.subarray(start, end)) === 0) continue;
      // An enlarged pixel may lie across the edge of a cell.
      for (let row = Math.floor((y * scale) / cell.height); row * cell.height < (y + 1) * scale; row++) {
        for (let column = 0, index = (top + row) * columns; column < columns; column++, index++) {
          if (marks[index]) continue;
          const right = start + Math.ceil(((column + 1) * cell.width) / scale);
          let pixel = start + Math.floor((column * cell.width) / scale);
          while (pixel < right && pixels[pixel] === before[pixel]) pixel++;
          if (pixel < right) marks[index] = 1;
        }
      }
    }
    return marks;
  }

  /** With only the colours that it uses: a whole palette would outweigh most pictures. */
  private cut({ painter, scale, top }: Layout, cells: Box, open: Uint8Array, columns: number): Bitmap {
    const { cell, palette: colours, indexOf } = this;
    const { pixels: source, width: stride } = painter.picture;
    const [width, height] = [cells.width * cell.width, cells.height * cell.height];
    const [left, up] = [cells.x * cell.width, (cells.y - top) * cell.height];
    const pixels = new Uint8Array(width * height);
    const palette = [0];
    indexOf.fill(0);
    for (let y = 0; y < height; y++) {
      if (y % cell.height > 0 && (up + y) % scale !== 0) {
        pixels.copyWithin(y * width, (y - 1) * width, y * width);
        continue;
      }
      const firstCell = (cells.y + Math.floor(y / cell.height)) * columns + cells.x;
      for (let column = 0; column < cells.width; column++) {
        if (!open[firstCell + column]) continue;
        const x = column * cell.width;
        let from = Math.floor((up + y) / scale) * stride + Math.floor((left + x) / scale);
        let repeats = scale - ((left + x) % scale);
        for (let to = y * width + x, end = to + cell.width; to < end; repeats = scale) {
          const shade = source[from++] ?? 0;
          indexOf[shade] ||= palette.push(colours[shade] ?? 0) - 1;
          const index = indexOf[shade] ?? 0;
          while (repeats-- > 0 && to < end) pixels[to++] = index;
        }
      }
    }
    return { width, height, pixels, palette };
  }
}
