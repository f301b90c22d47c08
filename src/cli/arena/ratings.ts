// Bradley-Terry ratings on the Elo scale, fitted to all the games at once, so that their order does not matter.

import { at, range, sum } from "../../core/lists.ts";

const AVERAGE = 1500;
/** A lead of 400 points is odds of ten to one. */
const POINTS_A_UNIT = 400 / Math.LN10;
/** Standard errors on each side of a 95% interval. */
const SPREAD = 1.96;
const MOST_STEPS = 200;

type Matrix = number[][];

export interface Rating {
  rating: number;
  /** The half-width of its 95% interval. */
  margin: number;
}

/** By Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix. */
function inverseOf(matrix: Matrix): Matrix {
  const size = matrix.length;
  let rows = matrix.map((row, i) => [...row, ...range(size).map((j) => Number(i === j))]);
  for (const i of range(size)) {
    const pivot = at(rows, i).map((value, _, row) => value / at(row, i));
    rows = rows.map((row, j) => (i === j ? pivot : row.map((value, k) => value - at(row, i) * at(pivot, k))));
  }
  return rows.map((row) => row.slice(size));
}

/**
 * `points[i][j]` is what i has taken from j: 1 for a win and a half for a draw. Each pair is given one more drawn game,
 * which keeps the rating of a perfect score finite.
 */
export function ratingsFrom(points: Matrix): Rating[] {
  const all = range(points.length);
  const share = 1 / all.length;
  const taken = (i: number, j: number): number => (i === j ? 0 : at(at(points, i), j) + 0.5);
  const games = (i: number, j: number): number => taken(i, j) + taken(j, i);
  let strengths = all.map(() => 0);
  let covariance: Matrix = [];
  const chance = (i: number, j: number): number => 1 / (1 + Math.exp(at(strengths, j) - at(strengths, i)));
  const weight = (i: number, j: number): number => games(i, j) * chance(i, j) * chance(j, i);

  // Newton's method. Only differences matter, so `share` is added to pin the average, and taken off again.
  for (let step = 0, largest = 1; step < MOST_STEPS && largest > 1e-9; step++) {
    const information = all.map((i) =>
      all.map((j) => share + (i === j ? sum(all, (k) => weight(i, k)) : -weight(i, j))),
    );
    covariance = inverseOf(information).map((row) => row.map((value) => value - share));
    const surplus = all.map((i) => sum(all, (j) => taken(i, j) - games(i, j) * chance(i, j)));
    const moves = covariance.map((row) => sum(all, (j) => at(row, j) * at(surplus, j)));
    largest = Math.max(...moves.map(Math.abs));
    // A long step could overshoot.
    strengths = strengths.map((strength, i) => strength + at(moves, i) / Math.max(1, largest));
  }
  return all.map((i) => ({
    rating: Math.round(AVERAGE + POINTS_A_UNIT * at(strengths, i)),
    margin: Math.round(SPREAD * POINTS_A_UNIT * Math.sqrt(at(at(covariance, i), i))),
  }));
}
