import { at, sum } from "../core/lists.ts";
import { clamp } from "../core/maths.ts";
import { colour } from "../stage/palette.ts";
import { rowId, type Table } from "../stage/widget.ts";
import { type Block, type Sheet, stacked, strip } from "./block.ts";
import { pad, widthOf } from "./measure.ts";

const SPACING = 2;
/** For the focus marker on the left and the scroll arrows on the right. */
const MARGINS = 4;

function columnWidths({ columns, rows }: Table, room: number): number[] {
  const widths = columns.map(({ title }, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row.cells[column] ?? "")), widthOf(title)),
  );
  for (let over = sum(widths, (width) => width + SPACING) - SPACING + MARGINS - room; over > 0; over--) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return widths;
}

export function tableBlock(sheet: Sheet, table: Table, room: number, maxHeight: number): Block {
  const widths = columnWidths(table, room);
  const line = (cells: string[]): string =>
    table.columns
      .map(({ right }, column) => pad(cells[column] ?? "", at(widths, column), right))
      .join(" ".repeat(SPACING));
  const titles = table.columns.map(({ title }) => title);
  const heading = titles.some(Boolean) ? [strip(sheet, [[`  ${line(titles)}  `, colour.steel]])] : [];

  const shown = clamp(maxHeight - heading.length, 1, table.rows.length);
  const focused = table.rows.findIndex((_, index) => rowId(table, index) === sheet.focus);
  // It scrolls by pages, so that rows stay put under a hovering mouse.
  const first = Math.min(Math.floor(Math.max(0, focused) / shown) * shown, Math.max(0, table.rows.length - shown));
  const rows = table.rows.slice(first, first + shown).map((row, offset) => {
    const index = first + offset;
    const more = offset === 0 && index > 0 ? "↑" : offset === shown - 1 && index < table.rows.length - 1 ? "↓" : " ";
    const text = `${index === focused ? "►" : " "} ${line(row.cells)} ${more}`;
    const target = row.onPress && { id: rowId(table, index), press: row.onPress };
    return strip(
      sheet,
      [index === focused ? [text, colour.ink, colour.gold] : [text, row.colour ?? colour.white]],
      target,
    );
  });
  return stacked([...heading, ...rows]);
}
