import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { messageOf, Problem } from "../core/problem.ts";
import { decodeText, MAX_FILE_BYTES, tooLarge } from "../runs/stored-file.ts";
import type { TextFile } from "../stage/storage.ts";

const CHUNK_BYTES = 64 * 1024;

const causes: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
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

/** Reads in chunks, because a pipe or a device has no size to check first. */
export function readBytes(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= MAX_FILE_BYTES; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw tooLarge();
  } finally {
    closeSync(file);
  }
}

export function read(path: string): TextFile {
  try {
    return { name: path, text: decodeText(readBytes(expand(path))) };
  } catch (error) {
    throw fileProblem(path, error);
  }
}

/** Whole or not at all, making any folders on the way. */
export async function write(path: string, content: string | Uint8Array): Promise<void> {
  // Loaded when first needed, as it adds to the time to the first frame.
  const { writeFile } = await import("atomically");
  try {
    await writeFile(expand(path), content, { timeout: 500 });
  } catch (error) {
    throw fileProblem(path, error);
  }
}
