// `promises` is read from `fs` where it is used, because loading it adds to the time to the first frame.
import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { sleep } from "../runs/job.ts";

/** A whole file, or its pieces, each made when the one before has been written. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

/** On Windows, a virus scanner or a folder's sync holds a file for a moment, and a rename fails meanwhile. */
const RENAME_TRIES = process.platform === "win32" ? 10 : 1;
const RETRY_MS = 50;
/** Of a file's name in its temporary one, which has to fit in 255 bytes too. */
const NAME_LETTERS = 70;

/** The temporary files that are being written. */
const unfinished = new Set<string>();
/** The latest write to each file. The next waits for it, so that an older save never lands on a newer one. */
const latest = new Map<string, Promise<void>>();

/** Where a path leads, even if nothing is there yet. */
function followLinks(path: string): string {
  // Unlike `lstat`, this throws if the links go round in a circle.
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync.native(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)));
}

/** A level at a time, because Node's recursive `mkdir` reports a read-only disk or a spent quota as "no such file". */
export function makeFolder(path: string): void {
  const folder = followLinks(path);
  if (fs.existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    // Another copy of the arcade may have just made it.
    if (!fs.existsSync(folder)) throw error;
  }
}

async function rename(from: string, to: string, tries: number): Promise<void> {
  try {
    await fs.promises.rename(from, to);
  } catch (error) {
    if (tries === 1) throw error;
    await sleep(RETRY_MS);
    await rename(from, to, tries - 1);
  }
}

async function replaceNow(path: string, content: Content): Promise<void> {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A pipe or a device is written to, and never replaced.
  if (old && !old.isFile()) return fs.promises.writeFile(path, content);
  const target = followLinks(path);
  makeFolder(dirname(target));
  // In the target's own folder, since a rename cannot cross to another disk.
  const name = `${basename(target).slice(-NAME_LETTERS)}.tmp-${Math.random().toString(36).slice(2)}`;
  const temporary = join(dirname(target), name);
  unfinished.add(temporary);
  try {
    await fs.promises.writeFile(temporary, content, { flag: "wx", mode: old?.mode, flush: true });
    await rename(temporary, target, RENAME_TRIES);
  } catch (error) {
    await fs.promises.rm(temporary).catch(() => {});
    throw error;
  } finally {
    unfinished.delete(temporary);
  }
}

/** Writes a temporary file and renames it, so that the old file stays whole until the new one is. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  const start = (): Promise<void> => replaceNow(path, content);
  const mine = latest.get(path)?.then(start, start) ?? start();
  latest.set(path, mine);
  try {
    await mine;
  } finally {
    if (latest.get(path) === mine) latest.delete(path);
  }
}

/** For a process that is about to end in the middle of a write. */
export function discardUnfinished(): void {
  for (const temporary of unfinished) fs.rmSync(temporary, { force: true });
}
