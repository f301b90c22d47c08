import { format } from "node:util";
import { plain } from "../../src/stage/words.ts";

/** One line on standard error, whatever a player has put in it. */
export function log(...parts: unknown[]): void {
  process.stderr.write(`${new Date().toISOString()} ${plain(format("%s", ...parts))}\n`);
}
