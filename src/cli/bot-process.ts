import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { Problem } from "../core/problem.ts";

const MAX_ANSWER_LENGTH = 1024 * 1024;

/** A bot's program, which answers each line on its standard input with one on its standard output. */
export class BotProcess {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly closed: Promise<unknown>;
  private unread = "";
  private ending: string | null = null;
  private wake = (): void => {};
  private readonly kill = (): void => this.killFamily();

  constructor(command: string) {
    // In a process group of its own, so that whatever it starts can be ended with it.
    this.child = spawn(command, {
      shell: true,
      detached: process.platform !== "win32",
      stdio: ["pipe", "pipe", "inherit"],
    });
    process.on("exit", this.kill);
    // A bot that has gone is reported when its answer fails to come.
    this.child.stdin.on("error", () => {});
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (this.unread.length <= MAX_ANSWER_LENGTH) this.unread += text;
      this.wake();
    });
    this.child.on("exit", this.kill);
    this.closed = new Promise((resolve) => {
      const end = (how: string): void => {
        this.ending ??= how;
        this.wake();
        resolve(how);
      };
      this.child.on("error", (error) => end(`could not be started (${error.message})`));
      this.child.on("close", (code, signal) => end(signal ? `was ended by ${signal}` : `exited with code ${code}`));
    });
  }

  /** Throws a Problem that says whether the bot crashed, hung or flooded. */
  exchange(message: object, patienceSeconds: number): Promise<string> {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
    return this.nextLine(patienceSeconds);
  }

  /** Closes its input, and gives it that long to leave by itself. */
  async end(graceSeconds: number): Promise<void> {
    this.child.stdin.end();
    const timer = setTimeout(() => {
      this.kill();
      this.child.stdout.destroy();
    }, 1000 * graceSeconds);
    await this.closed;
    clearTimeout(timer);
    process.off("exit", this.kill);
  }

  private async nextLine(patienceSeconds: number): Promise<string> {
    let late = false;
    const giveUp = (): void => {
      late = true;
      this.wake();
    };
    // After Ctrl-Z, a timer fires before the answer that has been waiting is read. An immediate comes after both.
    const timer = setTimeout(() => setImmediate(giveUp), 1000 * patienceSeconds);
    const hasSpoken = (): boolean => this.unread.includes("\n") || this.unread.length > MAX_ANSWER_LENGTH;
    while (!hasSpoken() && !this.ending && !late) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    clearTimeout(timer);

    const { unread } = this;
    const end = unread.indexOf("\n");
    this.unread = "";
    if (end < 0 && unread.length > MAX_ANSWER_LENGTH)
      throw new Problem("it flooded its output: one line ran past 1 MB.");
    if (end < 0 && this.ending) throw new Problem(`it crashed: it ${this.ending} before answering.`);
    if (end < 0)
      throw new Problem(`it hung: no answer came within ${patienceSeconds} s. Does it end each line, and flush?`);
    if (end < unread.length - 1 && unread.trimStart().startsWith("[")) {
      throw new Problem("it flooded its output: more than one line came for one question.");
    }
    return unread.slice(0, end);
  }

  private killFamily(): void {
    const { pid } = this.child;
    if (pid === undefined) return;
    try {
      if (process.platform === "win32") spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
      else process.kill(-pid, "SIGKILL");
    } catch {
      // They have all gone already.
    }
  }
}
