import { fstatSync, writeFileSync } from "node:fs";
import { Problem } from "../core/problem.ts";
import { plain } from "../stage/words.ts";
import { codeOf, fileProblem } from "../terminal/files.ts";

/** A fault in the command line itself, which ends the program with exit code 2. */
export class WrongCall extends Problem {}

/** Whatever Problem `work` finds lies in the call, and not in a file. */
export function asWrongCall<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Problem ? new WrongCall(error.message) : error;
  }
}

const PROGRESS_COLUMNS = 30;
/** Seconds. Work that is done sooner shows no bar at all. */
const PROGRESS_EVERY = 0.2;

let progressShown = false;
let nextProgress = process.uptime() + PROGRESS_EVERY;

function clearProgress(): void {
  if (progressShown) process.stderr.write("\r\x1b[K");
  progressShown = false;
}

export function progress(done: number, total: number): void {
  if (done >= total) clearProgress();
  if (done >= total || !process.stderr.isTTY || process.uptime() < nextProgress) return;
  nextProgress = process.uptime() + PROGRESS_EVERY;
  progressShown = true;
  const bar = "#".repeat(Math.floor((PROGRESS_COLUMNS * done) / total)).padEnd(PROGRESS_COLUMNS, ".");
  process.stderr.write(`\r[${bar}] ${Math.floor((100 * done) / total)}%`);
}

export function outputFailed(error: unknown): never {
  // A reader such as `head` may close the pipe early, which is no error.
  if (codeOf(error) === "EPIPE") process.exit();
  complain(fileProblem("standard output", error).message);
  process.exit(1);
}

/** Writes to standard output just as it is given. */
export function output(content: string | Uint8Array): void {
  clearProgress();
  try {
    // Node's stream takes no notice when a file has room for only a part.
    if (fstatSync(1).isFile()) writeFileSync(1, content);
    else process.stdout.write(content);
  } catch (error) {
    outputFailed(error);
  }
}

export function print(line: string): void {
  output(`${plain(line)}\n`);
}

/** One line of JSON. The control characters that JSON allows are escaped too, so that it is safe on a terminal. */
export function printJson(value: object): void {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print([...JSON.stringify(value)].map((char) => (plain(char) === char ? char : escaped(char))).join(""));
}

export function complain(message: string): void {
  clearProgress();
  process.stderr.write(`quadcade: ${plain(message)}\n`);
}
