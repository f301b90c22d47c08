import { constants } from "node:os";
import type { Arcade } from "../arcade/arcade.ts";
import { AnsiStream } from "../cells/ansi.ts";
import type { Display } from "../cells/grid.ts";
import { PagePainter } from "../cells/page-painter.ts";
import { clamp } from "../core/maths.ts";
import { KeyDecoder, type TerminalInput } from "./keys.ts";
import { MouseRouter } from "./mouse.ts";
import { atMost, type Tty } from "./tty.ts";

/** Milliseconds between frames: just after input, in motion, and on a still screen. */
const [EAGER_MS, MOVING_MS, STILL_MS] = [16, 33, 100];
/** The slowest game's tick. */
const SLOW_TICK_MS = 50;
/** After input, frames come at the quickest rate until the next tick has shown its effect. */
const EAGER_SECONDS = (SLOW_TICK_MS + 10) / 1000;

/** The same input again within this time is a held key repeating. */
const REPEAT_SECONDS = 0.125;
/** How long Ctrl-C and Ctrl-Z wait for the keys before them, which may be waiting for a screen to load. */
const QUEUE_WAIT_MS = 100;

function now(): number {
  return process.uptime();
}

/** Runs an arcade in this terminal. */
export class TerminalFrontEnd {
  private readonly decoder = new KeyDecoder();
  private readonly stream: AnsiStream;
  private readonly mouse: MouseRouter;
  private painter: PagePainter;
  private lastInput = { signature: "", time: 0 };
  private inputQueue = Promise.resolve();
  private eagerUntil = 0;
  private frameTimer: NodeJS.Timeout | undefined;
  private inputTimer: NodeJS.Timeout | undefined;
  private end: (ending: { code: number } | { error: unknown }) => void = () => {};
  /** The terminal answers `CSI c` after all that it had yet to send. */
  private onAttributes: () => void = () => {};
  private state: "running" | "suspended" | "ended" = "running";
  private suspension = Promise.resolve();

  constructor(
    private readonly arcade: Arcade,
    private readonly tty: Tty,
    private readonly display: Display,
  ) {
    this.stream = new AnsiStream(display);
    this.mouse = new MouseRouter(arcade);
    this.painter = this.fitPainter();
  }

  quit(code = 0): void {
    this.state = "ended";
    this.end({ code });
  }

  /** Ends as `quit` does, and has `run` throw the error. */
  fail(error: unknown): void {
    this.end({ error });
  }

  /** Returns the exit code. However it ends, the game has been saved and the terminal is as it was. */
  async run(): Promise<number> {
    const ended = new Promise<Parameters<typeof this.end>[0]>((resolve) => {
      this.end = resolve;
    });
    this.listen();
    this.tty.enter();
    this.frame();
    const ending = await ended;
    this.state = "ended";
    await this.suspension;
    await this.leave();
    if ("error" in ending) throw ending.error;
    return ending.code;
  }

  private get running(): boolean {
    return this.state === "running";
  }

  /** Saves first: while the terminal is raw, another Ctrl-C is only a key, and signals no other process of the job. */
  private async leave(): Promise<void> {
    await this.arcade.keep();
    const answered = new Promise<void>((resolve) => {
      this.onAttributes = resolve;
    });
    await this.tty.leave(this.decoder.sendsReports ? answered : undefined);
  }

