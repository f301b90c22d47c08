import type { Figure } from "./measure.ts";

/** The first number in a text, and the word or sign after it. Seconds are given as milliseconds. */
function quantityIn(text: string): { value: number; unit: string } | undefined {
  const [, number, unit] = /(\d[\d,]*(?:\.\d+)?) ?(%|[a-zA-Z]*)/.exec(text) ?? [];
  const value = Number(number?.replaceAll(",", ""));
  if (number === undefined) return undefined;
  return unit === "s" ? { value: 1000 * value, unit: "ms" } : { value, unit };
}

/** A target is a floor unless it begins with "under" or "at most". One in another unit does not apply. */
function misses(measured: string, target: string): boolean {
  if (target === "nothing") return measured !== "nothing";
  const [got, wanted] = [measured, target].map(quantityIn);
  if (!got || !wanted || got.unit !== wanted.unit) return false;
  if (target.startsWith("under")) return got.value >= wanted.value;
  return target.startsWith("at most") ? got.value > wanted.value : got.value < wanted.value;
}

/** Semicolons part several figures. Each has a target of its own, or all share one. */
function withMissesInBold([measure, target, measured]: Figure): Figure {
  const targets = target.split("; ");
  const figures = measured
    .split("; ")
    .map((figure, index) => (misses(figure, targets[index] ?? targets[0]) ? `**${figure}**` : figure));
  return [measure, target, figures.join("; ")];
}

export const HEAD = "| Measure | Target | Measured |\n| --- | --- | --- |";

export function line(figure: Figure): string {
  return `| ${withMissesInBold(figure).join(" | ")} |`;
}

/** On a page, `<!-- bench: PARTS -->` stands over the table that those parts print. */
const TABLE = /^(<!-- bench: (.+) -->\n\n)(?:\|.*\n)*/gm;

export function partsOn(page: string): string[] {
  return [...page.matchAll(TABLE)].flatMap((match) => match[2].split(" "));
}

/** The page, with fresh rows in each table whose parts have all been measured. */
export function withTables(page: string, measured: Map<string, Figure[]>): string {
  return page.replace(TABLE, (old, marker: string, names: string) => {
    const parts = names.split(" ").map((name) => measured.get(name));
    return parts.includes(undefined) ? old : `${marker}${[HEAD, ...parts.flat().map(line)].join("\n")}\n`;
  });
}
