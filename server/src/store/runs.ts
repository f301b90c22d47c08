import type { Insertable } from "kysely";
import { findEntry } from "../../../src/games/catalogue.ts";
import type { Uploads } from "../../../src/online/answers.ts";
import type { Run } from "../../../src/runs/run.ts";
import { choiceTitle } from "../../../src/runs/scores.ts";
import { capitalised, clockTime, figure, plain } from "../../../src/stage/words.ts";
import type { Limits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { newId } from "./ids.ts";
import { packed, unpacked } from "./packing.ts";
import type { Database, Tables } from "./tables.ts";

const UPLOADS_LISTED = 100;

/** A run that has been verified, or played here. */
export interface RunFile extends Pick<Run, "game" | "summary"> {
  text: string;
}

/** The row of a run that belongs to nobody yet. */
export async function runRow({ game: name, summary, text }: RunFile): Promise<Insertable<Tables["runs"]>> {
  const { game } = findEntry(name);
  const { result, score, seconds } = summary;
  const file = await packed(text);
  return {
    id: newId(),
    title: plain(`${game.title}: ${choiceTitle(game, summary)}`),
    caption: `${capitalised(result)} at ${clockTime(seconds)}, with ${figure(score)} points`,
    file,
    bytes: file.length,
    created: Date.now(),
  };
}

/** Comes first in a transaction that adds to what a player has sent. It locks the player, so two at once count each other. */
export async function makeRoom(db: Database, player: string, bytes: number, limits: Limits): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("players")
    .set({ id: player })
    .where("id", "=", player)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new Refusal(401, "This server knows no player with that secret.");
  const sizes = db
    .selectFrom("runs")
    .select("bytes")
    .where("uploader", "=", player)
    .unionAll(db.selectFrom("levels").select("bytes").where("maker", "=", player));
  const { used } = await db
    .selectFrom(sizes.as("sizes"))
    .select(({ fn }) => fn.sum("bytes").as("used"))
    .executeTakeFirstOrThrow();
  if (Number(used) + bytes <= 1024 * limits.kilobytesPerPlayer) return;
  const most = `${figure(limits.kilobytesPerPlayer)} kB`;
  throw new Refusal(413, `This server keeps ${most} of links and levels for a player. Delete some of yours first.`);
}

export class Runs {
  constructor(private readonly db: Database) {}

  /** Returns its id. */
  async upload(run: RunFile, uploader: string | undefined, limits: Limits): Promise<string> {
    const row = { ...(await runRow(run)), uploader };
    await this.db.transaction().execute(async (db) => {
      if (uploader) await makeRoom(db, uploader, row.bytes, limits);
      await db.insertInto("runs").values(row).execute();
    });
    return row.id;
  }

  about(id: string): Promise<{ title: string; caption: string; uploader: string | null } | undefined> {
    return this.db.selectFrom("runs").select(["title", "caption", "uploader"]).where("id", "=", id).executeTakeFirst();
  }

  async text(id: string): Promise<string | undefined> {
    const row = await this.db.selectFrom("runs").select("file").where("id", "=", id).executeTakeFirst();
    return row && unpacked(row.file);
  }

  /** Undefined until one has been kept. */
  async picture(id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const row = await this.db.selectFrom("runs").select("picture").where("id", "=", id).executeTakeFirst();
    return row?.picture ? new Uint8Array(row.picture as ArrayBuffer) : undefined;
  }

  async keepPicture(id: string, picture: Uint8Array): Promise<void> {
    await this.db
      .updateTable("runs")
      .set({ picture: Buffer.from(picture) })
      .where("id", "=", id)
      .execute();
  }

  /** A player's latest short links. */
  async uploadsOf(player: string): Promise<Uploads> {
    const rows = await this.db
      .selectFrom("runs")
      .select(["id", "title", "caption", "created"])
      .where("uploader", "=", player)
      .where("proves", "is", null)
      .orderBy("created", "desc")
      .limit(UPLOADS_LISTED)
      .execute();
    return { runs: rows.map(({ created, ...row }) => ({ ...row, date: new Date(created).toISOString() })) };
  }
}
