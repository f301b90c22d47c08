import { Problem } from "../../../src/core/problem.ts";
import { HEAD_LENGTH, type Storage } from "../../../src/stage/storage.ts";

/** Lasts as long as a visit. */
export class MemoryStorage implements Storage {
  private readonly files = new Map<string, { text: string; stamp: string }>();
  private writes = 0;

  async read(path: string): Promise<string | null> {
    return this.files.get(path)?.text ?? null;
  }

  async heads(paths: string[]): Promise<string[]> {
    return paths.map((path) => this.files.get(path)?.text.slice(0, HEAD_LENGTH) ?? "");
  }

  async write(path: string, text: string): Promise<void> {
    this.files.set(path, { text, stamp: String(++this.writes) });
  }

  async remove(path: string): Promise<void> {
    this.files.delete(path);
  }

  async move(from: string, to: string): Promise<void> {
    const file = this.files.get(from);
    if (!file) throw new Problem(`${from} is no longer there.`);
    this.files.delete(from);
    this.files.set(to, file);
  }

  async list(folder: string): Promise<string[]> {
    return [...(await this.stamps(folder)).keys()];
  }

  async stamps(folder: string): Promise<Map<string, string>> {
    const within = [...this.files].filter(([path]) => path.startsWith(`${folder}/`));
    return new Map(within.map(([path, { stamp }]) => [path, stamp]));
  }
}
