import { at, range, sum } from "../core/lists.ts";
import { colour } from "../stage/palette.ts";
import { isLettered } from "../stage/surface.ts";
import { type Chart, idOf, lastStep, type Series, scrub } from "../stage/widget.ts";
import { type Block, beside, type Sheet, type Span, stacked, strip } from "./block.ts";

const PLOT = { columns: 66, rows: 5 } as const;

/** The series whose band holds a height, at one step. */
function bandAt(series: readonly Series[], step: number, height: number): Series | undefined {
  let top = 0;
  return series.find(({ values }) => {
    top += at(values, step);
    return height < top;
  });
}

/** Bands piled on one another: in so few rows, lines would hide each other. */
function plotBlock(sheet: Sheet, chart: Chart, width: number): Block {
  const { grid, pen } = sheet;
  const { series } = chart;
  const last = lastStep(chart);
  const most = Math.max(1, ...range(last + 1).map((step) => sum(series, ({ values }) => at(values, step))));
  const lettered = isLettered(pen);
  const levels = lettered ? PLOT.rows : 2 * PLOT.rows;
  const stepAt = (column: number): number => Math.round((column * last) / (width - 1));
  return {
    width,
    height: PLOT.rows,
    draw(x, y): void {
      grid.blank(x, y, width, PLOT.rows, colour.ink);
      for (const column of range(width)) {
        for (const level of range(levels)) {
          const band = bandAt(series, stepAt(column), ((levels - level - 0.5) * most) / levels);
          if (band && lettered) grid.write(x + column, y + level, band.symbol, band.colour);
          else if (band) grid.plot(x + column, 2 * y + level, band.colour);
        }
      }
      const cursor = x + Math.round((chart.value * (width - 1)) / Math.max(1, last));
      for (const row of range(PLOT.rows)) grid.write(cursor, y + row, "│", colour.white, colour.ink);
      const press = (column: number): void => {
        scrub(chart, stepAt(column));
        chart.onPress();
      };
      sheet.targets.push({ x, y, width, height: PLOT.rows, id: idOf(chart), press });
    },
  };
}

export function chartBlock(sheet: Sheet, chart: Chart, room: number): Block {
  const legend = chart.series.map(({ symbol, label, values, colour: shade }) =>
    strip(sheet, [[`${symbol} ${label} ${String(at(values, chart.value)).padEnd(3)}`, shade]]),
  );
  const action: Span =
    sheet.focus === idOf(chart)
      ? [`◄${chart.reading}►`, colour.ink, colour.gold]
      : [` ${chart.reading} `, colour.silver];
  const caption = beside([...legend, strip(sheet, [action], { id: idOf(chart), press: chart.onPress })], 1);
  return stacked([plotBlock(sheet, chart, Math.min(room, PLOT.columns)), caption]);
}
