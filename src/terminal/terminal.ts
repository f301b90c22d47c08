import { sleep } from "../runs/job.ts";

/** Focus reports, bracketed paste, and the mouse with its motion and in its unambiguous encoding. */
const REPORTS = [1004, 2004, 1003, 1006];
// The kitty flags belong to the alternate screen, so they are pushed inside it and popped before leaving it.
export const ENTER = `\x1b[?1049h\x1b[?25l\x1b[?7l${REPORTS.map((mode) => `\x1b[?${mode}h`).join("")}\x1b[>31u\x1b[?u`;
const QUIET = `\x1b[?2026l\x1b[<u${REPORTS.map((mode) => `\x1b[?${mode}l`).join("")}`;
// GNU screen and the Linux console may have no alternate screen, so the picture is wiped too.
export const LEAVE = `${QUIET}\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l`;
/** Every terminal answers this, and only after all that it had yet to send. */
export const ASK_ATTRIBUTES = "\x1b[c";
/** The longest that leaving waits for that answer. */
export const ANSWER_MS = 2000;

/** Not every terminal lets a program set the clipboard, and none says whether it did. */
export function toClipboard(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`;
}

export interface TerminalListener {
  read(bytes: Uint8Array): void;
  resize(): void;
  /** Something other than a key has asked the program to stop for a while. */
  suspend(): void;
  quit(code?: number): void;
  fail(error: unknown): void;
}

/** Where a terminal front end reads and writes: the process's own terminal, or a visitor's over SSH. */
export interface Terminal {
  readonly columns: number;
  readonly rows: number;
  /** Whether a frame can be sent. While one is still on its way, the next is skipped. */
  readonly ready: boolean;
  /** Sent before `LEAVE`, however the program ends. */
  tidyUp: string;
  listen(listener: TerminalListener): void;
  enter(): void;
  send(text: string): void;
  /**
   * Gives the terminal back. With `answered`, it sends `ASK_ATTRIBUTES` and reads on until that resolves:
   * reports that were on their way would otherwise be typed into the shell.
   */
  leave(answered?: Promise<void>): Promise<void>;
  /** Stops the process, or its whole job, and resolves when it goes on. Only a shell's own job can. */
  stop?(wholeJob: boolean): Promise<void>;
}

/** Waits for something, but only so long. */
export function atMost(milliseconds: number, wanted: Promise<unknown> | null): Promise<unknown> {
  return Promise.race([wanted, sleep(milliseconds)]);
}
