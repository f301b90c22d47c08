import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Table, tables } from "./tables.ts";

export const pages: string[] = [
  "README.md",
  ...readdirSync("docs", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

/** On a page, `<!-- rows: NAME -->` and a blank line stand over the table of that name. */
const MARKED = /^(<!-- rows: (.+) -->\n\n)(?:\|.*\n)*/gm;

/** Aligned as the formatter would have it. */
function markdown(table: Table): string {
  const head = Object.keys(table[0]);
  const rows = table.map((row) => Object.values(row).map((cell) => cell.toLocaleString("en")));
  const widths = head.map((title, column) => Math.max(3, title.length, ...rows.map((row) => row[column].length)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |\n`)
    .join("");
}

export function withFreshTables(page: string): string {
  return page.replace(MARKED, (_old, marker: string, name: string) => {
    if (!tables[name]) throw new Error(`scripts/manual/tables.ts has no table "${name}".`);
    return marker + markdown(tables[name]);
  });
}
