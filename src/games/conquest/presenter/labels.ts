import { at } from "../../../core/lists.ts";
import type { CityView } from "../rules/view.ts";

/** P, Q and M belong to the arcade. */
const LETTERS = "abcdefghijklnorstuvwxyz";

/**
 * A key for each city, by id, running across the map from the left. When letters run short, the last few become the
 * first of two, so that no label begins another and none needs an Enter.
 */
export function labelsFor(cities: readonly CityView[], taken: readonly (string | undefined)[]): string[] {
  const letters = [...LETTERS].filter((letter) => !taken.includes(letter));
  const leaders = Math.max(0, Math.ceil((cities.length - letters.length) / (letters.length - 1)));
  const singles = letters.slice(0, letters.length - leaders);
  const pairs = letters.slice(singles.length).flatMap((first) => letters.map((second) => first + second));
  const labels = [...singles, ...pairs];
  const fromLeft = cities.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return cities.map((city) => at(labels, fromLeft.indexOf(city)));
}
