import type { Colour } from "../stage/palette.ts";
import { type Pen, Surface } from "../stage/surface.ts";
import type { Display, Grid } from "./grid.ts";
import { widthOf } from "./measure.ts";

/** Draws on a grid in half-block pixels and in glyphs. */
export class GridPen extends Surface implements Pen {
  readonly ascii: boolean;
  readonly fewColours: boolean;
  readonly monochrome: boolean;

  constructor(
    readonly grid: Grid,
    readonly display: Display,
  ) {
    super(grid.columns, 2 * grid.rows);
    this.ascii = display.ascii;
    this.monochrome = display.colours === "none";
    this.fewColours = this.monochrome || display.colours === "16";
  }

  protected plot(x: number, y: number, shade: Colour): void {
    this.grid.plot(x, y, shade);
  }

  text(column: number, row: number, text: string, ink: Colour, paper?: Colour): void {
    this.grid.write(this.originX + Math.floor(column), (this.originY >> 1) + Math.floor(row), text, ink, paper);
  }

  paper(column: number, row: number, columns: number, rows: number, shade: Colour): void {
    const [left, top] = [this.originX + Math.floor(column), (this.originY >> 1) + Math.floor(row)];
    this.grid.blank(left, top, Math.ceil(columns), Math.ceil(rows), shade);
  }

  label(x: number, y: number, text: string, shade: Colour): void {
    const column = this.originX + Math.floor(x) - (widthOf(text) >> 1);
    this.grid.write(column, (this.originY + Math.floor(y)) >> 1, text, shade);
  }

  spark(shade: Colour, life: number): void {
    this.label(0, 0, life > 0.6 ? "*" : life > 0.3 ? "+" : "·", shade);
  }
}
