/** Long work that can be stopped at any `yield`, where it says how far it has come, from 0 to 1. */
export type Job<T> = Generator<number, T>;

/** Short enough that keys and signals seem to be heard at once. */
const SLICE_MS = 40;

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

/** Lets the event loop turn between slices. `onProgress` may hold the job up by waiting, or end it by throwing. */
export async function inSlices<T>(job: Job<T>, onProgress?: (done: number) => void | Promise<void>): Promise<T> {
  for (;;) {
    const step = workFor(job, SLICE_MS);
    if (step.done) return step.value;
    await new Promise((resolve) => setTimeout(resolve));
    await onProgress?.(step.value);
  }
}
