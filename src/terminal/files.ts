import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { constants, homedir } from "node:os";
import { messageOf, Problem } from "../core/problem.ts";
import { decodeText, MAX_FILE_BYTES, tooLarge } from "../runs/stored-file.ts";
import type { TextFile } from "../stage/storage.ts";
import { type Content, replaceFile } from "./replace-file.ts";

const CHUNK_BYTES = 64 * 1024;
const RETRY_MS = 5;

const causes: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "your disk quota is used up",
  EFBIG: "it would be larger than this system lets a file be",
  EBUSY: "another program is using it",
  ELOOP: "its links lead round in a circle",
  ENAMETOOLONG: "its name is too long",
  EIO: "the disk or device failed",
};

export function codeOf(error: unknown): string {
  if (!(error instanceof Error && "code" in error)) return "";
  // Node 20 knows this one only by its number.
  return "errno" in error && error.errno === -constants.errno.EDQUOT ? "EDQUOT" : String(error.code);
}

/** A failure of the system's, in the user's words. */
export function fileProblem(path: string, error: unknown): Problem {
  const cause = causes[codeOf(error)];
  return new Problem(`${path}: ${cause ? `${cause}.` : messageOf(error)}`);
}

/** A path typed into the arcade has had no shell to expand its tilde. */
function expand(path: string): string {
  return path.replace(/^~(?=[\\/])/, homedir);
}

export function exists(path: string): boolean {
  return existsSync(expand(path));
}

/** Waits for input even where another program has left the descriptor non-blocking. */
function readChunk(descriptor: number): Buffer {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (;;) {
    try {
      return chunk.subarray(0, readSync(descriptor, chunk));
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** Reads in chunks, because a pipe or a device has no size to check first. */
export function readToEnd(descriptor: number, limit = MAX_FILE_BYTES): Buffer {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= limit; ) {
    const chunk = readChunk(descriptor);
    if (chunk.length === 0) return Buffer.concat(chunks);
    // A copy, so that a short read does not hold on to a whole chunk.
    chunks.push(Buffer.from(chunk));
    total += chunk.length;
  }
  throw tooLarge(limit);
}

export function readBytes(path: string, limit?: number): Buffer {
  const descriptor = openSync(path, "r");
  try {
    return readToEnd(descriptor, limit);
  } finally {
    closeSync(descriptor);
  }
}

export function read(path: string, limit?: number): TextFile {
  try {
    return { name: path, text: decodeText(readBytes(expand(path), limit)) };
  } catch (error) {
    throw fileProblem(path, error);
  }
}

/** Whole or not at all, making any folders on the way. */
export async function write(path: string, content: Content): Promise<void> {
  try {
    await replaceFile(expand(path), content);
  } catch (error) {
    throw fileProblem(path, error);
  }
}
