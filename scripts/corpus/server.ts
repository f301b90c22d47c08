// The corpus's server: its database, a backup of that, and what it answered when asked.
// It has no SSH host key, since no private key belongs in a repository.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { startServer } from "../../server/src/server.ts";
import { backUp } from "../../server/src/store/backup.ts";
import { sqliteFile } from "../../server/src/store/database.ts";
import { SshFiles } from "../../server/src/store/ssh-files.ts";
import { SshKeys } from "../../server/src/store/ssh-keys.ts";
import { readLevel } from "../../src/core/game.ts";
import { findEntry, playbackOf } from "../../src/games/catalogue.ts";
import { rememberSecret } from "../../src/online/identity.ts";
import { today } from "../../src/runs/days.ts";
import type { Run } from "../../src/runs/run.ts";
import type { Storage } from "../../src/stage/storage.ts";
import type { WonLevel } from "./levels.ts";
import { play } from "./runs.ts";

const PUBLIC_URL = "https://arcade.example/";

export async function stockServer(folder: string, storage: Storage, levels: WonLevel[]): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "quadcade-"));
  const options = { port: 0, host: "127.0.0.1", dist: resolve("server/dist"), data, publicUrl: PUBLIC_URL };
  const server = await startServer(options);
  const { store } = server.services;
  const [first, second] = [await store.players.add("First bot"), await store.players.add("Été 字 <b>")];
  await rememberSecret(storage, PUBLIC_URL, first.secret);

  async function call(route: string, body?: string) {
    const headers = { authorization: `Bearer ${first.secret}` };
    const response = await fetch(`${server.address}/${route}`, { method: body ? "POST" : "GET", headers, body });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response.json();
  }

  const routes = ["api/me", "api/me/runs", "api/ratings", "api/levels"];

  /** As a room hands it over. */
  async function record(run: Run, table: string, room = {}, firstTry?: boolean): Promise<void> {
    const match = playbackOf(run).finish();
    const seats = [first, second].slice(0, match.seats).map(({ id }, seat) => {
      const [result, { score }] = [match.resultFor(seat), match.standingFor(seat)];
      return { player: id, bot: false, left: false, result, score, firstTry };
    });
    const { id } = await store.results.record({ run, seats, ...room });
    routes.push(`api/runs/${id}`, table);
  }

  const [conquest, invaders] = ["conquest", "invaders"].map((name) => findEntry(name).game);
  const duel = play(conquest, { mode: "war", players: 2 }, "auto");
  await record(duel, `api/scores/conquest/war?players=2&edition=${duel.summary.edition}`, { rivals: true });
  const daily = play(invaders, { mode: "onslaught", daily: true }, "random");
  const isFirst = await store.results.beginDaily(first.id, "invaders", "onslaught", today());
  await record(daily, `api/scores/invaders/onslaught?daily=${today()}&edition=${daily.summary.edition}`, {}, isFirst);

  for (const { game: name, text, proof } of levels) {
    const { game } = findEntry(name);
    const { id } = await call("api/levels", JSON.stringify({ level: text, proof }));
    const run = play(game, { custom: readLevel(game.levelCodec, text, "") }, "auto");
    await record(run, `api/levels/${id}/scores`, { published: id });
    routes.push(`api/levels/${id}`);
  }
  routes.push(`api/runs/${(await call("api/runs", levels[0].proof)).id}`);

  const ssh = { key: "a key's digest", path: "settings.json", text: '{"format":1,"music":30}\n' };
  await new SshKeys(store.db).giveToHolder(ssh.key, first.secret);
  await new SshFiles(store.db, ssh.key, 100).write(ssh.path, ssh.text);

  const answers = {};
  for (const route of routes) {
    // A later release may list more editions. A run is known by the hash that it ends on.
    const { editions: _, ...answer } = await call(route);
    answers[route] = route.startsWith("api/runs/") ? { hash: answer.hash, summary: answer.summary } : answer;
  }
  mkdirSync(folder);
  const known = { publicUrl: PUBLIC_URL, secret: first.secret, ssh, answers };
  writeFileSync(join(folder, "answers.json"), `${JSON.stringify(known, null, 2)}\n`);
  await backUp(store.db, join(folder, "backup.gz"));
  await server.stop(0);
  // Until this process ends, most of the database is in its write-ahead log.
  const Sqlite = createRequire(resolve("server/package.json"))("libsql");
  new Sqlite(sqliteFile(data)).exec(`vacuum into '${sqliteFile(folder)}'`);
  rmSync(data, { recursive: true });
}
