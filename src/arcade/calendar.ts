import { at, range } from "../core/lists.ts";
import { listings } from "../games/listings.ts";
import { type Dailies, stateOf } from "../runs/dailies.ts";
import { dayAfter, today } from "../runs/days.ts";
import type { Calendar } from "../stage/widget.ts";

const months = "January February March April May June July August September October November December".split(" ");

export function monthName(day: string): string {
  return at(months, new Date(day).getUTCMonth());
}

/** As in 9 April 2031. */
export function dayName(day: string): string {
  return `${new Date(day).getUTCDate()} ${monthName(day)} ${day.slice(0, 4)}`;
}

/** The days of the month that a day is in. */
export function monthOf(day: string): string[] {
  const month = day.slice(0, 8);
  return range(31)
    .map((index) => dayAfter(`${month}01`, index))
    .filter((each) => each.startsWith(month));
}

/** The month that a day is in, with a mark for each game on every day so far. */
export function calendarOf(dailies: Dailies, day: string): Omit<Calendar, "onChange"> {
  const days = monthOf(day);
  const marksOn = (each: string): Calendar["days"][number] =>
    listings.map(({ name, title, colour }) => {
      const firstTry = dailies.firstTry(each, name);
      return { result: firstTry?.summary.result, colour, words: firstTry && `${title} ${stateOf(firstTry)}` };
    });
  return {
    type: "calendar",
    id: "calendar",
    label: `${monthName(day)} ${day.slice(0, 4)}`,
    offset: (new Date(at(days, 0)).getUTCDay() + 6) % 7,
    days: days.map((each) => (each <= today() ? marksOn(each) : [])),
    value: days.indexOf(day),
  };
}
