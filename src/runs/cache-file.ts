import { version } from "../../package.json";
import { hashText } from "../core/hash.ts";
import { Problem } from "../core/problem.ts";
import type { Storage } from "../stage/storage.ts";

/** Room for what is known of over half a million runs. */
const MAX_BYTES = 256 * 1024 * 1024;

/** A file that can be made again: a line with its format, its release and a checksum, then a line of JSON. */
export class CacheFile<T> {
  constructor(
    private readonly storage: Storage,
    private readonly path: string,
    private readonly format: number,
  ) {}

  /** One that is damaged, or comes from another release, is as good as none. */
  async read(): Promise<T | undefined> {
    try {
      const [header, body = ""] = ((await this.storage.read(this.path, MAX_BYTES)) ?? "").split("\n");
      return header === this.headerOf(body) ? JSON.parse(body) : undefined;
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }

  /** A cache that cannot be written is no loss, and no news to the player. */
  async write(content: T): Promise<void> {
    const body = JSON.stringify(content);
    await this.storage.write(this.path, `${this.headerOf(body)}\n${body}`).catch(() => {});
  }

  private headerOf(body: string): string {
    return JSON.stringify({ format: this.format, release: version, check: hashText(body) });
  }
}
