import { setTimeout as sleep } from "node:timers/promises";
import { rememberSecret, SECRETS_FOLDER } from "../../../src/online/identity.ts";
import type { Meter } from "../limits.ts";
import type { Services } from "../services.ts";
import { SshFiles } from "../store/ssh-files.ts";
import type { SshKeys } from "../store/ssh-keys.ts";
import { MemoryStorage } from "./memory-storage.ts";

/** Between two writes. On SQLite, each holds up the rooms until it is on the disk. */
const WRITE_GAP_MS = 50;

function isSecret(path: string): boolean {
  return path.startsWith(`${SECRETS_FOLDER}/`);
}

/**
 * A key's files during one visit. The arcade would keep its player's secret among them, and the database must hold none,
 * so the secret is made for the visit and stays in memory. What is stored instead is whose key it is.
 */
export class KeyStorage extends SshFiles {
  private readonly memory = new MemoryStorage();
  private readonly secrets: string[] = [];
  private nextWrite = 0;

  private constructor(
    { store, limits }: Services,
    private readonly keys: SshKeys,
    key: string,
    private readonly onDeleted: () => void,
  ) {
    super(store.db, key, limits.sshKilobytesPerKey);
  }

  /** A new key becomes a new player. `onDeleted` is called when the player has deleted all that is theirs. */
  static async open(
    { services, keys, newKeys }: { services: Services; keys: SshKeys; newKeys: Meter },
    key: string,
    address: string,
    onDeleted: () => void,
  ): Promise<KeyStorage> {
    const storage = new KeyStorage(services, keys, key, onDeleted);
    const known = await keys.newSecret(key);
    if (!known) await newKeys(address);
    await rememberSecret(storage, services.url, known ?? (await services.store.players.add("")).secret);
    return storage;
  }

  override read(path: string): Promise<string | null> {
    return isSecret(path) ? this.memory.read(path) : super.read(path);
  }

  override async write(path: string, text: string): Promise<void> {
    if (isSecret(path)) {
      const { secret } = JSON.parse(text);
      this.secrets.push(secret);
      await this.keys.giveToHolder(this.key, secret);
      return this.memory.write(path, text);
    }
    await sleep(Math.max(0, this.nextWrite - performance.now()));
    this.nextWrite = performance.now() + WRITE_GAP_MS;
    return super.write(path, text);
  }

  override async remove(path: string): Promise<void> {
    return isSecret(path) ? this.onDeleted() : super.remove(path);
  }

  close(): Promise<void> {
    return this.keys.revoke(this.secrets);
  }
}
