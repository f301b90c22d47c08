import { aimCamera, type Camera, lagCamera } from "../stage/camera.ts";
import type { Effects } from "../stage/effects.ts";
import { colour, type Palette, tinted } from "../stage/palette.ts";
import { type Playfield, paintThings } from "../stage/playfield.ts";
import type { Thing } from "../stage/scene.ts";
import { type Display, Grid } from "./grid.ts";
import { GridPen } from "./pen.ts";

/** Paints shots into one grid, frame after frame. */
export class GlyphPainter {
  readonly grid: Grid;
  private readonly pen: GridPen;
  private readonly ground: Grid;
  private groundKey = "";
  private camera: Camera | null = null;
  /** Tells one presentation from the next, which starts with its camera centred. */
  private effects: Effects | null = null;

  constructor(columns: number, rows: number, display: Display) {
    this.grid = new Grid(columns, rows);
    this.ground = new Grid(columns, rows);
    this.pen = new GridPen(this.grid, display);
  }

  /** Returns the camera that it used, to make sense of the pointer. */
  paint(playfield: Playfield, palette: Palette): Camera {
    const { grid, pen } = this;
    const { scene, art, effects } = playfield;
    this.camera = lagCamera(
      effects === this.effects ? this.camera : null,
      aimCamera(scene, pen, art.zoom(scene, pen)),
      scene,
      pen,
    );
    this.effects = effects;
    const camera = { ...this.camera };
    // The world begins on a whole cell, or its glyphs and pixels would slide against each other.
    camera.y -= camera.y & 1;
    // One jolt and back: each move of the camera costs a whole screen of output.
    if (effects.shake >= 0.4) camera.x += 1;
    const draw = (thing: Thing): void => art.glyphs[thing.look]?.(pen, thing);
    pen.scale = camera.scale;
    pen.time = effects.time;

    const key = JSON.stringify([scene.ground, camera, scene.tint, effects.flash, palette[colour.red]]);
    if (key === this.groundKey) {
      grid.copyFrom(this.ground);
    } else {
      grid.palette = tinted(tinted(palette, scene.tint), effects.flash);
      grid.blank(0, 0, grid.columns, grid.rows, colour.ink);
      pen.moveTo(camera.x, camera.y);
      draw(scene.ground);
      this.ground.copyFrom(grid);
      this.groundKey = key;
    }

    paintThings(playfield, camera, {
      surface: pen,
      draw,
      rise: 4,
      trace(points, mark): void {
        points.forEach(({ x, y }, index) => {
          if (!mark.dashed) pen.dot(x, y, mark.colour);
          else if (index % 2 === 0) pen.label(x, y, "·", mark.colour);
        });
      },
    });
    return camera;
  }
}
