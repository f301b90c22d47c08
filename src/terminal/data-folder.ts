import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { decodeText } from "../runs/stored-file.ts";
import type { Storage } from "../stage/storage.ts";
import { codeOf, fileProblem, readBytes, write } from "./files.ts";

/** Storage on disk. */
export class DataFolder implements Storage {
  readonly root = resolve(process.env.QUADCADE_HOME || envPaths("quadcade", { suffix: "" }).data);

  read(path: string): Promise<string | null> {
    return this.use(path, null, (file) => decodeText(readBytes(file)));
  }

  write(path: string, text: string): Promise<void> {
    return write(join(this.root, path), text);
  }

  remove(path: string): Promise<void> {
    return this.use(path, undefined, (file) => rmSync(file));
  }

  async move(from: string, to: string): Promise<void> {
    const [source, target] = [join(this.root, from), join(this.root, to)];
    try {
      mkdirSync(dirname(target), { recursive: true });
      renameSync(source, target);
    } catch (error) {
      throw fileProblem(source, error);
    }
  }

  list(folder: string): Promise<string[]> {
    return this.use(folder, [], (place) => readdirSync(place).map((name) => `${folder}/${name}`));
  }

  private async use<T>(path: string, ifAbsent: T, work: (file: string) => T): Promise<T> {
    const file = join(this.root, path);
    try {
      return work(file);
    } catch (error) {
      if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return ifAbsent;
      throw fileProblem(file, error);
    }
  }
}
