import type { Redis } from "ioredis";
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "./refusal.ts";

/** What an operator can change with `--limit NAME=N`. The manual has a row for each. */
export const defaultLimits = {
  requestsPerMinute: 3000,
  connectionsPerAddress: 256,
  httpConnectionsPerAddress: 1024,
  newPlayersPerHour: 120,
  codeTriesPerHour: 20,
  uploadsPerMinute: 60,
  uploadKilobytes: 4096,
  uploadKilobytesPerDay: 102_400,
  picturesPerMinute: 30,
  kilobytesPerPlayer: 51_200,
  levelsPerPlayer: 100,
  checkSeconds: 20,
  checkMegabytes: 256,
  rooms: 1000,
  roomsPerAddress: 32,
  roomsPerPlayer: 8,
  newRoomsPerMinute: 60,
  joinsPerMinute: 240,
  watchersPerRoom: 50,
  checkSecondsPerHour: 600,
  checksWaiting: 64,
  stopSeconds: 600,
  sshConnections: 64,
  sshConnectionsPerAddress: 8,
  sshLoginsPerMinute: 30,
  sshLoginSeconds: 60,
  sshIdleSeconds: 1200,
  sshInputKilobytes: 256,
  sshKilobytesPerKey: 10_240,
  sshMegabytes: 256,
};
export type Limits = typeof defaultLimits;

export interface Rate {
  /** Tells its counts from those of other rates. */
  name: string;
  most: number;
  seconds: number;
  /** Begins the refusal, as in "Too many uploads". */
  complaint: string;
}

/** Counts one use, or `cost` of them, against an address or a player. Past the rate it throws a Refusal. */
export type Meter = (key: string, cost?: number) => Promise<void>;

function waitInWords(seconds: number): string {
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.ceil(seconds / 60)} minutes` : `${Math.ceil(seconds / 3600)} hours`;
}

/** With Redis, all processes count together, and each counts for itself while Redis is away. */
export function meterFor({ name, most, seconds, complaint }: Rate, redis?: Redis): Meter {
  const rule = { keyPrefix: `limit:${name}`, points: most, duration: seconds };
  const own = new RateLimiterMemory(rule);
  const limiter = redis
    ? new RateLimiterRedis({ ...rule, storeClient: redis, insuranceLimiter: own, rejectIfRedisNotReady: true })
    : own;
  return async (key, cost = 1) => {
    await limiter.consume(key, cost).catch((outcome: unknown) => {
      if (!(outcome instanceof RateLimiterRes)) throw outcome;
      const wait = Math.ceil(outcome.msBeforeNext / 1000);
      throw new Refusal(429, `${complaint}. Try again in ${waitInWords(wait)}.`, wait);
    });
  };
}

/** Requests of any kind. Those under another `name` are counted apart. */
export function requestRate({ requestsPerMinute }: Limits, name = "requests"): Rate {
  return { name, most: requestsPerMinute, seconds: 60, complaint: "Too many requests have come from your address" };
}
