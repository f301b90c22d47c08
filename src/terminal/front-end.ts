import type { Arcade } from "../arcade/arcade.ts";
import type { Display } from "../cells/grid.ts";
import { clamp } from "../core/maths.ts";
import type { Answer } from "./answers.ts";
import { Graphics, type GraphicsWish } from "./graphics/graphics.ts";
import { KeyDecoder, type TerminalInput } from "./keys.ts";
import { MouseRouter } from "./mouse.ts";
import { ScreenWriter } from "./screen-writer.ts";
import { atMost, type Terminal } from "./terminal.ts";

/** Milliseconds between frames: just after input, in motion, and on a still screen. */
const [EAGER_MS, MOVING_MS, STILL_MS] = [16, 33, 100];
/** From the start of one frame of pictures to the next: 30 a second, with a timer that is a millisecond late. */
const PICTURES_MS = 32;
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

/** Runs an arcade in a terminal. */
export class TerminalFrontEnd {
  private readonly decoder = new KeyDecoder();
  private readonly graphics: Graphics;
  private readonly writer: ScreenWriter;
  private readonly mouse: MouseRouter;
  private lastInput = { signature: "", time: 0 };
  private inputQueue = Promise.resolve();
  private eagerUntil = 0;
  private frameTimer: NodeJS.Timeout | undefined;
  private inputTimer: NodeJS.Timeout | undefined;
  private end: (ending: { code: number } | { error: unknown }) => void = () => {};
  private onAttributes: () => void = () => {};
  private state: "running" | "suspended" | "ended" = "running";
  private suspension = Promise.resolve();

  constructor(
    private readonly arcade: Arcade,
    private readonly terminal: Terminal,
    display: Display,
    graphics: GraphicsWish,
    private readonly eagerMs = EAGER_MS,
  ) {
    this.graphics = new Graphics(arcade, terminal, graphics, (error) => this.fail(error));
    this.writer = new ScreenWriter(terminal, display, this.graphics);
    this.mouse = new MouseRouter(arcade);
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
    this.terminal.listen({
      read: (bytes) => void this.receive(this.decoder.feed(bytes)),
      resize: () => this.redraw(),
      suspend: () => this.suspend(false),
      quit: (code) => this.quit(code),
      fail: (error) => this.fail(error),
    });
    this.terminal.enter();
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
    await this.terminal.leave(this.decoder.sendsReports || this.graphics.asking ? answered : undefined);
  }

  private redraw(): void {
    if (!this.running) return;
    this.writer.startAfresh();
    this.frame();
  }

  /** Keys that came while the program was busy are read first: they were pressed before this frame could be seen. */
  private frameAfterInput(): void {
    setImmediate(() => this.frame());
  }

  private frame(): void {
    const { arcade, writer } = this;
    if (!this.running) return;
    if (writer.painter.tooSmall) arcade.interrupt();
    const start = now();
    arcade.advance(start);
    const frame = writer.draw(arcade);
    // Pictures glide between ticks, and take long enough to count. In cells, a game of twenty ticks a second moves
    // more evenly with a frame to each than with thirty frames.
    const movingMs = this.graphics.field
      ? PICTURES_MS - 1000 * (now() - start)
      : clamp(Math.ceil(1000 * (frame?.page.nextTick ?? 0)), MOVING_MS, SLOW_TICK_MS);
    const eager = start < this.eagerUntil || !frame;
    clearTimeout(this.frameTimer);
    this.frameTimer = setTimeout(
      () => this.frameAfterInput(),
      eager ? this.eagerMs : arcade.moving ? movingMs : STILL_MS,
    );
  }

  private hear(answer: Answer): void {
    if (this.running) this.graphics.hear(answer);
    else if (answer.to === "attributes") this.onAttributes();
  }

  /** Hands what one read brought to the arcade, and draws its effect. */
  private async receive(read: TerminalInput[]): Promise<void> {
    const { flushAfterMs } = this.decoder;
    clearTimeout(this.inputTimer);
    if (flushAfterMs !== null) this.inputTimer = setTimeout(() => this.receive(this.decoder.flush()), flushAfterMs);
    for (const input of read) if (input.type === "answer") this.hear(input);
    const inputs = read.filter(({ type }) => type !== "answer");
    if (inputs.length === 0 || !this.running) return;
    const time = now();
    // The repeats of a held key change nothing that cannot wait for the next frame.
    const signature = inputs.map((input) => (input.type === "key" ? `${input.key} ${input.phase}` : input.type)).join();
    const isFresh = signature !== this.lastInput.signature || time - this.lastInput.time > REPEAT_SECONDS;
    this.lastInput = { signature, time };
    if (isFresh || !this.arcade.moving) this.eagerUntil = time + EAGER_SECONDS;
    // Time up to now passes first, so that the input is not applied to ticks that were due before it came.
    this.arcade.advance(time);
    for (const input of inputs) this.queue(input, time);
    await this.inputQueue;
    if (isFresh || !this.arcade.moving) this.frame();
  }

  private queue(input: TerminalInput, time: number): void {
    const key = input.type === "key" && input.key;
    if (key === "ctrl+c" || (key === "ctrl+z" && this.terminal.stop)) {
      this.inputQueue = atMost(QUEUE_WAIT_MS, this.inputQueue).then(() =>
        key === "ctrl+c" ? this.quit() : this.suspend(true),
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
    const { arcade } = this;
    const { painter } = this.writer;
    if (input.type === "key" && input.key === "ctrl+l") this.redraw();
    else if (input.type === "blur") arcade.interrupt();
    else if (input.type === "focus") arcade.refresh();
    else if (painter.tooSmall) return;
    else if (input.type === "key") arcade.key({ ...input, time });
    else if (input.type === "paste") arcade.paste(input.text);
    else if (input.type === "mouse") this.mouse.route(input, painter, time);
  }

  /** Raw mode keeps Ctrl-Z from the system, so it is passed on: to the whole job, as the system would. */
  private suspend(wholeJob: boolean): void {
    if (!this.running) return;
    this.state = "suspended";
    this.arcade.interrupt();
    this.suspension = this.leave().then(async () => {
      if (this.state === "suspended") await this.terminal.stop?.(wholeJob);
      if (this.state !== "suspended") return;
      this.state = "running";
      this.terminal.enter();
      this.redraw();
    });
  }
}
