import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { defaultLimits } from "../../../server/src/limits.ts";
import { backUp, restore } from "../../../server/src/store/backup.ts";
import { openDatabase } from "../../../server/src/store/database.ts";
import { removeAny } from "../../../server/src/store/removal.ts";
import { SshFiles } from "../../../server/src/store/ssh-files.ts";
import { SshKeys } from "../../../server/src/store/ssh-keys.ts";
import { Store } from "../../../server/src/store/store.ts";
import { range } from "../../../src/core/lists.ts";
import { scratch, scratchFile } from "../../support/command.ts";
import { freshPlace } from "../../support/server.ts";
import { AWKWARD_AS_TEXT, dump, onLevel, shortRun, TABLES, war } from "../samples.ts";

async function open(place) {
  const store = await Store.open(place ?? (await freshPlace()));
  onTestFinished(() => store.close());
  return store;
}

/** With a row in every table that is backed up. */
async function stocked() {
  const store = await open();
  const [ann, bob] = [await store.players.add(AWKWARD_AS_TEXT), await store.players.add("Bob")];
  const proof = { ...JSON.parse(shortRun), text: shortRun };
  const level = await store.levels.publish(
    { game: "conquest", mode: "war", title: "A", text: "a", proof },
    ann.id,
    defaultLimits,
  );
  const { id: run } = await store.results.record(war([ann, "won", 2.5], [bob, "lost", 1]));
  await store.results.record(onLevel(level, [bob, "won", 3]));
  await store.runs.keepPicture(run, Uint8Array.of(0, 255, 7));
  // More than are read at once.
  const tries = range(1100).map((day) => ({ player: bob.id, game: "raid", mode: "expedition", date: String(day) }));
  await store.db.insertInto("daily_tries").values(tries).execute();
  const keys = new SshKeys(store.db);
  await keys.hostKey("The host's");
  await keys.giveToHolder("Ann's", ann.secret);
  await new SshFiles(store.db, "Ann's", 10).write("settings.json", AWKWARD_AS_TEXT);
  return { store, ann, level, run, file: join(scratch(), "backup.gz") };
}

test("a backup gives back every row, in SQLite too, and restoring adds only what is missing", async () => {
  const { store, ann, level, run, file } = await stocked();
  const before = await dump(store.db);
  expect(TABLES.filter((table) => before[table].length === 0)).toEqual(["carry_codes"]);
  const tables = (await store.db.introspection.getTables()).map(({ name }) => name);
  expect(tables.sort()).toEqual(TABLES.toSorted());
  const rows = await backUp(store.db, file);
  expect([rows, statSync(file).mode & 0o077]).toEqual([Object.values(before).flat().length, 0]);
  for (const other of [await open(), await open({ data: scratch() })]) {
    expect(await restore(other.db, file)).toBe(rows);
    expect(await dump(other.db)).toEqual(before);
  }

  await store.players.rename(ann.id, "Renamed");
  expect([await removeAny(store.db, run), await removeAny(store.db, level), await removeAny(store.db, run)]).toEqual([
    "run",
    "level",
    undefined,
  ]);
  expect((await dump(store.db)).scores).toEqual([]);
  await restore(store.db, file);
  expect({ ...(await dump(store.db)), players: before.players }).toEqual(before);
  expect((await store.players.holderOf(ann.secret)).name).toBe("Renamed");
});

test("a file that is no backup, is cut short or is from a later release restores nothing", async () => {
  const { store, file } = await stocked();
  await backUp(store.db, file);
  const bytes = readFileSync(file);
  const edited = (from, to) => gzipSync(gunzipSync(bytes).toString().replace(from, to));
  const empty = await open();
  const cases = [
    [shortRun, "it is not a backup"],
    [gzipSync(shortRun), "it is not a backup"],
    ["", "damaged or cut short"],
    [bytes.subarray(0, -9), "damaged or cut short"],
    [edited('"format":1', '"format":2'), "a newer release"],
    [edited('["scores",{"board"', '["scores",{"bored"'), "damaged or cut short"],
  ];
  for (const [content, cause] of cases)
    await expect(restore(empty.db, scratchFile("b", content))).rejects.toThrow(cause);
  await expect(restore(empty.db, `${file}.gone`)).rejects.toThrow(/backup\.gz\.gone: .*no such/i);
  await expect(backUp(store.db, join(file, "within"))).rejects.toThrow("within: ");
  expect(Object.values(await dump(empty.db)).flat()).toEqual([]);
});

test("a database that a later release has migrated is left alone", async () => {
  const place = await freshPlace();
  const { db } = await open(place);
  await db
    .insertInto("kysely_migration")
    .values({ name: "999-later", timestamp: "2999-01-01T00:00:00.000Z" })
    .execute();
  await expect(openDatabase(place)).rejects.toThrow("a newer release of quadcade-server has changed it");
});

test("a migration that is cut short leaves nothing of itself", async () => {
  const place = await freshPlace();
  const { db } = await open(place);
  // Its last table is in the way, so it fails once it has made the others.
  await db.deleteFrom("kysely_migration").where("name", ">=", "003").execute();
  for (const table of ["scores", "boards"]) await db.schema.dropTable(table).execute();
  await expect(openDatabase(place)).rejects.toThrow("already exists");
  expect((await db.introspection.getTables()).map(({ name }) => name)).not.toContain("boards");
});
