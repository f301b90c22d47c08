// A backup is gzipped lines of JSON: a head, and then a table's name and a row on each. It suits either database.

import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { type Kysely, sql } from "kysely";
import * as v from "valibot";
import { messageOf, Problem } from "../../../src/core/problem.ts";
import { check } from "../../../src/core/schema.ts";
import { checkFormat } from "../../../src/runs/stored-file.ts";
import { fileProblem } from "../../../src/terminal/files.ts";
import type { Database } from "./tables.ts";

/** A migration that changes rows raises this, and brings the rows of older backups up to date in `restore`. */
const FORMAT = 1;
const KIND = "quadcade-server backup";

/** Each table's primary key. A table comes after those that it points to. Carry codes last minutes, and are left out. */
const keys = {
  players: ["id"],
  secrets: ["hash"],
  levels: ["id"],
  runs: ["id"],
  seats: ["run", "seat"],
  boards: ["id"],
  scores: ["run", "seat"],
  daily_tries: ["player", "game", "mode", "date"],
  ssh_host: ["id"],
  ssh_keys: ["id"],
  ssh_files: ["owner", "path"],
};
type Table = keyof typeof keys;
const tables = Object.keys(keys) as Table[];
/** Written in base64. */
const BINARY = ["file", "picture"];

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<Table, Row>>;

/** Rows that hold files are large. */
function rowsAtOnce(table: Table): number {
  return ["runs", "levels", "ssh_files"].includes(table) ? 50 : 1000;
}

function converted(row: Row, convert: (value: never) => unknown): Row {
  return {
    ...row,
    ...Object.fromEntries(BINARY.flatMap((name) => (row[name] ? [[name, convert(row[name] as never)]] : []))),
  };
}

async function* rowsOf(db: AnyTables, table: Table): AsyncGenerator<Row> {
  const key = sql.join(keys[table].map(sql.ref));
  const all = db.selectFrom(table).selectAll().orderBy(key).limit(rowsAtOnce(table));
  for (let rows = await all.execute(); rows.length > 0; ) {
    yield* rows;
    const last = keys[table].map((column) => rows.at(-1)?.[column]);
    rows = await all.where(sql<boolean>`(${key}) > (${sql.join(last)})`).execute();
  }
}

/** Writes the database as it stands at one moment, whole or not at all. A server may be running. Returns the number of rows. */
export async function backUp(database: Database, path: string): Promise<number> {
  let count = 0;
  async function* lines(db: AnyTables): AsyncGenerator<string> {
    yield `${JSON.stringify({ format: FORMAT, kind: KIND })}\n`;
    for (const table of tables) {
      for await (const row of rowsOf(db, table)) {
        count++;
        yield `${JSON.stringify([table, converted(row, (bytes) => Buffer.from(bytes).toString("base64"))])}\n`;
      }
    }
  }
  const draft = `${path}.tmp-${process.pid}`;
  try {
    await (database as unknown as AnyTables)
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute((db) => pipeline(lines(db), createGzip(), createWriteStream(draft, { mode: 0o600, flush: true })));
    await rename(draft, path);
    return count;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw fileProblem(path, error);
  }
}

const lineSchema = v.strictTuple([
  v.picklist(tables),
  v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))),
]);

const notABackup = (): Problem => new Problem('it is not a backup. One is made by "quadcade-server backup".');

/** The rows of a backup, as many at a time as go into one statement. */
async function* batchesIn(path: string): AsyncGenerator<[Table, Row[]]> {
  const text = createGunzip();
  // An error in either stream reaches the reader of the last.
  pipeline(createReadStream(path), text).catch(() => {});
  const lines = createInterface(text)[Symbol.asyncIterator]();
  const { value: head = "" } = await lines.next();
  if (!head.includes(KIND)) throw notABackup();
  checkFormat(JSON.parse(head), "a backup", FORMAT);
  let batch: [Table, Row[]] | undefined;
  for await (const line of lines) {
    const [table, row] = check(lineSchema, JSON.parse(line), "a row");
    if (batch && (batch[0] !== table || batch[1].length >= rowsAtOnce(table))) {
      yield batch;
      batch = undefined;
    }
    batch ??= [table, []];
    batch[1].push(converted(row, (bytes) => Buffer.from(bytes, "base64")));
  }
  if (batch) yield batch;
}

/** Adds the rows that the database lacks, all of them or none, and returns how many. It changes none that it has. */
export async function restore(database: Database, path: string): Promise<number> {
  try {
    return await (database as unknown as AnyTables).transaction().execute(async (db) => {
      let added = 0;
      for await (const [table, rows] of batchesIn(path)) {
        const insert = db.insertInto(table).values(rows);
        const done = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
        added += Number(done.numInsertedOrUpdatedRows);
      }
      return added;
    });
  } catch (error) {
    if (error instanceof Error && "syscall" in error) throw fileProblem(path, error);
    const known = messageOf(error) === "incorrect header check" ? notABackup() : error;
    const cause = known instanceof Problem ? known.message : `it is damaged or cut short (${messageOf(error)}).`;
    throw new Problem(`${path}: ${cause} Nothing was restored.`);
  }
}
