import { type Colour, colour, darker } from "../../../stage/palette.ts";
import { frames } from "../../../stage/sprite.ts";
import { type Brush, isLettered, type Pen, type Surface } from "../../../stage/surface.ts";
import type { Marking } from "../lab/trace.ts";
import { TILE } from "./figure.ts";
import type { Look } from "./looks.ts";
import { scan } from "./room-glyphs.ts";
import { toCorner } from "./turning.ts";

type Shown = Exclude<Marking, "unseen">;

/** Each marking has a shape of its own as well as a colour. */
export const markings: Readonly<Record<Shown, { ink: Colour; paper: Colour; glyph: string; letter: string }>> = {
  frontier: { ink: colour.lime, paper: colour.green, glyph: "()", letter: "o" },
  examined: { ink: colour.salmon, paper: darker(colour.crimson), glyph: "><", letter: "x" },
  route: { ink: colour.ice, paper: colour.blue, glyph: "****", letter: "*" },
};

const [ring, cross] = frames(
  `..###.. #.....#
   .#...#. .#...#.
   #.....# ..#.#..
   #.....# ...#...
   #.....# ..#.#..
   .#...#. .#...#.
   ..###.. #.....#`,
  { "#": colour.white },
);

/** Visits each marked tile on screen, with the pixel of its top left corner. */
function overTiles(
  surface: Surface,
  search: Look<"search">,
  visit: (x: number, y: number, marking: Shown) => void,
): void {
  const { visible, scale } = surface;
  const right = Math.min(search.columns, (visible.x + visible.width) / scale.x);
  const bottom = Math.min(search.rows, (visible.y + visible.height) / scale.y);
  for (let row = Math.max(0, Math.floor(visible.y / scale.y)); row < bottom; row++) {
    for (let column = Math.max(0, Math.floor(visible.x / scale.x)); column < right; column++) {
      const marking = search.marking(column, row);
      if (marking !== "unseen") visit(column * scale.x, row * scale.y, marking);
    }
  }
}

/** From far off. The route is drawn tile by tile, or it would fall between the pixels. */
function drawFromAfar(
  surface: Surface,
  search: Look<"search">,
  plot: (x: number, y: number, marking: Shown) => void,
): void {
  scan(surface, search.columns, search.rows, (x, y, column, row) => {
    const marking = search.marking(column, row);
    if (marking !== "unseen") plot(x, y, marking);
  });
  for (const { x, y } of search.route) plot(x * surface.scale.x, y * surface.scale.y, "route");
}

const farColours: Readonly<Record<Shown, Colour>> = {
  frontier: colour.lime,
  examined: colour.crimson,
  route: colour.sky,
};

function turned(search: Look<"search">): Look<"search"> {
  const { columns, rows, route, marking } = search;
  return {
    ...search,
    columns: rows,
    rows: columns,
    route: route.map(({ x, y }) => ({ x: y, y: columns - x })),
    marking: (column, row) => marking(columns - 1 - row, column),
  };
}

export function paintSearch(brush: Brush, placed: Look<"search">): void {
  const search = brush.turned ? turned(placed) : placed;
  toCorner(brush, placed.columns);
  if (brush.scale.x < TILE) {
    drawFromAfar(brush, search, (x, y, marking) => brush.dot(x, y, farColours[marking]));
    return;
  }
  overTiles(brush, search, (x, y, marking) => {
    const { ink, paper } = markings[marking];
    const shape = marking === "frontier" ? ring : marking === "examined" ? cross : undefined;
    brush.fill(x + 1, y + 1, TILE - 1, TILE - 1, darker(paper));
    brush.fill(x + 1, y + 1, TILE - 2, TILE - 2, paper);
    if (shape) brush.stamp(shape, x + 5, y + 5, { flash: ink });
  });
  let last = search.route[0];
  for (const stop of search.route) {
    const [x, y] = [stop.x * TILE, stop.y * TILE];
    if (last) brush.line({ x: last.x * TILE, y: last.y * TILE }, { x, y }, markings.route.ink);
    brush.fill(x - 1, y - 1, 3, 3, colour.white);
    last = stop;
  }
}

export function drawSearch(pen: Pen, search: Look<"search">): void {
  const tile = pen.scale.x;
  if (tile < 4) {
    drawFromAfar(pen, search, (x, y, marking) => {
      if (isLettered(pen)) pen.label(x, y, markings[marking].letter, farColours[marking]);
      else pen.dot(x, y, farColours[marking]);
    });
    return;
  }
  overTiles(pen, search, (x, y, marking) => {
    const { paper, glyph } = markings[marking];
    const [top, bottom] = [Math.ceil(y / 2), Math.ceil((y + tile) / 2)];
    pen.paper(x, top, tile, bottom - top, (x + y) % (2 * tile) ? darker(paper) : paper);
    // In 16 colours a marking's own ink is all but its paper.
    pen.text(x + ((tile - glyph.length) >> 1), (top + bottom - 1) >> 1, glyph, colour.white);
  });
}
