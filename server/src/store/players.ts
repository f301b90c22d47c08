import { randomBytes, randomInt } from "node:crypto";
import type { Selectable } from "kysely";
import type { Player, Welcome } from "../../../src/online/answers.ts";
import { digestOf, newId } from "./ids.ts";
import type { Database, Tables } from "./tables.ts";

const FIRST_RATING = 1500;

function playerOf({ id, name, bot, rating, duels }: Selectable<Tables["players"]>): Player {
  return { id, name, bot: bot === 1, rating: Math.round(rating), duels };
}

async function addSecret(db: Database, player: string): Promise<string> {
  const secret = randomBytes(32).toString("base64url");
  await db
    .insertInto("secrets")
    .values({ hash: digestOf(secret), player, created: Date.now() })
    .execute();
  return secret;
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
}
