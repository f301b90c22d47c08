import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { getRequestListener } from "@hono/node-server";
import { Registry } from "prom-client";
import { messageOf, Problem } from "../../src/core/problem.ts";
import { makeRoutes } from "./http/routes.ts";
import { addSite } from "./http/site.ts";
import { defaultLimits, type Limits, type Meter, meterFor, type Rate, requestRate } from "./limits.ts";
import { addRooms } from "./rooms/index.ts";
import type { Services } from "./services.ts";
import { acceptSockets, Colyseus, httpServer } from "./sockets.ts";
import type { Place } from "./store/database.ts";
import { Store } from "./store/store.ts";
import { Workers } from "./workers.ts";

/** How long the rooms have to close, once their time is up. */
const LAST_WORDS_MS = 10_000;

export interface ServerOptions extends Place {
  /** 0 takes any free one. */
  port: number;
  host: string;
  /** The folder of the build, with the browser arcade and the worker in it. */
  dist: string;
  /** What links begin with, if that is not where it listens. Ends in a slash. */
  publicUrl?: string;
  /** A Redis URL, which makes this process one of a cluster. */
  redis?: string;
  /** Where players reach this very process, if `publicUrl` leads to any of the cluster's. Ends in a slash. */
  processUrl?: string;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  trustProxy?: number;
  /** Without it, there is no SSH. 0 takes any free one. */
  sshPort?: number;
  limits?: Partial<Limits>;
}

interface RunningServer {
  /** Where it listens, with no slash at its end. */
  address: string;
  /** Where it listens for SSH, as HOST:PORT. */
  sshAddress?: string;
  services: Services;
  /** Takes no new rooms, waits so many seconds for the running ones, and closes everything. A second call can hurry it. */
  stop(seconds?: number): Promise<void>;
}

/** Returns HOST:PORT. `flag` is the one that chooses the port. */
async function listen(server: Server, host: string, port: number, flag: string): Promise<string> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be used (${messageOf(error)})`;
    throw new Problem(`Port ${port} of ${host} ${cause}. Choose another with ${flag}, or ${flag} 0 for any free one.`);
  });
  return `${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Starts routes and rooms on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { dist, host, sshPort, publicUrl, processUrl, trustProxy = 0 } = options;
  const limits = { ...defaultLimits, ...options.limits };
  const store = await Store.open(options);
  const cluster = options.redis ? await (await import("./cluster.ts")).joinCluster(options.redis) : undefined;
  const { presence, driver, redis } = cluster ?? {};
  const meter = (rate: Rate): Meter => meterFor(rate, redis);
  const http = httpServer(limits, trustProxy);
  const transport = acceptSockets(http, limits, trustProxy, meter(requestRate(limits, "sockets")));
  const address = `http://${await listen(http, host, options.port, "--port")}`;

  const url = publicUrl ?? `${address}/`;
  const workers = new Workers(join(dist, "worker.js"), limits, meter);
  const stopping = new AbortController();
  const services: Services = { url, store, limits, meter, workers, metrics: new Registry(), stopping: stopping.signal };

  // A client is sent to its room's own process. Colyseus wants that address with no scheme, and no slash at its end.
  const publicAddress = cluster && (processUrl ?? url).replace(/^\w+:\/\/|\/$/g, "");
  const colyseus = new Colyseus({ transport, presence, driver, publicAddress });
  const routes = makeRoutes(services, trustProxy, redis);
  addRooms(colyseus, routes, services);
  addSite(routes, join(dist, "web"));
  http.on("request", getRequestListener(routes.fetch, { overrideGlobalObjects: false }));
  await matchMaker.accept();
  const ssh =
    sshPort === undefined
      ? undefined
      : await (await import("./ssh/index.ts")).openSsh(services, http, join(dist, "visitor.js"));
  const sshAddress = ssh && (await listen(ssh.listener, host, sshPort ?? 0, "--ssh-port"));

  let deadline = Infinity;
  let stopped: Promise<void> | undefined;
  async function close(): Promise<void> {
    stopping.abort();
    while (matchMaker.stats.local.roomCount > 0 && Date.now() < deadline) await sleep(50);
    await ssh?.close();
    // It talks to Redis, which may be away.
    await Promise.race([colyseus.gracefullyShutdown(false), sleep(LAST_WORDS_MS, undefined, { ref: false })]);
    http.closeAllConnections();
    cluster?.leave();
    await Promise.all([workers.close(), store.close()]);
  }
  function stop(seconds = limits.stopSeconds): Promise<void> {
    deadline = Math.min(deadline, Date.now() + 1000 * seconds);
    stopped ??= close();
    return stopped;
  }
  return { address, sshAddress, services, stop };
}
