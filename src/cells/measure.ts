import { eastAsianWidth } from "get-east-asian-width";
import { Cache } from "../stage/cache.ts";
import { plain } from "../stage/words.ts";

const simple = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2190-\u21ff\u2500-\u25fc]*$/;

/** Every frame measures and writes much the same few texts. */
const known = new Cache<readonly string[]>();

function split(text: string): string[] {
  if (simple.test(text)) return text.split("");
  const visible = plain(text).replace(/[\p{Cf}\p{Variation_Selector}\p{Cs}]/gu, "");
  return (visible.match(/\P{M}\p{M}{0,3}/gu) ?? []).flatMap((letter) =>
    eastAsianWidth(letter.codePointAt(0) ?? 0) === 2 ? [letter, ""] : [letter],
  );
}

/** Text as the contents of cells. A mark joins its letter, and a wide letter is followed by an empty string. */
export function toCells(text: string): readonly string[] {
  return known.get(text, split);
}

export function widthOf(text: string): number {
  return toCells(text).length;
}

export function shorten(text: string, width: number): string {
  const cells = toCells(text);
  if (cells.length <= width) return text;
  if (width < 1) return "";
  const splitsWideLetter = cells[width - 1] === "";
  return `${cells.slice(0, width - (splitsWideLetter ? 2 : 1)).join("")}…`;
}

export function pad(text: string, width: number, right = false): string {
  const fitted = shorten(text, width);
  const spaces = " ".repeat(Math.max(0, width - widthOf(fitted)));
  return right ? spaces + fitted : fitted + spaces;
}

export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last) + 1 + widthOf(word) <= width) {
      lines[lines.length - 1] = `${last} ${word}`;
      continue;
    }
    // A word longer than a line, such as a path, is broken wherever it has to be.
    const cells = toCells(word);
    const step = Math.max(1, width);
    for (let start = 0; start === 0 || start < cells.length; start += step) {
      lines.push(cells.slice(start, start + step).join(""));
    }
  }
  return lines;
}
