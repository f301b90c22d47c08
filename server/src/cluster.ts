import { matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { messageOf, Problem } from "../../src/core/problem.ts";
import { log } from "./log.ts";

/** How often the rooms of a dead process are looked for, to take them off the lists. */
const SWEEP_MS = 5000;

/** What a process shares with the others through Redis. Colyseus closes `presence` and `driver`. */
interface Cluster {
  presence: RedisPresence;
  driver: RedisDriver;
  /** For limits and health. It fails at once while Redis is away, where the other two wait. */
  redis: Redis;
  leave(): void;
}

export async function joinCluster(url: string): Promise<Cluster> {
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 2000 });
  let failure: unknown;
  redis.on("error", (error) => {
    failure = error;
  });
  await redis.connect().catch((error: unknown) => {
    redis.disconnect();
    // Not the URL, which may hold a password.
    throw new Problem(`Redis cannot be reached: ${messageOf(failure ?? error) || "it does not answer"}.`);
  });
  redis.on("reconnecting", () => log("Redis is away:", messageOf(failure)));
  const sweep = setInterval(() => matchMaker.healthCheckAllProcesses().catch(log), SWEEP_MS);
  return {
    presence: new RedisPresence(url),
    driver: new RedisDriver(url),
    redis,
    leave(): void {
      clearInterval(sweep);
      redis.disconnect();
    },
  };
}
