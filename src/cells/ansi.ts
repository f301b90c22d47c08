import { type Appearance, appearanceOn } from "./appearance.ts";
import { type Display, Grid, HOLE } from "./grid.ts";

interface Change extends Appearance {
  cell: number;
}

function byColour(a: Change, b: Change): number {
  if (a.paper !== b.paper) return a.paper < b.paper ? -1 : 1;
  return a.ink === b.ink ? 0 : a.ink < b.ink ? -1 : 1;
}

function encode(changes: Change[], columns: number): string {
  let text = "";
  let cursor = -1;
  let ink = "";
  let paper = "";
  for (const change of changes) {
    const { cell, glyph } = change;
    const column = cell % columns;
    const skip = cell - cursor;
    if (cursor < 0 || skip < 0 || skip > column) text += `\x1b[${(cell - column) / columns + 1};${column + 1}H`;
    else if (skip > 0) text += skip === 1 ? "\x1b[C" : `\x1b[${skip}C`;

    const newInk = change.ink !== "" && change.ink !== ink;
    const newPaper = change.paper !== paper;
    if (newInk && newPaper) text += `\x1b[${change.ink};${change.paper}m`;
    else if (newInk || newPaper) text += `\x1b[${newInk ? change.ink : change.paper}m`;
    if (newInk) ink = change.ink;
    paper = change.paper;

    text += glyph;
    // Terminals disagree on where the cursor is after the last column, and on the width of exotic letters.
    const certain = column < columns - 1 && glyph.length === 1 && glyph < "\u2700";
    cursor = certain ? cell + 1 : -1;
  }
  return text;
}

/** Turns grids into the escape codes that lead from the last one sent to the next. */
export class AnsiStream {
  private sent: Grid | null = null;
  private readonly appearance: ReturnType<typeof appearanceOn>;

  constructor(private readonly display: Display) {
    this.appearance = appearanceOn(display);
  }

  /** The screen can no longer be trusted, so the next frame is sent whole. */
  forget(): void {
    this.sent = null;
  }

  /** Empty if nothing has changed. */
  frame(grid: Grid): string {
    const { glyphs, inks, papers, columns, rows } = grid;
    const sent = this.sent?.columns === columns && this.sent.rows === rows ? this.sent : null;
    const known = sent ?? new Grid(columns, rows);
    const changes: Change[] = [];
    for (let cell = 0; cell < glyphs.length; cell++) {
      const glyph = glyphs[cell] ?? " ";
      const ink = inks[cell] ?? 0;
      const paper = papers[cell] ?? 0;
      if (sent && sent.glyphs[cell] === glyph && sent.inks[cell] === ink && sent.papers[cell] === paper) continue;
      known.glyphs[cell] = glyph;
      known.inks[cell] = ink;
      known.papers[cell] = paper;
      if (glyph === "" && !this.display.ascii) continue;
      const shown = this.appearance(glyph === HOLE ? " " : glyph, ink, paper);
      changes.push({ cell, glyph: shown.glyph, ink: shown.ink, paper: shown.paper });
    }
    this.sent = known;

    const inReadingOrder = encode(changes, columns);
    if (!sent || changes.length < 3) return inReadingOrder;
    // A change of colour costs three or four moves of the cursor, so sprites are often cheaper a colour at a time.
    const inColourOrder = encode(changes.sort(byColour), columns);
    return inColourOrder.length < inReadingOrder.length ? inColourOrder : inReadingOrder;
  }
}
