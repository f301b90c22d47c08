import { closeSync, write, writeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { sleep } from "../runs/job.ts";
import { ANSWER_MS, ASK_ATTRIBUTES, atMost, ENTER, LEAVE, type Terminal, type TerminalListener } from "./terminal.ts";

const [STDIN, STDOUT, STDERR] = [0, 1, 2];
const RETRY_MS = 5;
/** The longest that leaving waits for a terminal that has stopped reading. */
const FLUSH_MS = 1500;
/** Ends a picture that was cut short, which would swallow what follows. */
const END_STRING = "\x1b\\";

/** A Windows console reads bytes in its own code page. Only Node's stream hands it Unicode. */
const byStream = process.platform === "win32";

function writeNow(text: string): void {
  try {
    if (byStream) process.stdout.write(text);
    else writeSync(STDOUT, text);
  } catch {
    // The terminal has hung up, which the end of its input will tell.
  }
}

/** The process's own terminal. Writes go through the thread pool, so a slow link never holds up a game. */
export class Tty implements Terminal {
  tidyUp = "";
  // Windows has no job control.
  readonly stop = process.platform === "win32" ? undefined : this.stopUntilResumed;
  private entered = false;
  private writing: Promise<void> | null = null;

  constructor() {
    process.on("exit", () => {
      this.leaveScreen();
      // Node resets its terminals as it exits, and aborts if one has hung up. It passes over one that is closed.
      for (const descriptor of [STDIN, STDOUT, STDERR]) if (!isatty(descriptor)) closeSync(descriptor);
    });
  }

  /** A serial line or a bare pty reports no size at all. */
  get columns(): number {
    return process.stdout.columns || 80;
  }

  get rows(): number {
    return process.stdout.rows || 24;
  }

  get ready(): boolean {
    return this.entered && this.writing === null;
  }

  listen({ read, resize, suspend, quit, fail }: TerminalListener): void {
    const { stdin, stdout } = process;
    process.on("uncaughtException", fail);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
      process.on(signal, () => quit(128 + constants.signals[signal]));
    }
    if (this.stop) process.on("SIGTSTP", suspend);
    stdin.on("data", read);
    stdin.on("end", () => quit());
    stdin.on("error", () => quit());
    // Other commands exit at once when their output fails. A game has to be saved first.
    stdout.removeAllListeners("error").on("error", () => quit());
    // Not the stream's own event, which a change of font does not fire. The stream has its new size by now.
    process.on("SIGWINCH", resize);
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

  private async stopUntilResumed(wholeJob: boolean): Promise<void> {
    const listeners = process.listeners("SIGTSTP");
    process.removeAllListeners("SIGTSTP");
    process.kill(wholeJob ? 0 : process.pid, "SIGTSTP");
    // This goes on after `fg`, or at once where no shell is in charge.
    await sleep(50);
    for (const listener of listeners) process.on("SIGTSTP", listener);
    // Node only learns of a resize from its signal, which a stopped job does not get.
    process.emit("SIGWINCH", "SIGWINCH");
  }

  private leaveScreen(): void {
    if (this.entered) writeNow((this.writing ? END_STRING : "") + this.tidyUp + LEAVE);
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
