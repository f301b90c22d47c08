import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { getRequestListener } from "@hono/node-server";
import { Registry } from "prom-client";
import { messageOf, Problem } from "../../src/core/problem.ts";
import { makeRoutes } from "./http/routes.ts";
import { addSite } from "./http/site.ts";
import { defaultLimits, type Limits, meterFor } from "./limits.ts";
import { addRooms } from "./rooms/index.ts";
import type { Services } from "./services.ts";
import { acceptSockets, Colyseus } from "./sockets.ts";
import type { Place } from "./store/database.ts";
import { Store } from "./store/store.ts";

export interface ServerOptions extends Place {
  /** 0 takes any free one. */
  port: number;
  host: string;
  /** The folder of the build, with the browser arcade and the worker in it. */
  dist: string;
  /** What links begin with, if that is not where it listens. Ends in a slash. */
  publicUrl?: string;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  trustProxy?: number;
  limits?: Partial<Limits>;
}

export interface RunningServer {
  /** Where it listens, with no slash at its end. */
  address: string;
  /** Another listener, such as one for SSH, is given these, and ends when `stopping` says so. */
  services: Services;
  /** Takes no new rooms, waits so many seconds for the running ones, and closes everything. */
  stop(seconds?: number): Promise<void>;
}

async function listen(server: HttpServer, { port, host }: ServerOptions): Promise<string> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be used (${messageOf(error)})`;
    throw new Problem(`Port ${port} of ${host} ${cause}. Choose another with --port, or --port 0 for any free one.`);
  });
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Starts routes and rooms on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { trustProxy = 0 } = options;
  const limits = { ...defaultLimits, ...options.limits };
  const store = await Store.open(options);
  const http = createServer();
  const transport = acceptSockets(http, limits, trustProxy);
  const address = await listen(http, options);
  const stopping = new AbortController();
  const services: Services = {
    url: options.publicUrl ?? `${address}/`,
    store,
    limits,
    meter: (rate) => meterFor(rate),
    metrics: new Registry(),
    stopping: stopping.signal,
  };

  const colyseus = new Colyseus({ transport });
  const routes = makeRoutes(services, trustProxy);
  addRooms(colyseus, routes, services);
  addSite(routes, join(options.dist, "web"));
  http.on("request", getRequestListener(routes.fetch, { overrideGlobalObjects: false }));
  await matchMaker.accept();

  async function stop(seconds = limits.stopSeconds): Promise<void> {
    stopping.abort();
    const deadline = Date.now() + 1000 * seconds;
    while (matchMaker.stats.local.roomCount > 0 && Date.now() < deadline) await sleep(50);
    await colyseus.gracefullyShutdown(false);
    http.closeAllConnections();
    await store.close();
  }
  return { address, services, stop };
}
