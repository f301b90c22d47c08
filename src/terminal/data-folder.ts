import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { sleep, slicer } from "../runs/job.ts";
import { decodeText } from "../runs/stored-file.ts";
import { HEAD_LENGTH, playerFolders, type Storage } from "../stage/storage.ts";
import { codeOf, fileProblem, readBytes, write } from "./files.ts";
import { makeFolder } from "./replace-file.ts";

/** A write that was cut off leaves such a file. No write takes this long, so an older one has no owner. */
const TEMPORARY = /(^quadcade|\.json|\.txt)\.tmp-\w+$/;
const ABANDONED_MS = 10 * 60 * 1000;
const LARGE_FOLDERS = ["scores", "dailies"];
/** What a sync tool or a virus scanner causes while it holds a file, and how long to wait before each new try. */
const LOCKED = ["EBUSY", "EAGAIN", "EPERM"];
const PATIENCE_MS = [20, 80, 400];

/** Asking the time after every file would slow a long listing. */
const FILES_A_STEP = 50;

/** For chores that may fail without harm. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

async function patiently<T>(work: () => T): Promise<T> {
  for (const milliseconds of PATIENCE_MS) {
    try {
      return work();
    } catch (error) {
      if (!LOCKED.includes(codeOf(error))) throw error;
      await sleep(milliseconds);
    }
  }
  return work();
}

function clearAbandoned(folder: string, names: string[]): void {
  for (const file of names.filter((name) => TEMPORARY.test(name)).map((name) => join(folder, name))) {
    quietly(() => Date.now() - statSync(file).mtimeMs > ABANDONED_MS && rmSync(file));
  }
}

function headOf(file: string, buffer: Buffer): string {
  const descriptor = openSync(file, "r");
  try {
    return buffer.toString("utf8", 0, readSync(descriptor, buffer));
  } finally {
    closeSync(descriptor);
  }
}

/** Storage on disk. Any part of it may be a link, lie on another disk, or be shared with a sync tool. */
export class DataFolder implements Storage {
  private swept = false;

  constructor(readonly root = resolve(process.env.QUADCADE_HOME || envPaths("quadcade", { suffix: "" }).data)) {}

  read(path: string, limit?: number): Promise<string | null> {
    return this.use(path, null, (file) => decodeText(readBytes(file, limit)));
  }

  async heads(paths: string[]): Promise<string[]> {
    const buffer = Buffer.allocUnsafe(HEAD_LENGTH);
    return paths.map((path) => quietly(() => headOf(`${this.root}/${path}`, buffer)) ?? "");
  }

  write(path: string, text: string): Promise<void> {
    this.sweep();
    return write(join(this.root, path), text);
  }

  remove(path: string): Promise<void> {
    return this.use(path, undefined, (file) => rmSync(file));
  }

  async move(from: string, to: string): Promise<void> {
    const [source, target] = [join(this.root, from), join(this.root, to)];
    try {
      makeFolder(dirname(target));
      // A relative link would lead nowhere from another folder.
      if (!lstatSync(source).isSymbolicLink()) return await patiently(() => renameSync(source, target));
    } catch (error) {
      if (codeOf(error) !== "EXDEV") throw fileProblem(source, error);
    }
    await this.moveByCopy(source, target);
  }

  /** Leaves out hidden files, folders and links that lead nowhere, none of which is the player's work. */
  async list(folder: string): Promise<string[]> {
    this.sweep();
    const found = await this.use(folder, [], (place) => readdirSync(place, { withFileTypes: true }));
    clearAbandoned(
      join(this.root, folder),
      found.map(({ name }) => name),
    );
    return found
      .filter(({ name }) => !name.startsWith(".") && !TEMPORARY.test(name))
      .filter((each) => each.isFile() || quietly(() => statSync(join(this.root, folder, each.name)).isFile()))
      .map(({ name }) => `${folder}/${name}`);
  }

  async stamps(folder: string): Promise<Map<string, string>> {
    const stamps = new Map<string, string>();
    const endSliceIfDue = slicer();
    for (const [index, path] of (await this.list(folder)).entries()) {
      const status = quietly(() => statSync(`${this.root}/${path}`));
      // An editor can put back the time of writing, but not the time of change.
      if (status) stamps.set(path, `${status.size} ${status.mtimeMs} ${status.ctimeMs}`);
      if (index % FILES_A_STEP === 0) await endSliceIfDue();
    }
    return stamps;
  }

  /** The file is in one place or both at every moment. Of two who move it at once, only one can remove it. */
  private async moveByCopy(source: string, target: string): Promise<void> {
    try {
      await write(target, readBytes(source));
      await patiently(() => rmSync(source));
    } catch (error) {
      quietly(() => rmSync(target));
      throw fileProblem(source, error);
    }
  }

  /** Once a launch, clears what cut-off writes have left. A large folder would hold up the menu, so it waits until it is listed. */
  private sweep(): void {
    if (this.swept) return;
    this.swept = true;
    const folders = ["", "cache", ...playerFolders].filter((name) => !LARGE_FOLDERS.includes(name));
    for (const folder of folders.map((name) => join(this.root, name)).filter(existsSync)) {
      clearAbandoned(folder, quietly(() => readdirSync(folder)) ?? []);
    }
  }

  private async use<T>(path: string, ifAbsent: T, work: (file: string) => T): Promise<T> {
    const file = join(this.root, path);
    try {
      return await patiently(() => work(file));
    } catch (error) {
      if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return ifAbsent;
      throw fileProblem(file, error);
    }
  }
}
