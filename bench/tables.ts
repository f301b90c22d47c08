import { createRequire } from "node:module";
import { resolve } from "node:path";
import { missingDatabases } from "../scripts/find-databases.js";
import { startServer } from "../server/src/server.ts";
import { range } from "../src/core/lists.ts";
import { startPostgres } from "../test/cluster/databases.ts";
import { onslaught } from "../test/server/samples.ts";
import { scratch } from "../test/support/command.ts";
import { type Figure, median, percentile } from "./measure.ts";

const { CompiledQuery } = createRequire(resolve("server/package.json"))("kysely");

const SCORES = 1_000_000;
const PLAYERS = SCORES / 5;
const SAMPLES = 300;

/** Fills the table that has one score so far. Either database takes these. */
function filling(board: string): string[] {
  const numbers = (count: number): string =>
    `with recursive n(i) as (select cast(0 as bigint) union all select i + 1 from n where i < ${count - 1})`;
  const id = (number: string): string => `cast(10000000000000 + ${number} as text)`;
  return [
    `${numbers(PLAYERS)} insert into players select ${id("i")}, 'Player ' || i, 0, 1500, 0, 0 from n`,
    `${numbers(SCORES)} insert into runs (id, title, caption, bytes, created, file) select ${id("i")}, '', '', 0, 0, '' from n`,
    `${numbers(SCORES)} insert into scores select '${board}', i % 2, i * 7919 % 500000, -i, ${id("i")}, 0, ${id(`i % ${PLAYERS}`)} from n`,
  ];
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function* measureOn(name: string, database?: string): AsyncGenerator<Figure> {
  const limits = { requestsPerMinute: 1e9 };
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    data: scratch(),
    database,
    dist: "server/dist",
    limits,
  });
  const { db, players, results } = server.services.store;
  try {
    await results.record(onslaught([await players.add("First"), "won", 1]));
    const { id } = await db.selectFrom("boards").select("id").executeTakeFirstOrThrow();
    for (const statement of filling(id)) await db.executeQuery(CompiledQuery.raw(statement));
    // PostgreSQL does this by itself, within a minute of such a change.
    if (database) await db.executeQuery(CompiledQuery.raw("analyze"));

    const times: number[] = [];
    const before = process.cpuUsage();
    for (const sample of range(SAMPLES)) {
      const place = [1, 1, sample % 2, Math.round((500_000 * (sample + 1)) / SAMPLES), 0, "10000000000000", 0];
      const query = sample % 10 ? `next=${Buffer.from(JSON.stringify(place)).toString("base64url")}` : "";
      times.push(
        await timed(async () => {
          const { entries } = await (await fetch(`${server.address}/api/scores/invaders/onslaught?${query}`)).json();
          if (entries.length !== 25) throw new Error("A page was not full");
        }),
      );
    }
    const { user, system } = process.cpuUsage(before);
    const [usual, slow, work] = [median(times), percentile(times, 0.99), (user + system) / 1000 / SAMPLES];
    const measured = `${usual.toFixed(1)} ms; 99th percentile ${slow.toFixed(1)} ms; ${work.toFixed(1)} ms of Node's processor`;
    yield [`${name}: a page of 25 from anywhere in a table of a million scores, over HTTP`, "under 20 ms", measured];

    const writes: number[] = [];
    for (const score of range(30)) {
      const room = onslaught([await players.add("Late"), "lost", score]);
      writes.push(await timed(() => results.record(room)));
    }
    yield [`${name}: storing and ranking a game in that table`, "", `${median(writes).toFixed(1)} ms`];
  } finally {
    await server.stop(0);
  }
}

export async function* measureTables(): AsyncGenerator<Figure> {
  yield* measureOn("SQLite");
  if (missingDatabases().includes("postgresql")) return;
  const postgres = await startPostgres();
  try {
    yield* measureOn("PostgreSQL", `${postgres.url}/postgres`);
  } finally {
    await postgres.stop();
  }
}
