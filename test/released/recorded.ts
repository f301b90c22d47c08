import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = "test/released";

export const releases = readdirSync(FOLDER).filter((name) => /^\d/.test(name));

/** The lines of a file that scripts/record-release.ts wrote. */
export function recorded(release, name) {
  const lines = readFileSync(join(FOLDER, release, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

export function recordsOf(release) {
  return readdirSync(join(FOLDER, release)).map((file) => file.replace(".jsonl", ""));
}

export function gamesOf(release) {
  return recordsOf(release).filter((name) => !["scores", "medals"].includes(name));
}
