import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import { createServer, type Server, type Socket } from "node:net";
import { matchMaker } from "@colyseus/core";
import { Gauge } from "prom-client";
import ssh2 from "ssh2";
import { messageOf } from "../../../src/core/problem.ts";
import { addressOf } from "../http/address.ts";
import type { Services } from "../services.ts";
import { socketCounter } from "../sockets.ts";
import { SshKeys } from "../store/ssh-keys.ts";
import { Connection, type SshContext } from "./connection.ts";
import { believeVouchers, ownAddress, voucherFor } from "./vouchers.ts";

/** SSH_MSG_DISCONNECT, and its reason SSH_DISCONNECT_TOO_MANY_CONNECTIONS. */
const [DISCONNECT, TOO_MANY] = [1, 12];
const REFUSAL_MS = 2000;

interface SshServer {
  /** Not listening yet. */
  listener: Server;
  /** Saves every visitor's game, and lets them go. */
  close(): Promise<void>;
}

/** Says why before any key is exchanged, which ssh2 has no call for. The layout is in RFC 4253, sections 6 and 11.1. */
function refuse(socket: Socket, reason: string): void {
  const words = Buffer.from(reason);
  const unpadded = 18 + words.length;
  const packet = Buffer.alloc(8 * Math.ceil((unpadded + 4) / 8));
  packet.writeUInt32BE(packet.length - 4);
  packet.set([packet.length - unpadded, DISCONNECT], 4);
  packet.writeUInt32BE(TOO_MANY, 6);
  packet.writeUInt32BE(words.length, 10);
  packet.set(words, 14);
  socket.resume().end(Buffer.concat([Buffer.from("SSH-2.0-Quadcade\r\n"), packet]));
  setTimeout(() => socket.destroy(), REFUSAL_MS).unref();
}

/** The arcade over SSH. `thread` is the built `visitor.ts`, and `http` is this server's own, already listening. */
export async function openSsh(services: Services, http: HttpServer, thread: string): Promise<SshServer> {
  const { store, limits, meter, metrics, stopping } = services;
  const keys = new SshKeys(store.db);
  const hostKey = await keys.hostKey(ssh2.utils.generateKeyPairSync("ed25519").private);
  believeVouchers(http, hostKey);
  const home = { url: services.url, own: ownAddress(http), processId: matchMaker.processId };
  const context: SshContext = {
    services,
    keys,
    hostKey,
    thread,
    homeFor: (address) => ({ ...home, headers: voucherFor(address, hostKey) }),
    newKeys: meter({
      name: "keys",
      most: limits.newPlayersPerHour,
      seconds: 3600,
      complaint: "Too many new keys have come from your address",
    }),
  };
  const logins = meter({
    name: "logins",
    most: limits.sshLoginsPerMinute,
    seconds: 60,
    complaint: "Your address has connected too often",
  });
  const admit = socketCounter(limits.sshConnectionsPerAddress);
  const connections = new Set<Connection>();
  new Gauge({
    name: "quadcade_ssh_connections",
    help: "Open SSH connections",
    registers: [metrics],
    collect() {
      this.set(connections.size);
    },
  });

  function lackOfRoom(): string | null {
    if (stopping.aborted) return "This server is stopping. Try again in a moment.";
    return connections.size >= limits.sshConnections ? "This arcade is full. Try again in a few minutes." : null;
  }

  const listener = createServer({ noDelay: true }, async (socket) => {
    socket.on("error", () => socket.destroy());
    const address = addressOf({ socket, headers: {} }, 0);
    const refusal = admit(socket, address) ?? (await logins(address).then(lackOfRoom, messageOf));
    if (socket.destroyed) return;
    if (refusal) return refuse(socket, refusal);
    const connection = new Connection(context, socket, address);
    connections.add(connection);
    await connection.over;
    connections.delete(connection);
  });

  async function close(): Promise<void> {
    const closed = once(listener.close(), "close");
    for (const connection of connections) connection.dismiss("This server is stopping.");
    await Promise.all([closed, ...[...connections].map(({ over }) => over)]);
  }
  return { listener, close };
}
