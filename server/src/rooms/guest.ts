import { Problem } from "../../../src/core/problem.ts";
import { type FromRoom, type Hello, readToRoom, type ToRoom } from "../../../src/online/rooms/protocol.ts";
import type { Connection } from "../../../src/online/rooms/visit.ts";

/** What one connection may send in a window of time. A busy player takes a tenth of it, so a stall's backlog fits. */
const ALLOWANCE = { seconds: 10, messages: 1500, kilobytes: 512 };
const EMOTE_MS = 1000;

/** Who is at the door. The server vouches for `player` and `name`. */
export interface Caller extends Hello {
  player: string;
  name: string;
}

/** A person and a bot are never the same player, even with one secret. */
export function isSamePlayer(one: Caller | null, other: Caller): boolean {
  return one?.player === other.player && one.bot === other.bot;
}

/** One connection to a room. */
export class Guest {
  /** Its round trip in milliseconds, as it reports it. */
  lag = 0;
  private window = { ends: -Infinity, messages: 0, length: 0 };
  private emoted = -Infinity;

  constructor(
    readonly caller: Caller,
    readonly connection: Connection,
  ) {}

  tell(message: FromRoom): void {
    this.connection.send(JSON.stringify(message));
  }

  /** Throws a Problem if the message is malformed, or one too many. */
  read(text: string, now: number): ToRoom {
    const { seconds, messages, kilobytes } = ALLOWANCE;
    if (now >= this.window.ends) this.window = { ends: now + 1000 * seconds, messages: 0, length: 0 };
    this.window.length += text.length;
    if (++this.window.messages > messages || this.window.length > 1024 * kilobytes) {
      throw new Problem(`it sent more than ${messages} messages or ${kilobytes} kB in ${seconds} s.`);
    }
    return readToRoom(text);
  }

  /** Counts an emote, unless it is too soon after the last. */
  mayEmote(now: number): boolean {
    if (now - this.emoted < EMOTE_MS) return false;
    this.emoted = now;
    return true;
  }
}
