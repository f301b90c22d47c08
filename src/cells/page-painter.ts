import { contains, type Point } from "../core/maths.ts";
import { type Camera, toWorld } from "../stage/camera.ts";
import { colour, type Palette } from "../stage/palette.ts";
import type { Playfield } from "../stage/playfield.ts";
import { type Frame, isNoticeLow, type Panel } from "../stage/screen.ts";
import { type Block, beside, type Sheet, stacked, strip, type Target } from "./block.ts";
import { type Display, Grid } from "./grid.ts";
import { bannerBlock, barBlock, keyBar, noticeBlock, panelBlock } from "./layout.ts";
import { wrap } from "./measure.ts";
import { GridPen } from "./pen.ts";
import { GlyphPainter } from "./scene-painter.ts";

export const MIN_COLUMNS = 80;
export const MIN_ROWS = 24;

/** The rows of cells that a playfield has, and whether a dialog stands over it. */
export interface FieldPlace {
  top: number;
  columns: number;
  rows: number;
  dimmed: boolean;
}

/** Shows a playfield as a picture, through the cells that nothing else covers. */
export interface FieldPainter {
  /** Returns its camera, in half-block pixels; or null to leave this playfield to cells. */
  paint(playfield: Playfield, palette: Palette, place: FieldPlace): Camera | null;
}

/** Paints whole frames for a terminal of one size, and remembers what lies under each cell. */
export class PagePainter {
  readonly grid: Grid;
  field: FieldPainter | null = null;
  private readonly sheet: Sheet;
  private scenePainter: GlyphPainter | null = null;
  private view: { camera: Camera; top: number; rows: number } | null = null;

  constructor(
    columns: number,
    rows: number,
    private readonly display: Display,
  ) {
    this.grid = new Grid(columns, rows);
    this.sheet = { grid: this.grid, pen: new GridPen(this.grid, display), focus: undefined, targets: [] };
  }

  get tooSmall(): boolean {
    return this.grid.columns < MIN_COLUMNS || this.grid.rows < MIN_ROWS;
  }

  paint({ page, palette, focus, notice }: Frame): Grid {
    const { grid, sheet } = this;
    const { columns, rows } = grid;
    const { top = [], bottom = [], playfield, panel, banner } = page;
    grid.palette = palette;
    grid.blank(0, 0, columns, rows, colour.night);
    sheet.focus = focus;
    sheet.targets = [];
    this.view = null;
    if (this.tooSmall) return this.askForRoom();

    const floor = rows - 1 - bottom.length;
    if (playfield) this.paintPlayfield(playfield, top.length, floor - top.length, panel);
    for (const [index, bar] of top.entries()) barBlock(sheet, bar, columns - 2).draw(1, index);
    for (const [index, bar] of bottom.entries()) barBlock(sheet, bar, columns - 2).draw(1, floor + index);
    if (banner && !panel)
      this.centre(bannerBlock(sheet, banner, columns), top.length, banner.high ? top.length : floor);
    if (panel) {
      if (!panel.bare) grid.dim();
      sheet.targets = [];
      this.view = null;
      this.centre(panelBlock(sheet, panel, { width: columns, height: rows - 1 }), 0, rows - 1);
    }
    if (notice) {
      const block = noticeBlock(sheet, notice, columns);
      const row = panel ? rows - 1 - block.height : isNoticeLow(page) ? floor - block.height : top.length;
      if (panel) grid.blank(0, row, columns, block.height, colour.dusk);
      this.centre(block, row, row + block.height);
    }
    grid.blank(0, rows - 1, columns, 1, colour.night);
    const aside = page.aside && !panel && barBlock(sheet, page.aside, columns);
    const keys = keyBar(sheet, page.keys, columns - 2 - (aside ? aside.width + 2 : 0));
    this.centre(aside ? beside([aside, keys], columns - 2 - aside.width - keys.width) : keys, rows - 1, rows);
    return grid;
  }

  targetAt(cell: Point): Target | undefined {
    return this.sheet.targets.findLast((target) => contains(target, cell));
  }

  isOverScene({ y }: Point): boolean {
    return this.view !== null && y >= this.view.top && y < this.view.top + this.view.rows;
  }

  /** The middle of a cell in the scene's world, and half a cell's height there. */
  worldAt({ x, y }: Point): (Point & { slack: number }) | null {
    if (!this.view) return null;
    const { camera, top } = this.view;
    return { ...toWorld(camera, { x: x + 0.5, y: 2 * (y - top) + 1 }), slack: 1 / camera.scale.y };
  }

  private paintPlayfield(playfield: Playfield, top: number, rows: number, panel?: Panel): void {
    const { grid } = this;
    const place = { top, columns: grid.columns, rows, dimmed: Boolean(panel) };
    // The letters of a bare panel stand on the scene, and would cut holes in a picture.
    const camera = panel?.bare ? null : this.field?.paint(playfield, grid.palette, place);
    if (camera) {
      this.view = { camera, top, rows };
      grid.open(top, rows);
      return;
    }
    if (this.scenePainter?.grid.rows !== rows) this.scenePainter = new GlyphPainter(grid.columns, rows, this.display);
    this.view = { camera: this.scenePainter.paint(playfield, grid.palette), top, rows };
    grid.copyFrom(this.scenePainter.grid, top);
  }

  private centre(block: Block, from: number, to: number): void {
    block.draw((this.grid.columns - block.width) >> 1, from + Math.max(0, (to - from - block.height) >> 1));
  }

  private askForRoom(): Grid {
    const { columns, rows } = this.grid;
    const words = `Needs ${MIN_COLUMNS}x${MIN_ROWS}. This terminal is ${columns}x${rows}: too small. Enlarge it, or press Ctrl-C to save and exit.`;
    this.centre(stacked(wrap(words, columns).map((line) => strip(this.sheet, [[line, colour.gold]]))), 0, rows);
    return this.grid;
  }
}
