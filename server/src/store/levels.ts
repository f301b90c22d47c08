import { unpacked } from "./packing.ts";
import type { Database } from "./tables.ts";

export interface LevelFile {
  id: string;
  game: string;
  title: string;
  /** For `readLevel`, with the title as the file's name. */
  text: string;
}

export class Levels {
  constructor(private readonly db: Database) {}

  /** Undefined if it was never published, or has been withdrawn. */
  async open(id: string): Promise<LevelFile | undefined> {
    const row = await this.db
      .selectFrom("levels")
      .select(["game", "title", "file"])
      .where("id", "=", id)
      .executeTakeFirst();
    return row && { id, game: row.game, title: row.title, text: await unpacked(row.file) };
  }
}
