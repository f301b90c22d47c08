import { range } from "../core/lists.ts";
import { colour } from "../stage/palette.ts";
import { type Calendar, idOf, WEEKDAYS } from "../stage/widget.ts";
import { type Block, beside, type Sheet, type Span, space, stacked, strip } from "./block.ts";

/** Room for any month, so that the panel stays still from one to the next. */
const WEEKS = 6;
/** A bracket, the date, a space, four marks, a bracket and a space. */
export const DAY_COLUMNS = 10;

export const DAY_MARKS = { won: "★", lost: "•", unfinished: "–", none: "·" } as const;

function dayBlock(sheet: Sheet, calendar: Calendar, index: number): Block {
  const marks = calendar.days[index];
  if (!marks) return space(DAY_COLUMNS, 1);
  const chosen = index === calendar.value;
  const focused = chosen && sheet.focus === idOf(calendar);
  const ink = chosen ? colour.gold : marks.length > 0 ? colour.silver : colour.slate;
  const spans: Span[] = [
    [`${chosen ? "[" : " "}${String(index + 1).padStart(2)} `, ink],
    ...marks.map(({ result, colour: shade }): Span => [DAY_MARKS[result ?? "none"], result ? shade : colour.slate]),
    [chosen ? "]" : "", ink],
  ];
  const shown = focused ? spans.map(([text]): Span => [text, colour.ink, colour.gold]) : spans;
  return { ...strip(sheet, shown, { id: idOf(calendar), press: () => calendar.onChange(index) }), width: DAY_COLUMNS };
}

export function calendarBlock(sheet: Sheet, calendar: Calendar): Block {
  const names = WEEKDAYS.map((name) => ` ${name}`.padEnd(DAY_COLUMNS)).join("");
  const weeks = range(WEEKS).map((week) =>
    beside(
      WEEKDAYS.map((_, weekday) => dayBlock(sheet, calendar, 7 * week + weekday - calendar.offset)),
      0,
    ),
  );
  const month = stacked([strip(sheet, [[names, colour.steel]]), ...weeks]);
  const key = strip(sheet, [
    [`${DAY_MARKS.won} won  ${DAY_MARKS.lost} lost  ${DAY_MARKS.unfinished} unfinished`, colour.steel],
  ]);
  return {
    ...month,
    draw(x, y): void {
      month.draw(x, y);
      // The sixth week never has more than two days.
      key.draw(x + month.width - key.width - 2, y + WEEKS);
    },
  };
}