  private listen(): void {
    const { stdin, stdout } = process;
    process.on("uncaughtException", (error) => this.end({ error }));
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
      process.on(signal, () => this.quit(128 + constants.signals[signal]));
    }
    if (process.platform !== "win32") process.on("SIGTSTP", () => this.suspend(process.pid));
    stdin.on("data", (bytes: Buffer) => this.receive(this.decoder.feed(bytes)));
    stdin.on("end", () => this.quit());
    stdin.on("error", () => this.quit());
    // Other commands exit at once when their output fails. A game has to be saved first.
    stdout.removeAllListeners("error").on("error", () => this.quit());
    stdout.on("resize", () => this.resize());
  }

  private fitPainter(): PagePainter {
    // A serial line or a bare pty reports no size at all.
    return new PagePainter(process.stdout.columns || 80, process.stdout.rows || 24, this.display);
  }

  private resize(): void {
    this.painter = this.fitPainter();
    this.stream.forget();
    this.frame();
  }

  /** Keys that came while the program was busy are read first: they were pressed before this frame could be seen. */
  private frameAfterInput(): void {
    setImmediate(() => this.frame());
  }

  private frame(): void {
    const { arcade, painter, tty } = this;
    if (!this.running) return;
    if (painter.tooSmall) arcade.interrupt();
    arcade.advance(now());
    const eager = now() < this.eagerUntil || !tty.ready;
    let movingMs = MOVING_MS;
    if (tty.ready) {
      const frame = arcade.frame(false);
      // A game of twenty ticks a second moves more evenly with a frame to each than with thirty frames.
      movingMs = clamp(Math.ceil(1000 * (frame.page.nextTick ?? 0)), MOVING_MS, SLOW_TICK_MS);
      const changes = this.stream.frame(painter.paint(frame));
      // Terminals that know synchronised output show the frame all at once.
      if (changes) tty.send(`\x1b[?2026h${changes}\x1b[?2026l`);
    }
    clearTimeout(this.frameTimer);
    this.frameTimer = setTimeout(() => this.frameAfterInput(), eager ? EAGER_MS : arcade.moving ? movingMs : STILL_MS);
  }

  /** Hands what one read brought to the arcade, and draws its effect. */
  private async receive(inputs: TerminalInput[]): Promise<void> {
    const { flushAfterMs } = this.decoder;
    clearTimeout(this.inputTimer);
    if (flushAfterMs !== null) this.inputTimer = setTimeout(() => this.receive(this.decoder.flush()), flushAfterMs);
    const time = now();
    // The repeats of a held key change nothing that cannot wait for the next frame.
    const signature = inputs.map((input) => (input.type === "key" ? `${input.key} ${input.phase}` : input.type)).join();
    const isFresh = signature !== this.lastInput.signature || time - this.lastInput.time > REPEAT_SECONDS;
    this.lastInput = { signature, time };
    if (isFresh || !this.arcade.moving) this.eagerUntil = time + EAGER_SECONDS;
    // Time up to now passes first, so that the input is not applied to ticks that were due before it came.
    if (this.running) this.arcade.advance(time);
    for (const input of inputs) {
      if (input.type === "attributes") this.onAttributes();
      else if (this.running) this.queue(input, time);
    }
    await this.inputQueue;
    if (isFresh || !this.arcade.moving) this.frame();
  }

  private queue(input: TerminalInput, time: number): void {
    const key = input.type === "key" && input.key;
    if (key === "ctrl+c" || (key === "ctrl+z" && process.platform !== "win32")) {
      this.inputQueue = atMost(QUEUE_WAIT_MS, this.inputQueue).then(() =>
        key === "ctrl+c" ? this.quit() : this.suspend(0),
      );
      return;
    }
    // A key may open a screen that has to load first, and the next key is meant for that screen.
    this.inputQueue = this.inputQueue.then(async () => {
      await this.arcade.ready();
      if (this.running) this.apply(input, time);
    });
  }

  private apply(input: TerminalInput, time: number): void {
    const { arcade, painter } = this;
    if (input.type === "key" && input.key === "ctrl+l") this.resize();
    else if (input.type === "blur") arcade.interrupt();
    else if (input.type === "focus") arcade.refresh();
    else if (painter.tooSmall) return;
    else if (input.type === "key") arcade.key({ ...input, time });
    else if (input.type === "paste") arcade.paste(input.text);
    else if (input.type === "mouse") this.mouse.route(input, painter, time);
  }

  /** Raw mode keeps Ctrl-Z from the system, so it is passed on: to pid 0, the whole job, as the system would. */
  private suspend(pid: number): void {
    if (!this.running) return;
    this.state = "suspended";
    this.arcade.interrupt();
    this.suspension = this.leave().then(() => this.stopUntilResumed(pid));
  }

  private async stopUntilResumed(pid: number): Promise<void> {
    if (this.state !== "suspended") return;
    process.removeAllListeners("SIGTSTP");
    process.kill(pid, "SIGTSTP");
    // This goes on after `fg`, or at once where no shell is in charge.
    await new Promise((resolve) => setTimeout(resolve, 50));
    process.on("SIGTSTP", () => this.suspend(process.pid));
    if (this.state !== "suspended") return;
    this.state = "running";
    this.tty.enter();
    // Node only learns of a resize from its signal, which a stopped job does not get.
    process.emit("SIGWINCH", "SIGWINCH");
    this.resize();
  }
}
