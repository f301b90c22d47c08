import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Dialect, Kysely, Migrator, PostgresDialect, SqliteAdapter, SqliteDialect } from "kysely";
import { messageOf, Problem } from "../../../src/core/problem.ts";
import { log } from "../log.ts";
import { migrations } from "./migrations.ts";
import type { Database, Tables } from "./tables.ts";

export interface Place {
  /** The folder of the SQLite file. */
  data: string;
  /** A PostgreSQL URL, to use instead. */
  database?: string;
}

/** SQLite can take back a change of schema, so a kill need not leave half a migration. Kysely assumes that it cannot. */
class WholeMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteFile(folder: string): string {
  return join(folder, "quadcade.db");
}

async function sqlite(folder: string): Promise<Dialect> {
  const { default: Sqlite } = await import("libsql");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Sqlite(sqliteFile(folder));
  // The log lets `backup` and `remove` work beside a running server. `full` has a commit on the disk before it returns.
  database.exec("pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full");
  database.exec("pragma foreign_keys = on; pragma secure_delete = on");
  return Object.assign(new SqliteDialect({ database }), { createAdapter: () => new WholeMigrations() });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000 });
  // A connection that breaks would otherwise end the process. Its query fails too, and the pool makes another.
  pool.on("connect", (client) => client.on("error", () => {}));
  pool.on("error", (error) => log("PostgreSQL:", error.message));
  return new PostgresDialect({ pool });
}

async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  await db.destroy();
  const isNewer = /previously executed migration .* is missing/.test(messageOf(error));
  throw isNewer ? new Error("a newer release of quadcade-server has changed it. Update this one") : error;
}

/** Opens the database, making it or bringing it up to date if need be. */
export async function openDatabase({ data, database }: Place): Promise<Database> {
  try {
    const db = new Kysely<Tables>({ dialect: await (database ? postgres(database) : sqlite(data)) });
    await migrate(db);
    return db;
  } catch (error) {
    // Not the URL, which may hold a password.
    const place = database ? "The PostgreSQL database" : `The database in ${data}`;
    throw new Problem(`${place} cannot be opened: ${messageOf(error) || "it does not answer"}.`);
  }
}
