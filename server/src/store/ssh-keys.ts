import { digestOf } from "./ids.ts";
import { addSecret } from "./players.ts";
import type { Database } from "./tables.ts";

/** The server's own SSH key, and whose each visitor's is. A visitor's key is named by its digest. */
export class SshKeys {
  constructor(private readonly db: Database) {}

  /** The first that any process has offered. */
  async hostKey(offered: string): Promise<string> {
    await this.db
      .insertInto("ssh_host")
      .values({ id: 1, private_key: offered })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.db.selectFrom("ssh_host").select("private_key").executeTakeFirstOrThrow()).private_key;
  }

  /** One more secret for the key's player. Undefined if the key is nobody's. */
  async newSecret(key: string): Promise<string | undefined> {
    const row = await this.db.selectFrom("ssh_keys").select("player").where("id", "=", key).executeTakeFirst();
    return row && addSecret(this.db, row.player);
  }

  /** Makes a key, with its files, the player's who holds that secret. */
  async giveToHolder(key: string, secret: string): Promise<void> {
    const { player } = await this.db
      .selectFrom("secrets")
      .select("player")
      .where("hash", "=", digestOf(secret))
      .executeTakeFirstOrThrow();
    await this.db
      .insertInto("ssh_keys")
      .values({ id: key, player })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ player }))
      .execute();
  }

  async revoke(secrets: string[]): Promise<void> {
    await this.db.deleteFrom("secrets").where("hash", "in", secrets.map(digestOf)).execute();
  }
}
