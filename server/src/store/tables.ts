// The rows as the last migration leaves them. Times are milliseconds since 1970, and a flag is 0 or 1.

import type { ColumnType, Kysely } from "kysely";

/** Gzipped text, or a PNG. SQLite gives an ArrayBuffer, and PostgreSQL a Buffer. */
type Bytes<Absent = never> = ColumnType<Uint8Array | ArrayBuffer | Absent, Uint8Array | Absent, Uint8Array | Absent>;

export interface Tables {
  players: { id: string; name: string; bot: number; rating: number; duels: number; created: number };
  /** One for each of a player's devices. */
  secrets: { hash: string; player: string; created: number };
  carry_codes: { player: string; hash: string; expires: number };
  levels: {
    id: string;
    game: string;
    mode: string;
    title: string;
    maker: string | null;
    /** Of its text, so that a level is published once. */
    digest: string;
    file: Bytes;
    bytes: number;
    plays: number;
    wins: number;
    hardness: number;
    created: number;
  };
  runs: {
    id: string;
    /** Who sent it, if it was not played in a room. */
    uploader: string | null;
    /** The level that it was sent to prove. */
    proves: string | null;
    /** A line each for a link's preview. */
    title: string;
    caption: string;
    file: Bytes;
    bytes: number;
    picture: Bytes<null>;
    created: number;
  };
  /** Who played a room's run. The run is kept for as long as it has one of these. */
  seats: { run: string; seat: number; player: string; created: number };
  /** The score tables. `boards.ts` works out an id and a family from what was played. */
  boards: { id: string; family: string; edition: string; published: string | null; created: number };
  /** `early` is minus the time, so that of two equal scores the first is the greater. */
  scores: { board: string; won: number; score: number; early: number; run: string; seat: number; player: string };
  daily_tries: { player: string; game: string; mode: string; date: string };
  /** One row: the key by which SSH clients know this server. */
  ssh_host: { id: number; private_key: string };
  /** `id` is the digest of a visitor's public key. */
  ssh_keys: { id: string; player: string };
  /** A key's saves and settings. `stamp` changes with each write, and `head` is the start of the text. */
  ssh_files: { owner: string; path: string; stamp: string; bytes: number; head: string; file: Bytes };
}

export type Database = Kysely<Tables>;
