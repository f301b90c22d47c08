import { messageOf, Problem } from "../core/problem.ts";
import { Cancelled } from "./long-work.ts";

/** The arcade's asynchronous work: what the player has asked for, what fills in a screen, and writes. `App` describes each. */
export class Tasks {
  /** Why a write has failed, if any has since the start. */
  writeFailure: string | null = null;
  /** How many attempts there have been. A key or click that raises it has asked for something. */
  attemptsBegun = 0;
  /** Resolves when the attempts so far have ended. */
  attempts: Promise<void> = Promise.resolve();
  /** Resolves when the writes so far have ended. They run one at a time, in order. */
  writes: Promise<void> = Promise.resolve();
  private attemptsEnded = 0;
  /** Attempts, and the work that goes on meanwhile. */
  private work: Promise<void> = Promise.resolve();

  constructor(private readonly notify: (message: string) => void) {}

  /** The player is waiting for something that they have asked for. */
  get loading(): boolean {
    return this.attemptsEnded < this.attemptsBegun;
  }

  attempt(work: () => Promise<void>): void {
    this.attemptsBegun++;
    const ended = this.meanwhile(work).finally(() => this.attemptsEnded++);
    this.attempts = Promise.all([this.attempts, ended]).then(() => {});
  }

  meanwhile(work: () => Promise<void>): Promise<void> {
    // After the writes so far, so that a list shows what has just been stored.
    const done = this.writes.then(work).catch((error: unknown) => {
      if (error instanceof Problem) this.notify(error.message);
      else if (!(error instanceof Cancelled)) throw error;
    });
    this.work = Promise.all([this.work, done]).then(() => {});
    return done;
  }

  write(work: () => Promise<void>): Promise<void> {
    this.writes = this.writes.then(work).catch((error: unknown) => {
      if (!this.writeFailure) this.notify(`Cannot save, but you can play on. ${messageOf(error)}`);
      this.writeFailure = messageOf(error);
    });
    return this.writes;
  }

  /** Resolves when all the work so far is done, and any that it has begun in turn. */
  async settled(): Promise<void> {
    for (let awaited: unknown; awaited !== this.work; ) {
      awaited = this.work;
      await awaited;
    }
  }
}
