import { Client, ServerError } from "colyseus.js";
import type { Detour } from "../../arcade/platform.ts";
import { Problem } from "../../core/problem.ts";
import type { RoomAddress } from "./link.ts";
import { TEXT } from "./protocol.ts";
import { type Dial, TurnedAway } from "./visit.ts";

/** The statuses for a player, a room or a protocol that the server does not know. */
const FINAL = [400, 401, 404, 426];

function problemOf(error: unknown, server: string): Problem {
  const { code = 0, message = "" } = error instanceof ServerError ? error : {};
  if (code === 404) return new TurnedAway("That room has closed, or its link is mistyped.");
  if (FINAL.includes(code)) return new TurnedAway(message);
  return new Problem(code >= 400 && code < 600 ? message : `The server at ${server} cannot be reached.`);
}

/** Reaches a room through Colyseus, as the player whose secret that is. */
export function socketTo({ server, code }: RoomAddress, secret = "", detour?: Detour): Dial {
  return async (hello, listener) => {
    // As a header, since the client would put its own kind of token in the socket's address, where proxies log it.
    const client = new Client(server, {
      ...detour,
      headers: { ...detour?.headers, authorization: `Bearer ${secret}` },
    });
    const room = await client.joinById(code, hello).catch((error: unknown) => {
      throw problemOf(error, server);
    });
    const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
    room.onMessage(TEXT, (bytes: unknown) =>
      listener.message(bytes instanceof Uint8Array ? decoder.decode(bytes) : ""),
    );
    room.onLeave(() => listener.closed());
    const send = (text: string): void => {
      if (room.connection.isOpen) room.sendBytes(TEXT, encoder.encode(text));
    };
    return { send, close: () => room.connection.close() };
  };
}
