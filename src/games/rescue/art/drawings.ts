import { at } from "../../../core/lists.ts";

// Drawings made from drawings. A drawing is rows of letters, with its frames side by side.

/** The next darker letter of each ramp in the legend. */
// biome-ignore format: one ramp to a line, light to dark
const SHADES: Readonly<Record<string, string>> = {
  w: "v", v: "t", t: "s", s: "d", d: "n", A: "a",
  R: "r", r: "C", C: "W", c: "S", g: "o", o: "u",
  S: "T", T: "h", h: "b", b: "B",
  L: "l", l: "G", G: "P", E: "e",
  i: "y", y: "U", U: "N", M: "m", m: "V", V: "p",
};

function gridOf(drawing: string): string[][] {
  return drawing.split("\n").map((row) => row.trim().split(/ +/));
}

function drawingOf(grid: string[][]): string {
  return grid.map((row) => row.join(" ")).join("\n");
}

function reversed(half: string): string {
  return [...half].reverse().join("");
}

/** A large drawing from its left halves. The light is from the left, so the right edge is in shade. */
export function mirrored(halves: string): string {
  const shaded = (half: string): string =>
    half.replace(/[^.]{1,2}/, (edge) => [...edge].map((letter) => SHADES[letter] ?? letter).join(""));
  return drawingOf(gridOf(halves).map((row) => row.map((half) => half + reversed(shaded(half)))));
}

/** A small drawing from its left halves, whose last column is the middle one. */
export function unfolded(halves: string): string {
  return drawingOf(gridOf(halves).map((row) => row.map((half) => half + reversed(half).slice(1))));
}

/** Makes two steps of the first frame, each with one foot off the ground. With `dip`, the second sinks a pixel. */
export function stepping(drawing: string, dip = true): string {
  const grid = gridOf(drawing);
  const waist = dip ? Math.floor(0.7 * grid.length) : -1;
  return drawingOf(
    grid.map(([first = "", ...others], y) => {
      const [half, blank] = [first.length >> 1, ".".repeat(first.length)];
      const feet = [first.slice(0, -half) + blank.slice(-half), blank.slice(0, half) + first.slice(half)];
      const steps = y === grid.length - 1 ? feet : [first, y > waist ? first : (grid[y - 1]?.[0] ?? blank)];
      return [...steps, ...others];
    }),
  );
}

/** Four frames of one square drawing, each a quarter turn clockwise from the last. */
export function spinning(drawing: string): string {
  const turn = (rows: string[]): string[] => rows.map((_, x) => reversed(rows.map((row) => row.charAt(x)).join("")));
  const turns = [gridOf(drawing).flat()];
  while (turns.length < 4) turns.push(turn(at(turns, turns.length - 1)));
  return drawingOf(at(turns, 0).map((_, y) => turns.map((rows) => at(rows, y))));
}

/** Drawings of the same height, as the frames of one. */
export function together(...drawings: string[]): string {
  const grids = drawings.map(gridOf);
  return drawingOf(at(grids, 0).map((_, y) => grids.flatMap((grid) => at(grid, y))));
}
