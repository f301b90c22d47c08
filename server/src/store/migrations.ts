// Each runs once, in order. A released one is never changed: add the next.

import { type ColumnDefinitionBuilder, type Kysely, type Migration, sql } from "kysely";

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const key: Column = (column) => column.primaryKey().notNull();
const needed: Column = (column) => column.notNull();

/** The row goes when the one that it points to does. */
function mayBelongTo(table: string): Column {
  return (column) => column.references(`${table}.id`).onDelete("cascade");
}

function belongsTo(table: string): Column {
  return (column) => mayBelongTo(table)(column).notNull();
}

/** Both drivers give this as a number, which `pg` does not do for a bigint. */
const REAL = "double precision";

async function addIndex(db: Kysely<unknown>, table: string, ...columns: string[]): Promise<void> {
  await db.schema
    .createIndex([table, "by", ...columns].join("_"))
    .on(table)
    .columns(columns)
    .execute();
}

async function players(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("players")
    .addColumn("id", "text", key)
    .addColumn("name", "text", needed)
    .addColumn("bot", "integer", needed)
    .addColumn("rating", REAL, needed)
    .addColumn("duels", "integer", needed)
    .addColumn("created", REAL, needed)
    .execute();
  await db.schema
    .createIndex("players_by_rating")
    .on("players")
    .columns(["bot", "rating", "id"])
    .where(sql.ref("duels"), ">", 0)
    .execute();
  await db.schema
    .createTable("secrets")
    .addColumn("hash", "text", key)
    .addColumn("player", "text", belongsTo("players"))
    .addColumn("created", REAL, needed)
    .execute();
  await addIndex(db, "secrets", "player");
  await db.schema
    .createTable("carry_codes")
    .addColumn("player", "text", (column) => belongsTo("players")(column).primaryKey())
    .addColumn("hash", "text", (column) => column.notNull().unique())
    .addColumn("expires", REAL, needed)
    .execute();
}

async function levelsAndRuns(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("levels")
    .addColumn("id", "text", key)
    .addColumn("game", "text", needed)
    .addColumn("mode", "text", needed)
    .addColumn("title", "text", needed)
    .addColumn("maker", "text", mayBelongTo("players"))
    .addColumn("digest", "text", needed)
    .addColumn("bytes", "integer", needed)
    .addColumn("plays", "integer", needed)
    .addColumn("wins", "integer", needed)
    .addColumn("hardness", REAL, needed)
    .addColumn("created", REAL, needed)
    // Last, since SQLite reads past a large value to get at the columns behind it.
    .addColumn("file", "bytea", needed)
    .execute();
  for (const order of ["created", "plays", "hardness"]) await addIndex(db, "levels", "game", order, "id");
  await addIndex(db, "levels", "maker");
  await addIndex(db, "levels", "digest");
  await db.schema
    .createTable("runs")
    .addColumn("id", "text", key)
    .addColumn("uploader", "text", mayBelongTo("players"))
    .addColumn("proves", "text", mayBelongTo("levels"))
    .addColumn("title", "text", needed)
    .addColumn("caption", "text", needed)
    .addColumn("bytes", "integer", needed)
    .addColumn("created", REAL, needed)
    .addColumn("file", "bytea", needed)
    .addColumn("picture", "bytea")
    .execute();
  await addIndex(db, "runs", "uploader");
  await addIndex(db, "runs", "proves");
  await db.schema
    .createTable("seats")
    .addColumn("run", "text", belongsTo("runs"))
    .addColumn("seat", "integer", needed)
    .addColumn("player", "text", belongsTo("players"))
    .addColumn("created", REAL, needed)
    .addPrimaryKeyConstraint("seats_key", ["run", "seat"])
    .execute();
  await addIndex(db, "seats", "player", "created");
}

async function scores(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("boards")
    .addColumn("id", "text", key)
    .addColumn("family", "text", needed)
    .addColumn("edition", "text", needed)
    .addColumn("published", "text", mayBelongTo("levels"))
    .addColumn("created", REAL, needed)
    .execute();
  await addIndex(db, "boards", "family");
  await addIndex(db, "boards", "published");
  await db.schema
    .createTable("scores")
    .addColumn("board", "text", belongsTo("boards"))
    .addColumn("won", "integer", needed)
    .addColumn("score", REAL, needed)
    .addColumn("early", REAL, needed)
    .addColumn("run", "text", belongsTo("runs"))
    .addColumn("seat", "integer", needed)
    .addColumn("player", "text", belongsTo("players"))
    .addPrimaryKeyConstraint("scores_key", ["run", "seat"])
    .execute();
  await addIndex(db, "scores", "board", "won", "score", "early", "run", "seat");
  await addIndex(db, "scores", "player", "board");
  await db.schema
    .createTable("daily_tries")
    .addColumn("player", "text", belongsTo("players"))
    .addColumn("game", "text", needed)
    .addColumn("mode", "text", needed)
    .addColumn("date", "text", needed)
    .addPrimaryKeyConstraint("daily_tries_key", ["player", "game", "mode", "date"])
    .execute();
}

async function ssh(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("ssh_host")
    .addColumn("id", "integer", key)
    .addColumn("private_key", "text", needed)
    .execute();
  await db.schema
    .createTable("ssh_keys")
    .addColumn("id", "text", key)
    .addColumn("player", "text", belongsTo("players"))
    .execute();
  await addIndex(db, "ssh_keys", "player");
  await db.schema
    .createTable("ssh_files")
    .addColumn("owner", "text", belongsTo("ssh_keys"))
    .addColumn("path", "text", needed)
    .addColumn("stamp", "text", needed)
    .addColumn("bytes", "integer", needed)
    .addColumn("head", "text", needed)
    .addColumn("file", "bytea", needed)
    .addPrimaryKeyConstraint("ssh_files_key", ["owner", "path"])
    .execute();
}

export const migrations: Record<string, Migration> = {
  "001-players": { up: players },
  "002-levels-and-runs": { up: levelsAndRuns },
  "003-scores": { up: scores },
  "004-ssh": { up: ssh },
};
