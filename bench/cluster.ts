import { missingDatabases } from "../scripts/find-databases.js";
import { range } from "../src/core/lists.ts";
import { startPostgres, startRedis } from "../test/cluster/databases.ts";
import type { Figure } from "./measure.ts";
import { duelsOn } from "./online.ts";
import { startProcess } from "./server.ts";

const DUELS = 50;

export async function* measureCluster(): AsyncGenerator<Figure> {
  if (missingDatabases().length > 0) return;
  const postgres = await startPostgres();
  for (const count of [1, 2]) {
    const redis = await startRedis();
    const flags = ["--database", `${postgres.url}/postgres`, "--redis", redis.url];
    const servers = await Promise.all(range(count).map(() => startProcess(...flags)));
    const measured = await duelsOn(servers, DUELS).catch((error) => [String(error)]);
    await Promise.all(servers.map(({ stop }) => stop()));
    await redis.stop();
    const where = count === 1 ? "one process" : "two processes";
    yield [`The same, with ${DUELS} duels on ${where}, PostgreSQL and Redis`, "measured", measured.join("; ")];
  }
  await postgres.stop();
}
