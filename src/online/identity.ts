import * as v from "valibot";
import { hashData } from "../core/hash.ts";
import { Problem } from "../core/problem.ts";
import { check } from "../core/schema.ts";
import { setAside } from "../runs/archive.ts";
import { NewerFile, parseStored } from "../runs/stored-file.ts";
import { fileStem, type Storage } from "../stage/storage.ts";
import { MAX_PLAYER_NAME, type Player, playerSchema, secretSchema, type Welcome, welcomeSchema } from "./answers.ts";
import { Api, Refused } from "./api.ts";

const FORMAT = 1;
export const SECRETS_FOLDER = "servers";

/** Who this device is at one server. */
export interface Identity {
  player: Player;
  /** Acts as that player. A room takes its `secret`. */
  api: Api;
}

interface Newcomer {
  /** For a new player. If it is empty, the server makes one up. */
  name: string;
  /** Each name of a bot is a player of its own, apart from the person who runs it. */
  bot?: boolean;
}

/** By path, the secrets that a storage could not write. They serve until the program ends. */
const unsaved = new WeakMap<Storage, Map<string, string>>();

function pathOf(server: string, botName?: string): string {
  const label = [new URL(server).host, ...(botName === undefined ? [] : ["bot", botName])].join(" ");
  return `${SECRETS_FOLDER}/${fileStem(label)}-${hashData([server, botName ?? null])}.json`;
}

async function storedSecret(storage: Storage, server: string, path: string): Promise<string | undefined> {
  const text = await storage.read(path).catch(() => null);
  const held = unsaved.get(storage)?.get(path);
  if (held || text === null) return held;
  try {
    // The address is checked too, so that no server is ever sent another's secret.
    const schema = v.object({ server: v.literal(server), secret: secretSchema });
    return check(schema, parseStored(text, "a player's secret", FORMAT)).secret;
  } catch (error) {
    if (error instanceof NewerFile || !(error instanceof Problem)) throw error;
    throw new Problem(`${await setAside(storage, path, error.message)} Try again, to go on as a new player.`);
  }
}

export function rememberSecret(storage: Storage, server: string, secret: string, path = pathOf(server)): Promise<void> {
  return storage.write(path, `${JSON.stringify({ format: FORMAT, server, secret }, null, 2)}\n`);
}

async function adopt(storage: Storage, server: string, path: string, welcome: Welcome): Promise<Identity> {
  const { secret, ...player } = welcome;
  // The secret before it is kept, since it may be the only way back to another player.
  await storage.move(path, `${path}.replaced-${Date.now()}`).catch(() => {});
  unsaved.get(storage)?.delete(path);
  await rememberSecret(storage, server, secret, path).catch(() => {
    unsaved.set(storage, (unsaved.get(storage) ?? new Map<string, string>()).set(path, secret));
  });
  return { player, api: new Api(server, secret) };
}

async function knownAt(storage: Storage, server: string, path: string): Promise<Identity | undefined> {
  const secret = await storedSecret(storage, server, path);
  if (secret === undefined) return undefined;
  const api = new Api(server, secret);
  try {
    return { api, player: await api.call("GET", "api/me", playerSchema) };
  } catch (error) {
    if (error instanceof Refused && error.status === 401) return undefined;
    throw error;
  }
}

/** The player that this device is at a server, made on first use. `server` ends in a slash. */
export async function identityAt(storage: Storage, server: string, { name, bot }: Newcomer): Promise<Identity> {
  const path = pathOf(server, bot ? name : undefined);
  const known = await knownAt(storage, server, path);
  if (known) return known;
  const newcomer = { name: [...name].slice(0, MAX_PLAYER_NAME).join(""), bot };
  return adopt(storage, server, path, await new Api(server).call("POST", "api/players", welcomeSchema, newcomer));
}

/** Undefined if this device is nobody there yet. It asks the server only if it has a secret to ask about. */
export function knownIdentity(storage: Storage, server: string): Promise<Identity | undefined> {
  return knownAt(storage, server, pathOf(server));
}

/** Makes this device the player whose code that is. */
export async function carryHere(storage: Storage, server: string, code: string): Promise<Identity> {
  const welcome = await new Api(server).call("POST", "api/devices", welcomeSchema, { code });
  return adopt(storage, server, pathOf(server), welcome);
}

/** Has the server delete the player with all that is theirs, and forgets the secret. */
export async function deletePlayer(storage: Storage, { api }: Identity): Promise<void> {
  await api.text("DELETE", "api/me");
  // A secret that cannot be removed is worth nothing any more.
  await storage.remove(pathOf(api.server)).catch(() => {});
}
