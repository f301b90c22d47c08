import { closeSync, openSync } from "node:fs";
import { isatty } from "node:tty";
import { within, withinAsync } from "../core/problem.ts";
import { fetchLinked, readShortLink } from "../online/links.ts";
import { linkedFile } from "../runs/link.ts";
import { decodeText, holdsLink, refuseBinary } from "../runs/stored-file.ts";
import type { TextFile } from "../stage/storage.ts";
import { fileProblem, read, readToEnd } from "../terminal/files.ts";
import { inputName, isLink, STANDARD_INPUT } from "./argument.ts";

const KEYBOARD = process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty";

/** Puts the terminal in the place of a spent pipe, as a pager does, so that what was piped in can be played. */
function takeKeyboard(): void {
  try {
    closeSync(openSync(KEYBOARD, "r+"));
  } catch {
    // There is no terminal, and a command that needs one will say so.
    return;
  }
  // A new descriptor takes the lowest free number.
  closeSync(0);
  openSync(KEYBOARD, "r+");
}

let piped: TextFile | undefined;

function readStandardInput(): TextFile {
  const name = inputName(STANDARD_INPUT);
  try {
    piped ??= { name, text: decodeText(readToEnd(0)) };
  } catch (error) {
    throw fileProblem(name, error);
  }
  if (isatty(1) && !isatty(0)) takeKeyboard();
  return piped;
}

/**
 * Reads what an argument stands for: a file, standard input or a link. A link in either of the first two is opened too.
 * Nothing is fetched, since a link holds its run or level. `game` is given for a level that came by link.
 */
export function readInput(argument: string): TextFile & { game?: string } {
  const name = inputName(argument);
  const given = isLink(argument) ? { name, text: argument } : undefined;
  const file = given ?? (argument === STANDARD_INPUT ? readStandardInput() : read(argument));
  return within(name, () => {
    refuseBinary(file.text, "a run, a level or a map");
    return (given || holdsLink(file.text) ? linkedFile(file.text) : undefined) ?? file;
  });
}

/** Like `readInput`, but a server's short link is fetched from that server. */
export async function fetchInput(argument: string): Promise<TextFile & { game?: string }> {
  const link = readShortLink(argument);
  return link ? withinAsync(argument, () => fetchLinked(link)) : readInput(argument);
}
