import { write, writeSync } from "node:fs";

const STDOUT = 1;
const RETRY_MS = 5;
/** The longest that leaving waits for a terminal that has stopped reading. */
const DRAIN_MS = 1500;

/** Focus reports, bracketed paste, and the mouse with its motion and in its unambiguous encoding. */
const REPORTS = [1004, 2004, 1003, 1006];
// The kitty flags belong to the alternate screen, so they are pushed inside it and popped before leaving it.
const ENTER = `\x1b[?1049h\x1b[?25l\x1b[?7l${REPORTS.map((mode) => `\x1b[?${mode}h`).join("")}\x1b[>31u\x1b[?u`;
const LEAVE = `\x1b[?2026l\x1b[<u${REPORTS.map((mode) => `\x1b[?${mode}l`).join("")}\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** The terminal's modes, and its output. Writes go through the thread pool, so a slow link never holds up a game. */
export class Tty {
  private entered = false;
  private writing: Promise<void> | null = null;

  /** Whether a frame can be sent. While one is still on its way, the next is skipped. */
  get ready(): boolean {
    return this.entered && this.writing === null;
  }

  enter(): void {
    this.entered = true;
    process.stdin.setRawMode(true);
    writeSync(STDOUT, ENTER);
  }

  send(text: string): void {
    const bytes = Buffer.from(text);
    const sent = (this.writing ?? Promise.resolve())
      .then(() => this.drain(bytes))
      .then(() => {
        if (this.writing === sent) this.writing = null;
      });
    this.writing = sent;
  }

  /** Lets the last frame finish, or its tail would land on the shell's screen. */
  async leave(): Promise<void> {
    await Promise.race([this.writing, new Promise((resolve) => setTimeout(resolve, DRAIN_MS).unref())]);
    this.restore();
  }

  restore(): void {
    if (!this.entered) return;
    this.entered = false;
    try {
      writeSync(STDOUT, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, and there is nothing left to restore.
    }
  }

  private drain(bytes: Buffer): Promise<void> {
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
