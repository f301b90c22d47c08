import { createServer, type Server as HttpServer } from "node:http";
import type { Socket } from "node:net";
import { matchMaker, Server, type ServerOptions } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { messageOf } from "../../src/core/problem.ts";
import { addressOf } from "./http/address.ts";
import type { Limits, Meter } from "./limits.ts";
import { log } from "./log.ts";

/** A longer message closes its socket. An order to the largest army is about half of it. */
const MAX_MESSAGE_BYTES = 64 * 1024;

/** Counts a socket against its address until it closes. If the address has too many, says so instead. */
export function socketCounter(most: number): (socket: Socket, address: string) => string | null {
  const open = new Map<string, number>();
  const count = (address: string, change: number): void => {
    const total = (open.get(address) ?? 0) + change;
    if (total > 0) open.set(address, total);
    else open.delete(address);
  };
  return (socket, address) => {
    if ((open.get(address) ?? 0) >= most) {
      return `Your address has ${most} connections open, the most that this server takes.`;
    }
    count(address, 1);
    socket.once("close", () => count(address, -1));
    return null;
  };
}

/** An HTTP server that gives up on slow senders. Behind a proxy, counting connections is left to the proxy. */
export function httpServer(limits: Limits, proxies: number): HttpServer {
  const server = createServer({ headersTimeout: 20_000, requestTimeout: 90_000, connectionsCheckingInterval: 5000 });
  // Longer than a proxy's usual minute. A request that leaves just as an idle connection is closed from this end fails.
  server.keepAliveTimeout = 65_000;
  if (proxies > 0) return server;
  const admit = socketCounter(limits.httpConnectionsPerAddress);
  return server.on("connection", (socket) => {
    const error = admit(socket, addressOf({ socket, headers: {} }, 0));
    if (!error) return;
    socket.write(
      `HTTP/1.1 429 Too Many Requests\r\nContent-Type: application/json\r\nConnection: close\r\n\r\n${JSON.stringify({ error })}`,
    );
    socket.destroySoon();
  });
}

/** Takes WebSockets on an HTTP server that is not listening yet. `requests` limits how often an address may ask for one. */
export function acceptSockets(
  server: HttpServer,
  limits: Limits,
  proxies: number,
  requests: Meter,
): WebSocketTransport {
  const admit = socketCounter(limits.connectionsPerAddress);
  return new WebSocketTransport({
    server,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: async ({ req }, answer) => {
      const address = addressOf(req, proxies);
      const error = admit(req.socket, address) ?? (await requests(address).then(() => null, messageOf));
      if (error) return answer(false, 429, JSON.stringify({ error }), { "Content-Type": "application/json" });
      // Colyseus gives a room this header as the client's `ip`.
      req.headers["x-real-ip"] = address;
      answer(true);
    },
  });
}

/** Its matchmaker is a global, so a process holds one at a time. */
export class Colyseus extends Server {
  constructor(options: Pick<ServerOptions, "transport" | "presence" | "driver" | "publicAddress">) {
    super({
      ...options,
      greet: false,
      gracefullyShutdown: false,
      logger: { debug: () => {}, trace: () => {}, info: () => {}, warn: log, error: log },
      // The load balancer has chosen already, and it knows which processes are dead or stopping.
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
    });
  }

  /** `http/matchmaking.ts` takes their place. */
  protected override attachMatchMakingRoutes(): void {}
}
