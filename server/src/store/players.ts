import { randomBytes, randomInt } from "node:crypto";
import { type Selectable, sql } from "kysely";
import type { CarryCode, Player, Ratings, Welcome } from "../../../src/online/answers.ts";
import { digestOf, newId } from "./ids.ts";
import type { Database, Tables } from "./tables.ts";

const FIRST_RATING = 1500;
const RATINGS_SHOWN = 100;
const CODE_SECONDS = 600;
/** One more signs the oldest out. */
const MOST_DEVICES = 20;

function playerOf({ id, name, bot, rating, duels }: Selectable<Tables["players"]>): Player {
  return { id, name, bot: bot === 1, rating: Math.round(rating), duels };
}

export async function addSecret(db: Database, player: string): Promise<string> {
  const secret = randomBytes(32).toString("base64url");
  await db
    .insertInto("secrets")
    .values({ hash: digestOf(secret), player, created: Date.now() })
    .execute();
  return secret;
}

/** However it is spaced. */
function digestOfCode(code: string): string {
  return digestOf(code.replace(/[\s-]/g, ""));
}

export class Players {
  constructor(private readonly db: Database) {}

  add(name: string, bot = false): Promise<Welcome> {
    const row = {
      id: newId(),
      name: name || `${bot ? "Bot" : "Player"} ${randomInt(1000, 10_000)}`,
      bot: Number(bot),
      rating: FIRST_RATING,
      duels: 0,
      created: Date.now(),
    };
    return this.db.transaction().execute(async (db) => {
      await db.insertInto("players").values(row).execute();
      return { ...playerOf(row), secret: await addSecret(db, row.id) };
    });
  }

  /** Undefined if nobody holds it. */
  async holderOf(secret: string): Promise<Player | undefined> {
    const row = await this.db
      .selectFrom("secrets")
      .innerJoin("players", "players.id", "secrets.player")
      .where("hash", "=", digestOf(secret))
      .selectAll("players")
      .executeTakeFirst();
    return row && playerOf(row);
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.updateTable("players").set({ name }).where("id", "=", id).execute();
  }

  /** A code that makes one other device this player. It replaces any code before it. */
  async newCode(player: string): Promise<CarryCode> {
    // Digits, since a pixel font's 2 passes for a Z. Sixteen are 53 bits.
    const code = Array.from({ length: 4 }, () => String(randomInt(10_000)).padStart(4, "0")).join("-");
    const row = { hash: digestOfCode(code), expires: Date.now() + 1000 * CODE_SECONDS };
    await this.db
      .insertInto("carry_codes")
      .values({ player, ...row })
      .onConflict((conflict) => conflict.column("player").doUpdateSet(row))
      .execute();
    return { code, seconds: CODE_SECONDS };
  }

  /** Spends a code. Undefined if it is wrong, spent or too old. */
  redeem(code: string): Promise<Welcome | undefined> {
    return this.db.transaction().execute(async (db) => {
      const spent = await db
        .deleteFrom("carry_codes")
        .where("hash", "=", digestOfCode(code))
        .returningAll()
        .executeTakeFirst();
      if (!spent || spent.expires < Date.now()) return undefined;
      const { player } = spent;
      const latest = db
        .selectFrom("secrets")
        .select("hash")
        .where("player", "=", player)
        .orderBy("created", "desc")
        .limit(MOST_DEVICES - 1);
      await db.deleteFrom("secrets").where("player", "=", player).where("hash", "not in", latest).execute();
      const row = await db.selectFrom("players").selectAll().where("id", "=", player).executeTakeFirstOrThrow();
      return { ...playerOf(row), secret: await addSecret(db, player) };
    });
  }

  /** The best of those who have fought a duel. */
  async ratings(bots: boolean): Promise<Ratings> {
    const rows = await this.db
      .selectFrom("players")
      .selectAll()
      // A literal, or the index of duellists would not be used.
      .where("duels", ">", sql.lit(0))
      .where("bot", "=", Number(bots))
      .orderBy("rating", "desc")
      .orderBy("id", "desc")
      .limit(RATINGS_SHOWN)
      .execute();
    return {
      entries: rows
        .map(playerOf)
        .map(({ id, name, rating, duels }, at) => ({ rank: at + 1, name, rating, duels, player: id })),
    };
  }
}
