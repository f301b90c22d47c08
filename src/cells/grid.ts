import { Cache } from "../stage/cache.ts";
import { type Colour, colour, mix, type Palette, palette, type Rgb } from "../stage/palette.ts";
import { toCells } from "./measure.ts";

/** A pixel above, in the ink, and paper below. */
export const UPPER = "▀";
export const LOWER = "▄";
/** Two pixels: the ink above and the paper below. */
export const BOTH = "█";

/** A cell in which a picture shows. */
export const HOLE = "\0";

export type ColourDepth = "truecolor" | "256" | "16" | "none";

/** What a terminal can show. */
export interface Display {
  colours: ColourDepth;
  ascii: boolean;
}

/** A screenful of cells, row by row. */
export class Grid {
  readonly glyphs: string[];
  readonly inks: Int32Array;
  readonly papers: Int32Array;
  /** What colours are looked up in as they are drawn. */
  palette: Palette = palette;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.glyphs = new Array<string>(columns * rows).fill(" ");
    this.inks = new Int32Array(columns * rows);
    this.papers = new Int32Array(columns * rows);
  }

  /** Takes the cells of a grid of the same width, from row `top` down. */
  copyFrom({ glyphs, inks, papers }: Grid, top = 0): void {
    const first = top * this.columns;
    for (let cell = 0; cell < glyphs.length; cell++) this.glyphs[first + cell] = glyphs[cell] ?? " ";
    this.inks.set(inks, first);
    this.papers.set(papers, first);
  }

  /** Takes the cells of a smaller grid that lies wholly within this one. */
  paste({ glyphs, inks, papers, columns }: Grid, column: number, row: number): void {
    glyphs.forEach((glyph, from) => {
      const cell = (row + Math.floor(from / columns)) * this.columns + column + (from % columns);
      this.glyphs[cell] = glyph;
      this.inks[cell] = inks[from] ?? 0;
      this.papers[cell] = papers[from] ?? 0;
    });
  }

  blank(column: number, row: number, columns: number, rows: number, paper: Colour): void {
    const left = Math.max(0, column);
    const right = Math.min(this.columns, column + columns);
    if (left >= right) return;
    for (let y = Math.max(0, row); y < Math.min(this.rows, row + rows); y++) {
      const [from, to] = [y * this.columns + left, y * this.columns + right];
      this.splitWideLetter(from);
      this.splitWideLetter(to);
      this.glyphs.fill(" ", from, to);
      this.inks.fill(this.rgb(paper), from, to);
      this.papers.fill(this.rgb(paper), from, to);
    }
  }

  /** Leaves whole rows to a picture. */
  open(row: number, rows: number): void {
    this.blank(0, row, this.columns, rows, colour.ink);
    this.glyphs.fill(HOLE, row * this.columns, (row + rows) * this.columns);
  }

  /** Without `paper`, the cells keep their background and spaces are skipped. Returns the width written. */
  write(column: number, row: number, text: string, ink: Colour, paper?: Colour): number {
    const cells = toCells(text);
    if (row < 0 || row >= this.rows) return cells.length;
    for (let index = Math.max(0, -column); index < Math.min(cells.length, this.columns - column); index++) {
      const x = column + index;
      const cutInHalf = (x === 0 && cells[index] === "") || (x === this.columns - 1 && cells[index + 1] === "");
      const glyph = cutInHalf ? " " : (cells[index] ?? " ");
      if (glyph === " " && paper === undefined) continue;
      const cell = row * this.columns + x;
      if (glyph !== "") this.splitWideLetter(cell);
      this.splitWideLetter(cell + 1);
      this.glyphs[cell] = glyph;
      this.inks[cell] = this.rgb(ink);
      if (glyph === BOTH) this.papers[cell] = this.rgb(ink);
      else if (paper !== undefined) this.papers[cell] = this.rgb(paper);
    }
    return cells.length;
  }

  /** Sets half a cell; `y` counts halves. */
  plot(column: number, y: number, shade: Colour): void {
    const { glyphs, inks, papers } = this;
    const cell = (y >> 1) * this.columns + column;
    const glyph = glyphs[cell];
    const rgb = this.rgb(shade);
    if (y % 2 === 0) {
      if (glyph === LOWER) papers[cell] = inks[cell] ?? 0;
      glyphs[cell] = glyph === LOWER || glyph === BOTH ? BOTH : UPPER;
      inks[cell] = rgb;
    } else if (glyph === UPPER || glyph === BOTH) {
      glyphs[cell] = BOTH;
      papers[cell] = rgb;
    } else {
      glyphs[cell] = LOWER;
      inks[cell] = rgb;
    }
  }

  /** Pushes everything into the background, behind a dialog. */
  dim(): void {
    const dark = this.rgb(colour.ink);
    const dimmed = new Cache<Rgb, Rgb>();
    const darken = (rgb: Rgb): Rgb => mix(rgb, dark, 0.5);
    for (const colours of [this.inks, this.papers]) {
      colours.forEach((rgb, cell) => {
        colours[cell] = dimmed.get(rgb, darken);
      });
    }
  }

  private rgb(shade: Colour): Rgb {
    return this.palette[shade] ?? 0;
  }

  /** If the cell is the right half of a wide letter, neither half can stand alone. */
  private splitWideLetter(cell: number): void {
    if (this.glyphs[cell] === "") this.glyphs.fill(" ", cell - 1, cell + 1);
  }
}
