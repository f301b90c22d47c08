import type { Server as HttpServer } from "node:http";
import { matchMaker, Server, type ServerOptions } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { addressOf } from "./http/address.ts";
import type { Limits } from "./limits.ts";
import { log } from "./log.ts";

/** A longer message closes its socket. An order to the largest army is about half of it. */
export const MAX_MESSAGE_BYTES = 64 * 1024;

/** Takes WebSockets on an HTTP server that is not listening yet, up to the limit for each address. */
export function acceptSockets(server: HttpServer, limits: Limits, proxies: number): WebSocketTransport {
  const open = new Map<string, number>();
  const count = (address: string, change: number): void => {
    const total = (open.get(address) ?? 0) + change;
    if (total > 0) open.set(address, total);
    else open.delete(address);
  };
  return new WebSocketTransport({
    server,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req }, answer) => {
      const address = addressOf(req, proxies);
      if ((open.get(address) ?? 0) >= limits.connectionsPerAddress) {
        const error = `Your address has ${limits.connectionsPerAddress} connections open, the most that this server takes.`;
        return answer(false, 429, JSON.stringify({ error }), { "Content-Type": "application/json" });
      }
      count(address, 1);
      req.socket.once("close", () => count(address, -1));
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
