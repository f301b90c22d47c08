import type { MessagePort } from "node:worker_threads";
import { ASK_STATUS } from "../../../src/terminal/graphics/abilities.ts";
import {
  ANSWER_MS,
  ASK_ATTRIBUTES,
  atMost,
  ENTER,
  LEAVE,
  type Terminal,
  type TerminalListener,
} from "../../../src/terminal/terminal.ts";
import { COLUMNS, ROWS, type ToThread, UNSENT } from "./messages.ts";

/** The answer to `ASK_STATUS`. */
export const STATUS_OK = "\x1b[0n";
/** In characters: how much output goes between two questions, and how much may wait in a slow link's buffers. */
const [ASK_EVERY, MOST_QUEUED] = [2048, 6144];
/** Characters a millisecond, in a busy game. A link that is only long may hold a round trip's worth. */
const BUSIEST_RATE = 60;
/** An answer that takes longer is given up. */
const LOST_MS = 10_000;

/**
 * A visitor's terminal, from their thread. SSH and TCP would buffer minutes of frames for a slow link, so now and then
 * the terminal is asked for its status, and frames are dropped while its answers are far behind.
 */
export class VisitorTerminal implements Terminal {
  tidyUp = "";
  columns = 0;
  rows = 0;
  private entered = false;
  /** Characters sent in all, up to the last question, and up to the last that was answered. */
  private readonly count = { sent: 0, asked: -Infinity, shown: 0 };
  /** The quickest answer, in milliseconds. A terminal that gives none is never waited for. */
  private roundTrip = Infinity;
  private questions: { after: number; time: number }[] = [];
  /** The end of the last read, where an answer may have begun. */
  private tail = "";
  private onAllAnswered = (): void => {};

  constructor(
    private readonly port: MessagePort,
    private readonly gauges: Int32Array,
  ) {
    this.measure();
  }

  get ready(): boolean {
    const { sent, shown } = this.count;
    const [oldest] = this.questions;
    const mostAhead = MOST_QUEUED + BUSIEST_RATE * this.roundTrip;
    const isBehind = oldest && sent - shown > mostAhead && performance.now() - oldest.time < LOST_MS;
    return this.entered && !isBehind && Atomics.load(this.gauges, UNSENT) === 0;
  }

  listen({ read, resize, quit, fail }: TerminalListener): void {
    process.on("uncaughtException", fail);
    this.port.on("message", (message: ToThread) => {
      if (message === "quit") quit();
      else if (message !== "resize") {
        this.hear(message);
        read(message);
      } else if (this.measure()) resize();
    });
  }

  enter(): void {
    this.entered = true;
    this.send(ENTER);
  }

  send(text: string): void {
    const { count } = this;
    // Pictures come with a question of their own, and keep their own pace.
    const hasQuestion = text.includes(ASK_STATUS);
    if (!hasQuestion) count.sent += text.length;
    const asks = !hasQuestion && count.sent - count.asked >= ASK_EVERY;
    if (asks || hasQuestion) {
      const time = performance.now();
      count.asked = count.sent;
      this.questions = [...this.questions.filter((each) => time - each.time < LOST_MS), { after: count.sent, time }];
    }
    this.post(asks ? text + ASK_STATUS : text);
  }

  /** An answer that came after the end would be typed into the visitor's shell. */
  async leave(answered?: Promise<void>): Promise<void> {
    this.entered = false;
    this.post(this.tidyUp + LEAVE + (answered ? ASK_ATTRIBUTES : ""));
    const allAnswered = new Promise<void>((resolve) => {
      this.onAllAnswered = resolve;
    });
    await atMost(ANSWER_MS, Promise.all([answered, this.questions.length > 0 && allAnswered]));
  }

  private post(text: string): void {
    Atomics.add(this.gauges, UNSENT, 1);
    this.port.postMessage(text);
  }

  private hear(bytes: Uint8Array): void {
    const text = this.tail + Buffer.from(bytes).toString("latin1");
    this.tail = text.slice(1 - STATUS_OK.length);
    for (const { after, time } of this.questions.splice(0, text.split(STATUS_OK).length - 1)) {
      this.count.shown = after;
      this.roundTrip = Math.min(this.roundTrip, performance.now() - time);
    }
    if (this.questions.length === 0) this.onAllAnswered();
  }

  /** Returns whether the size has changed. */
  private measure(): boolean {
    const { columns, rows, gauges } = this;
    [this.columns, this.rows] = [Atomics.load(gauges, COLUMNS), Atomics.load(gauges, ROWS)];
    return this.columns !== columns || this.rows !== rows;
  }
}
