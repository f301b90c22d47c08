/** Prints whether a target is met. A miss makes the process exit with 1, once all are checked. */
export function target(name: string, met: boolean): void {
  console.log(`${met ? "ok  " : "MISS"} ${name}`);
  if (!met) process.exitCode = 1;
}
