import { fstatSync, statSync } from "node:fs";
import { write } from "../terminal/files.ts";
import { type Content, discardUnfinished } from "../terminal/replace-file.ts";
import { output } from "./console.ts";

export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function isStandardOutput(path: string): boolean {
  try {
    const [file, out] = [statSync(path, { bigint: true }), fstatSync(1, { bigint: true })];
    return file.ino !== 0n && file.ino === out.ino && file.dev === out.dev;
  } catch {
    // The write will say what is wrong with the path.
    return false;
  }
}

/** Writes a file that a flag names. A signal meanwhile leaves the old file, and no part of the new one. */
export async function writeOutput(path: string, content: Content): Promise<void> {
  // Through the open descriptor, or this and what is printed next would overwrite each other.
  if (typeof content === "string" && isStandardOutput(path)) return output(content);
  const stop = (signal: NodeJS.Signals): void => {
    discardUnfinished();
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, stop);
  try {
    await write(path, content);
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, stop);
  }
}
