import { Grid, LOWER, UPPER } from "../cells/grid.ts";
import { GridPen } from "../cells/pen.ts";
import type { Point } from "../core/maths.ts";
import { Picture } from "../pixels/picture.ts";
import { CLEAR, colour, darker } from "../stage/palette.ts";
import type { Art, Thing } from "../stage/scene.ts";
import type { Brush, Pen, Surface } from "../stage/surface.ts";

// A ghost is any game's own figure, drawn aside and traced: pale, full of holes, and under its player's name.
// Nothing that hurts is drawn like that, and it needs no art of its own.

/** In pixels: a square that holds any ship or hero, whichever way it reaches from its place. */
const ROOM = 96;
const MIDDLE = ROOM / 2;
/** What a shadow leaves on an empty picture. */
const BLANKS = [CLEAR, darker(CLEAR), darker(darker(CLEAR))];

/** Readies a spare surface to be drawn on as `like` would be. */
function aside<S extends Surface>(spare: S, like: Surface): S {
  spare.moveTo(MIDDLE, MIDDLE);
  return Object.assign(spare, { scale: like.scale, turned: like.turned, time: like.time });
}

/** The middle of the top edge of some points. */
function crownOf(points: Point[]): Point {
  const across = points.map(({ x }) => x);
  return { x: (Math.min(...across) + Math.max(...across) + 1) / 2, y: points[0]?.y ?? 0 };
}

/** An outline, filled with every other pixel. */
function paint(brush: Brush, art: Art, figure: Thing, name: string): void {
  const picture = aside(new Picture(ROOM, ROOM), brush);
  art.sprites[figure.look]?.(picture, figure);
  const isDrawn = (index: number): boolean => !BLANKS.includes(picture.pixels[index] ?? CLEAR);
  const outline: Point[] = [];
  for (let index = 0; index < ROOM * ROOM; index++) {
    if (!isDrawn(index)) continue;
    const [x, y] = [(index % ROOM) - MIDDLE, Math.floor(index / ROOM) - MIDDLE];
    if (![-ROOM, -1, 1, ROOM].every((step) => isDrawn(index + step))) outline.push({ x, y });
    else if ((x + y) % 2 === 0) brush.dot(x, y, colour.steel);
  }
  for (const { x, y } of outline) brush.dot(x, y, colour.silver);
  const { x, y } = crownOf(outline);
  brush.label(x, y - 4 * brush.textZoom, name, colour.silver);
}

/** A dot for each half of a cell. */
function write(pen: Pen, art: Art, figure: Thing, name: string): void {
  const grid = new Grid(ROOM, ROOM / 2);
  const spare = aside(new GridPen(grid, { colours: "truecolor", ascii: pen.ascii }), pen);
  // It stands on the same half of a cell as the thing does.
  spare.moveTo(MIDDLE, MIDDLE + (pen.visible.y & 1));
  art.glyphs[figure.look]?.(spare, figure);
  const cells: Point[] = [];
  grid.glyphs.forEach((glyph, index) => {
    if (glyph === " ") return;
    const cell = { x: (index % ROOM) - MIDDLE, y: Math.floor(index / ROOM) - MIDDLE / 2 };
    pen.text(cell.x, cell.y, glyph === UPPER ? "'" : glyph === LOWER ? "." : ":", colour.white);
    cells.push(cell);
  });
  const { x, y } = crownOf(cells);
  pen.label(x, 2 * (y - 1), name, colour.silver);
}

export interface Ghost extends Point {
  look: "rival";
  id: "rival";
  figure: Thing;
}

export function ghostOf(figure: Thing): Ghost {
  return { look: "rival", id: "rival", x: figure.x, y: figure.y, figure };
}

/** A game's art, and one more look: that of `ghostOf`. */
export function withGhosts(art: Art, name: string): Art {
  return {
    ...art,
    sprites: { ...art.sprites, rival: (brush, ghost) => paint(brush, art, (ghost as Ghost).figure, name) },
    glyphs: { ...art.glyphs, rival: (pen, ghost) => write(pen, art, (ghost as Ghost).figure, name) },
  };
}
