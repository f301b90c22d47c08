import { closeSync, write, writeSync } from "node:fs";
import { isatty } from "node:tty";

const [STDIN, STDOUT, STDERR] = [0, 1, 2];
const RETRY_MS = 5;
/** The longest that leaving waits for a terminal that has stopped reading, and then for its answer. */
const [FLUSH_MS, ANSWER_MS] = [1500, 2000];

/** Focus reports, bracketed paste, and the mouse with its motion and in its unambiguous encoding. */
const REPORTS = [1004, 2004, 1003, 1006];
// The kitty flags belong to the alternate screen, so they are pushed inside it and popped before leaving it.
const ENTER = `\x1b[?1049h\x1b[?25l\x1b[?7l${REPORTS.map((mode) => `\x1b[?${mode}h`).join("")}\x1b[>31u\x1b[?u`;
const QUIET = `\x1b[?2026l\x1b[<u${REPORTS.map((mode) => `\x1b[?${mode}l`).join("")}`;
// GNU screen and the Linux console may have no alternate screen, so the picture is wiped too.
const LEAVE = `${QUIET}\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l`;
const ASK_ATTRIBUTES = "\x1b[c";

/** A Windows console reads bytes in its own code page. Only Node's stream hands it Unicode. */
const byStream = process.platform === "win32";

/** Waits for something, but only so long. */
export function atMost(milliseconds: number, wanted: Promise<unknown> | null): Promise<unknown> {
  return Promise.race([wanted, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}

function writeNow(text: string): void {
  try {
    if (byStream) process.stdout.write(text);
    else writeSync(STDOUT, text);
  } catch {
    // The terminal has hung up, which the end of its input will tell.
  }
}

/** The terminal's modes, and its output. Writes go through the thread pool, so a slow link never holds up a game. */
export class Tty {
  private entered = false;
  private writing: Promise<void> | null = null;

  constructor() {
    process.on("exit", () => {
      this.leaveScreen();
      // Node resets its terminals as it exits, and aborts if one has hung up. It passes over one that is closed.
      for (const descriptor of [STDIN, STDOUT, STDERR]) if (!isatty(descriptor)) closeSync(descriptor);
    });
  }

  /** Whether a frame can be sent. While one is still on its way, the next is skipped. */
  get ready(): boolean {
    return this.entered && this.writing === null;
  }

  enter(): void {
    this.entered = true;
    process.stdin.setRawMode(true);
    writeNow(ENTER);
  }

  send(text: string): void {
    const sent = (this.writing ?? Promise.resolve())
      .then(() => this.write(text))
      .then(() => {
        if (this.writing === sent) this.writing = null;
      });
    this.writing = sent;
  }

  /**
   * Gives the terminal back. With `answered`, it asks the terminal a question and reads on until that resolves:
   * the answer comes after every report that was on its way, and those would otherwise be typed into the shell.
   */
  async leave(answered?: Promise<void>): Promise<void> {
    // The tail of the last frame would land on the shell's screen.
    await atMost(FLUSH_MS, this.writing);
    if (!this.entered) return;
    this.leaveScreen();
    if (answered && isatty(STDIN)) {
      writeNow(ASK_ATTRIBUTES);
      await atMost(ANSWER_MS, answered);
    }
    if (isatty(STDIN)) process.stdin.setRawMode(false);
  }

  private leaveScreen(): void {
    if (this.entered) writeNow(LEAVE);
    this.entered = false;
  }

  private write(text: string): Promise<void> {
    if (byStream) return new Promise((resolve) => process.stdout.write(text, () => resolve()));
    const bytes = Buffer.from(text);
    return new Promise((resolve) => {
      const from = (offset: number): void => {
        if (offset >= bytes.length || !this.entered) {
          resolve();
          return;
        }
        write(STDOUT, bytes, offset, bytes.length - offset, null, (error, written) => {
          if (error?.code === "EAGAIN") setTimeout(from, RETRY_MS, offset);
          else from(error ? bytes.length : offset + written);
        });
      };
      from(0);
    });
  }
}
