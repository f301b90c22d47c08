import { lead, type Outcome, type Rival } from "../runs/run.ts";
import { colour } from "../stage/palette.ts";
import { type Row, type Table, text, type Widget } from "../stage/widget.ts";
import { clockTime, figure, plain } from "../stage/words.ts";

export const MAX_NAME_LENGTH = 16;

/** A name, and how their game ended. */
type Entrant = [name: string, outcome: Outcome];

export function rivalName({ player = "" }: { player?: string }): string {
  return [...plain(player).trim()].slice(0, MAX_NAME_LENGTH).join("") || "Rival";
}

/** How the better of two games is the better, to follow "beat Ada". */
export function margin(first: Outcome, second: Outcome): string {
  return first.result === second.result ? `by ${figure(Math.abs(first.score - second.score))}` : "with a win";
}

/** The better first. */
export function comparison(...entrants: Entrant[]): Table {
  const rows = entrants
    .sort(([, a], [, b]) => lead(b, a))
    .map(
      ([name, { result, score, seconds }], place): Row => ({
        cells: [name, figure(score), result, clockTime(seconds)],
        colour: place === 0 ? colour.gold : colour.silver,
      }),
    );
  const columns = ["Name", "Score", "Result", "Time"].map((title, index) => ({ title, right: index > 0 }));
  return { type: "table", label: "Challenge", columns, rows };
}

/** How a game that has just ended compares with the one that it was played against. */
export function verdict(own: Outcome, rival: Rival): Widget {
  const [name, ahead] = [rivalName(rival), lead(own, rival)];
  if (ahead === 0) return text(`A dead heat with ${name}`, colour.sky);
  return ahead > 0
    ? text(`You beat ${name} ${margin(own, rival)}!`, colour.lime)
    : text(`${name} beat you ${margin(own, rival)}`, colour.salmon);
}
