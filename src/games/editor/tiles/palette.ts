import { at, range, sum } from "../../../core/lists.ts";
import { colour } from "../../../stage/palette.ts";
import type { Screen } from "../../../stage/screen.ts";
import { type Button, button, gap, group, text, type Widget } from "../../../stage/widget.ts";
import type { GameContext } from "../../context.ts";
import type { TileBench } from "./bench.ts";
import type { Shelf, TileBrush } from "./workshop.ts";

/** As many cards as a phone has room for, and the columns that a terminal of 80 has for them. */
const ROW = { cards: 5, columns: 64 };
/** What a card takes beside its title. */
const CARD_COLUMNS = 5;

/** The fewest rows of even length that each fit the bar. */
function rowsOf<B extends TileBrush>({ brushes }: Shelf<B>): B[][] {
  const fits = (row: B[]): boolean => sum(row, ({ title }) => title.length + CARD_COLUMNS) <= ROW.columns;
  for (let count = Math.ceil(brushes.length / ROW.cards); ; count++) {
    const start = (row: number): number => Math.round((row * brushes.length) / count);
    const rows = range(count).map((row) => brushes.slice(start(row), start(row + 1)));
    if (rows.every(fits) || count === brushes.length) return rows;
  }
}

/** Takes the first brush of the next row, or of the last. */
export function turnRow<T extends object, B extends TileBrush>(bench: TileBench<T, B>, by: 1 | -1): void {
  const rows = bench.workshop.shelves.flatMap(rowsOf);
  const next = rows.findIndex((row) => row.includes(bench.brush)) + by;
  bench.take(at(at(rows, (next + rows.length) % rows.length), 0));
}

/** The row that the brush in hand is in. */
export function brushBar<T extends object, B extends TileBrush>(bench: TileBench<T, B>): Button[] {
  const { shelves, art } = bench.workshop;
  const row = shelves.flatMap(rowsOf).find((each) => each.includes(bench.brush)) ?? [];
  return row.map((brush, index) => ({
    ...button(brush.title, String(index + 1), () => bench.take(brush)),
    colour: brush.colour,
    chosen: brush === bench.brush && bench.tool !== "erase" && bench.tool !== "move",
    portrait: { art, look: brush.portrait },
    stock: { glyph: brush.glyph, left: "" },
  }));
}

/** Every brush, shelf by shelf, under a picture of the one that has the focus. */
export function paletteScreen<T extends object, B extends TileBrush>(
  context: GameContext,
  bench: TileBench<T, B>,
): Screen {
  const { shelves, art } = bench.workshop;
  let shown = bench.brush;
  const shelfInView = (): Shelf<B> => shelves.find(({ brushes }) => brushes.includes(shown)) ?? at(shelves, 0);
  const tab = (shelf: Shelf<B>, index: number): Button => ({
    ...button(shelf.title, String(index + 1), () => {
      shown = at(shelf.brushes, 0);
    }),
    id: `shelf ${index}`,
    chosen: shelf === shelfInView(),
  });
  const card = (brush: B): Button => ({
    ...button(brush.title, undefined, () => {
      context.back();
      bench.take(brush);
    }),
    colour: brush.colour,
    portrait: { art, look: brush.portrait },
  });
  // Every shelf takes as many lines, so that the tabs keep still.
  const mostRows = Math.max(...shelves.map((shelf) => rowsOf(shelf).length));
  const widgets = (): Widget[] => {
    const rows = rowsOf(shelfInView());
    return [
      group(...shelves.map(tab)),
      { type: "portrait", portrait: { art, look: shown.portrait } },
      { ...text(`${shown.title}. ${shown.about}`, colour.white), lines: 2 },
      ...rows.map((row) => group(...row.map(card))),
      ...range(mostRows - rows.length).map(() => gap),
    ];
  };
  return {
    page: () => ({
      panel: { title: "What to build", widgets: widgets(), wide: true, focus: shown.title },
      keys: [
        { keys: [], shown: "←↑↓→", label: "Choose" },
        { keys: ["enter"], label: "Take" },
        { keys: ["escape"], label: "Back", onPress: () => context.back() },
      ],
    }),
    focused(id): void {
      shown = shelfInView().brushes.find(({ title }) => title === id) ?? shown;
    },
  };
}
