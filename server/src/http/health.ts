import { matchMaker } from "@colyseus/core";
import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import type { Redis } from "ioredis";
import { sql } from "kysely";
import { Gauge, Histogram } from "prom-client";
import { requestRate } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import type { Routes } from "./request.ts";

/** Times every request. The label is the route's pattern, so no caller can make new labels, or leave a code in one. */
export function timing({ metrics }: Services): MiddlewareHandler {
  const seconds = new Histogram({
    name: "quadcade_http_request_seconds",
    help: "Time taken to answer, by route and status",
    labelNames: ["route", "status"],
    buckets: [0.005, 0.02, 0.1, 0.5, 2, 10],
    registers: [metrics],
  });
  return async (call, next) => {
    const stop = seconds.startTimer();
    await next();
    stop({ route: routePath(call), status: call.res.status });
  };
}

/** For a load balancer and for Prometheus. They have a limit of their own, which no player's requests can use up. */
export function addHealth(routes: Routes, services: Services, redis?: Redis): void {
  const { store, metrics, stopping, workers, limits, meter } = services;
  const probes = meter(requestRate(limits, "probes"));
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name: `quadcade_${name}`,
      help,
      registers: [metrics],
      collect(): void {
        this.set(read());
      },
    });
  gauge("clients", "Players and watchers in this process's rooms", () => matchMaker.stats.local.ccu);
  gauge("checks_waiting", "Uploads and pictures that wait for a worker", () => workers.waiting);

  routes.get("/healthz", async (call) => {
    await probes(call.get("address"));
    if (stopping.aborted) throw new Refusal(503, "This server is stopping.");
    const silent = (what: string) => (): never => {
      throw new Refusal(503, `${what} does not answer.`);
    };
    await sql`select 1`.execute(store.db).catch(silent("The database"));
    await redis?.ping().catch(silent("Redis"));
    return call.json({ ok: true });
  });

  routes.get("/metrics", async (call) => {
    await probes(call.get("address"));
    return call.body(await metrics.metrics(), 200, { "content-type": metrics.contentType });
  });
}
