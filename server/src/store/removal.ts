// What hangs from a row goes with it, by the database's foreign keys: see `migrations.ts`.

import { packed, unpacked } from "./packing.ts";
import type { Database } from "./tables.ts";

/** `writeRun` gives the summary a line to itself, which spares parsing the commands. */
function withoutNames(text: string): string {
  return text.replace(/(?<=^ {2}"summary": )[^\n]*(?=,\n)/m, (summary) => {
    return JSON.stringify({ ...JSON.parse(summary), player: undefined });
  });
}

/** With their devices, scores, links and levels. A game that they shared stays for the others, with no names in it. */
export async function removePlayer(db: Database, player: string): Promise<boolean> {
  const played = db.selectFrom("seats").select("run").where("player", "=", player);
  const shared = db.selectFrom("seats").select("run").where("run", "in", played).where("player", "!=", player);
  // One at a time, so that other requests get their turn. If this is cut short, the player is there to be removed again.
  for (const { run } of await shared.distinct().execute()) {
    const row = await db.selectFrom("runs").select("file").where("id", "=", run).executeTakeFirst();
    const file = row && (await packed(withoutNames(await unpacked(row.file))));
    if (file) await db.updateTable("runs").set({ file, bytes: file.length }).where("id", "=", run).execute();
  }
  return db.transaction().execute(async (db) => {
    await db.deleteFrom("runs").where("id", "in", played).where("id", "not in", shared).execute();
    return removeRow(db, "players", player);
  });
}

/** Returns whether there was one. */
export async function removeRow(db: Database, table: "players" | "runs" | "levels", id: string): Promise<boolean> {
  const { numDeletedRows } = await db.deleteFrom(table).where("id", "=", id).executeTakeFirst();
  return numDeletedRows > 0;
}

/** Removes whatever has that id, and says what it was. */
export async function removeAny(db: Database, id: string): Promise<"player" | "run" | "level" | undefined> {
  if (await removeRow(db, "runs", id)) return "run";
  if (await removeRow(db, "levels", id)) return "level";
  return (await removePlayer(db, id)) ? "player" : undefined;
}
