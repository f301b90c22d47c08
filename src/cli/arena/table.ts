import { pad, widthOf } from "../../cells/measure.ts";
import { at } from "../../core/lists.ts";
import { plain } from "../../stage/words.ts";
import type { Report } from "./job.ts";
import type { Entrant, Fixture } from "./plan.ts";
import { type Rating, ratingsFrom } from "./ratings.ts";

interface Tally {
  name: string;
  games: number;
  won: number;
  lost: number;
  drawn: number;
  /** The games in which it crashed, hung, flooded or answered nonsense. */
  failed: number;
}

type Row = Tally & Rating;

/** The results of a tournament so far. */
export class Table {
  played = 0;
  private readonly tallies: Tally[];
  private readonly points: number[][];

  constructor(entrants: readonly Entrant[]) {
    this.tallies = entrants.map(({ name }) => ({ name, games: 0, won: 0, lost: 0, drawn: 0, failed: 0 }));
    this.points = entrants.map(() => entrants.map(() => 0));
  }

  /** Best first. */
  get rows(): Row[] {
    const ratings = ratingsFrom(this.points);
    return this.tallies
      .map(({ failed, ...tally }, index) => ({ ...tally, ...at(ratings, index), failed }))
      .sort((a, b) => b.rating - a.rating);
  }

  add({ seats }: Fixture, { winner, failures }: Report): void {
    this.played++;
    for (const [seat, entrant] of seats.entries()) {
      const [tally, points, rival] = [at(this.tallies, entrant), at(this.points, entrant), at(seats, 1 - seat)];
      const result = winner === null ? "drawn" : winner === seat ? "won" : "lost";
      tally.games++;
      tally[result]++;
      if (failures.some((failure) => failure.seat === seat)) tally.failed++;
      points[rival] = at(points, rival) + { won: 1, drawn: 0.5, lost: 0 }[result];
    }
  }
}

export function linesOf(rows: readonly Row[]): string[] {
  const heads = ["Entry", "Rating", "95%", "Games", "Won", "Lost", "Drawn", "Failed"];
  const body = rows.map(({ name, rating, margin, games, won, lost, drawn, failed }) =>
    [plain(name), rating, `+/-${margin}`, games, won, lost, drawn, failed].map(String),
  );
  const cells = [heads, ...body];
  const widths = heads.map((_, column) => Math.max(...cells.map((row) => widthOf(at(row, column)))));
  return cells.map((row) => row.map((cell, column) => pad(cell, at(widths, column), column > 0)).join("  "));
}
