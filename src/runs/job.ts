// Long work is done in slices, and between them the event loop turns, so that frames are drawn and keys are heard.

/** Long work that can be stopped at any `yield`, where it says how far it has come, from 0 to 1. */
export type Job<T> = Generator<number, T>;

/** Short enough that keys and signals seem to be heard at once. */
const SLICE_MS = 25;

/** With no time given, it lets the event loop turn once. */
export function sleep(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Works for that long at most, give or take one step. */
export function workFor<T>(job: Job<T>, milliseconds: number): IteratorResult<number, T> {
  const deadline = performance.now() + milliseconds;
  let step = job.next();
  while (!step.done && performance.now() < deadline) step = job.next();
  return step;
}

export function allAtOnce<T>(job: Job<T>): T {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

/** `onProgress` is called between slices. It may hold the job up by waiting, or end it by throwing. */
export async function inSlices<T>(job: Job<T>, onProgress?: (done: number) => void | Promise<void>): Promise<T> {
  for (;;) {
    const step = workFor(job, SLICE_MS);
    if (step.done) return step.value;
    await sleep();
    await onProgress?.(step.value);
  }
}

/** Slices a loop that waits for storage, and so cannot be a job: await what this returns after each small step. */
export function slicer(milliseconds = SLICE_MS): () => Promise<void> {
  let deadline = performance.now() + milliseconds;
  return async () => {
    if (performance.now() < deadline) return;
    await sleep();
    deadline = performance.now() + milliseconds;
  };
}
