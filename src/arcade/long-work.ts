import { inSlices, type Job, sleep, workFor } from "../runs/job.ts";
import type { App } from "./app.ts";
import { ProgressScreen } from "./screens/progress.ts";

/** Work that is done sooner shows no progress. */
const QUICK_MS = 300;
const COVERED_MS = 100;

/** Thrown through whatever waits for work that the player has cancelled. It needs no message. */
export class Cancelled extends Error {}

/** Does jobs for the arcade: a quick one at once, and a long one in slices, under a screen of progress. */
export class LongWork {
  private onShown = (): void => {};
  /** Resolved while progress is on show; at other times, it resolves when progress next is. */
  shown = this.nextShown();

  constructor(private readonly app: App) {}

  async run<T>(title: string, job: Job<T>): Promise<T> {
    const { app } = this;
    const first = workFor(job, QUICK_MS);
    if (first.done) return first.value;
    const screen = new ProgressScreen(app, title, first.value);
    app.open(screen);
    app.platform.speak?.(title);
    this.onShown();
    try {
      return await inSlices(job, (done) => {
        screen.done = done;
        return this.onTop(screen);
      });
    } finally {
      app.close(screen);
      if (!app.screens.some((other) => other instanceof ProgressScreen)) this.shown = this.nextShown();
    }
  }

  /** The work waits under a dialog, since its end would close that dialog unanswered. */
  private async onTop(screen: ProgressScreen): Promise<void> {
    while (this.app.screens.at(-1) !== screen) {
      if (!this.app.screens.includes(screen)) throw new Cancelled();
      await sleep(COVERED_MS);
    }
  }

  private nextShown(): Promise<void> {
    return new Promise((resolve) => {
      this.onShown = resolve;
    });
  }
}
