import type { SelectQueryBuilder } from "kysely";
import { Problem } from "../../../src/core/problem.ts";
import { HEAD_LENGTH, type Storage } from "../../../src/stage/storage.ts";
import { figure } from "../../../src/stage/words.ts";
import { newId } from "./ids.ts";
import { packed, unpacked } from "./packing.ts";
import type { Database, Tables } from "./tables.ts";

/** Well under either database's limit on the values in a statement. */
const PATHS_AT_ONCE = 500;

/** What a data folder would hold, for one SSH key. */
export class SshFiles implements Storage {
  constructor(
    private readonly db: Database,
    protected readonly key: string,
    private readonly mostKilobytes: number,
  ) {}

  async read(path: string): Promise<string | null> {
    const row = await this.own.select("file").where("path", "=", path).executeTakeFirst();
    return row ? unpacked(row.file) : null;
  }

  async heads(paths: string[]): Promise<string[]> {
    const heads = new Map<string, string>();
    for (let first = 0; first < paths.length; first += PATHS_AT_ONCE) {
      const some = this.own.select(["path", "head"]).where("path", "in", paths.slice(first, first + PATHS_AT_ONCE));
      for (const { path, head } of await some.execute()) heads.set(path, head);
    }
    return paths.map((path) => heads.get(path) ?? "");
  }

  async write(path: string, text: string): Promise<void> {
    const { db, key, mostKilobytes } = this;
    const [file, head] = [await packed(text), text.slice(0, HEAD_LENGTH)];
    const row = { stamp: newId(), bytes: file.length + head.length, head, file };
    const others = this.own.select(({ fn }) => fn.sum("bytes").as("bytes")).where("path", "!=", path);
    const owner = await db.selectFrom("ssh_keys").select(others.as("used")).where("id", "=", key).executeTakeFirst();
    if (!owner) throw new Problem("Your player has been deleted. Connect again to start afresh.");
    if (Number(owner.used) + row.bytes > 1024 * mostKilobytes) {
      throw new Problem(
        `This server keeps ${figure(mostKilobytes)} kB for a key, and yours is full. Delete some saved games or levels.`,
      );
    }
    await db
      .insertInto("ssh_files")
      .values({ owner: key, path, ...row })
      .onConflict((conflict) => conflict.columns(["owner", "path"]).doUpdateSet(row))
      .execute();
  }

  async remove(path: string): Promise<void> {
    await this.db.deleteFrom("ssh_files").where("owner", "=", this.key).where("path", "=", path).execute();
  }

  move(from: string, to: string): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      if (from !== to) await db.deleteFrom("ssh_files").where("owner", "=", this.key).where("path", "=", to).execute();
      const moving = db.updateTable("ssh_files").where("owner", "=", this.key).where("path", "=", from);
      const { numUpdatedRows } = await moving.set({ path: to }).executeTakeFirst();
      if (numUpdatedRows === 0n) throw new Problem(`${from} is no longer there.`);
    });
  }

  async list(folder: string): Promise<string[]> {
    return [...(await this.stamps(folder)).keys()];
  }

  async stamps(folder: string): Promise<Map<string, string>> {
    const rows = await this.own.select(["path", "stamp"]).where("path", "like", `${folder}/%`).execute();
    return new Map(rows.map(({ path, stamp }) => [path, stamp]));
  }

  private get own(): SelectQueryBuilder<Tables, "ssh_files", object> {
    return this.db.selectFrom("ssh_files").where("owner", "=", this.key);
  }
}
