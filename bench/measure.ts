/** A line of the benchmark's table. */
export type Figure = [measure: string, target: string, measured: string];

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The main thread's, near enough. The clock also counts other processes, and `cpuUsage` the compiler's threads. */
export function processorMilliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  const passed = milliseconds(work);
  const { user, system } = process.cpuUsage(before);
  return Math.min(passed, (user + system) / 1000);
}

/** The median of what each side measures. They take turns, so that a machine whose speed drifts slows all alike. */
export function byTurns(sides: (() => number)[], rounds: number, warmUps = 0): number[] {
  const results = Array.from({ length: warmUps + rounds }, () => sides.map((side) => side())).slice(warmUps);
  return sides.map((_, side) => median(results.map((round) => round[side])));
}

/** To three figures, with commas. */
export function rounded(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en");
}
