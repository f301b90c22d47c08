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

/** Writes a name `clear` pixels over some points that are in reading order; at the top of the screen, under them. */
function tag(surface: Surface, points: Point[], name: string, clear: number): void {
  const across = points.map(({ x }) => x);
  const [over, under] = [(points[0]?.y ?? 0) - clear, (points.at(-1)?.y ?? 0) + clear];
  const middle = (Math.min(...across) + Math.max(...across) + 1) / 2;
  surface.label(middle, over < surface.visible.y ? under : over, name, colour.silver);
}

/** Its lines turn pale, and every other pixel between them dark, so that it shows on any ground. */
function paint(brush: Brush, art: Art, figure: Thing, name: string): void {
  const picture = aside(new Picture(ROOM, ROOM), brush);
  art.sprites[figure.look]?.(picture, figure);
  const isDrawn = (index: number): boolean => !BLANKS.includes(picture.pixels[index] ?? CLEAR);
  const outline: Point[] = [];
  for (let index = 0; index < ROOM * ROOM; index++) {
    if (!isDrawn(index)) continue;
    const [x, y] = [(index % ROOM) - MIDDLE, Math.floor(index / ROOM) - MIDDLE];
    const isEdge = ![-ROOM, -1, 1, ROOM].every((step) => isDrawn(index + step));
    if (isEdge || picture.pixels[index] === colour.ink) outline.push({ x, y });
    else if ((x + y) % 2 === 0) brush.dot(x, y, colour.slate);
  }
  for (const { x, y } of outline) brush.dot(x + 1, y + 1, colour.dusk);
  for (const { x, y } of outline) brush.dot(x, y, colour.ice);
  tag(brush, outline, name, 4 * brush.textZoom);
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
    cells.push({ x: cell.x, y: 2 * cell.y });
  });
  tag(pen, cells, name, 2);
}

interface Ghost extends Point {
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
