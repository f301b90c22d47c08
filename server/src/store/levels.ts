import { sql } from "kysely";
import * as v from "valibot";
import { amount } from "../../../src/core/schema.ts";
import {
  idSchema,
  type Level,
  type LevelFile,
  type LevelOrder,
  type Levels as Page,
} from "../../../src/online/answers.ts";
import type { Limits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { digestOf, newId } from "./ids.ts";
import { packed, unpacked } from "./packing.ts";
import { type PageWanted, pageOf, placeIn } from "./pages.ts";
import { makeRoom, type RunFile, runRow } from "./runs.ts";
import type { Database } from "./tables.ts";

const orderColumns = { new: "created", played: "plays", hardest: "hardness" } as const;

/** A level whose proof has been checked. */
export interface ProvedLevel extends Pick<LevelFile, "game" | "mode" | "title" | "text"> {
  proof: RunFile;
}

interface LevelsWanted extends PageWanted {
  game?: string;
  order: LevelOrder;
  /** The id of their maker. */
  player?: string;
}

type Row = Omit<Level, "date"> & { created: number };

function levelOf({ id, game, mode, title, maker, player, plays, wins, created, proof }: Row): Level {
  return { id, game, mode, title, maker, player, plays, wins, date: new Date(created).toISOString(), proof };
}

export class Levels {
  constructor(private readonly db: Database) {}

  /** Returns its id. */
  async publish({ text, proof, ...level }: ProvedLevel, maker: string | undefined, limits: Limits): Promise<string> {
    const [id, digest, file, run] = [newId(), digestOf(text), await packed(text), await runRow(proof)];
    const row = { ...level, id, maker, digest, file, bytes: file.length, created: run.created };
    await this.db.transaction().execute(async (db) => {
      if (maker) await makeRoom(db, maker, row.bytes + run.bytes, limits);
      await db
        .insertInto("levels")
        .values({ ...row, plays: 0, wins: 0, hardness: 0.5 })
        .execute();
      await db
        .insertInto("runs")
        .values({ ...run, uploader: maker, proves: id })
        .execute();
      // Asked last, and undone by a refusal: SQLite fails a transaction that reads while another process writes.
      const others = db.selectFrom("levels").select("id").where("id", "!=", id);
      const twin = await others.where("digest", "=", digest).executeTakeFirst();
      if (twin) throw new Refusal(409, `That very level is published already, as ${twin.id}.`);
      if (maker && (await others.where("maker", "=", maker).execute()).length >= limits.levelsPerPlayer) {
        throw new Refusal(
          409,
          `A player may publish ${limits.levelsPerPlayer} levels here. Withdraw one of yours first.`,
        );
      }
    });
    return id;
  }

  async list({ game, order, player, limit, next }: LevelsWanted): Promise<Page> {
    const column = orderColumns[order];
    const key = `levels.${column}` as const;
    let query = this.described().orderBy(key, "desc").orderBy("levels.id", "desc");
    if (game) query = query.where("game", "=", game);
    if (player) query = query.where("levels.maker", "=", player);
    if (next !== undefined) {
      const [value, id] = placeIn(next, v.strictTuple([amount(0, 1e15), idSchema]));
      query = query.where(sql<boolean>`(${sql.ref(key)}, levels.id) < (cast(${value} as double precision), ${id})`);
    }
    const [rows, after] = pageOf(await query.limit(limit + 1).execute(), limit, (last) => [last[column], last.id]);
    return { levels: rows.map(levelOf), next: after };
  }

  async about(id: string): Promise<Level | undefined> {
    const row = await this.described().where("levels.id", "=", id).executeTakeFirst();
    return row && levelOf(row);
  }

  /** Undefined if it was never published, or has been withdrawn. `readLevel` takes its title as the file's name. */
  async open(id: string): Promise<LevelFile | undefined> {
    const row = await this.described().select("levels.file").where("levels.id", "=", id).executeTakeFirst();
    return row && { ...levelOf(row), text: await unpacked(row.file) };
  }

  // The type of a query with joins is too long to write out.
  private described() {
    return this.db
      .selectFrom("levels")
      .leftJoin("players", "players.id", "levels.maker")
      .leftJoin("runs", "runs.proves", "levels.id")
      .select(["levels.id", "game", "mode", "levels.title", "plays", "wins", "hardness", "levels.created"])
      .select(["name as maker", "levels.maker as player", "runs.id as proof"]);
  }
}
