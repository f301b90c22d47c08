import { type AuthContext, type Client, ClientState, Protocol, Room } from "@colyseus/core";
import type { Histogram } from "prom-client";
import { type RoomState, TEXT } from "../../../src/online/rooms/protocol.ts";
import type { Listener } from "../../../src/online/rooms/visit.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import type { Caller } from "./guest.ts";
import type { Plan } from "./plan.ts";
import { Referee } from "./referee.ts";
import { Scorer } from "./scorer.ts";

/** How long quick match keeps a place for a player who has been sent here. */
const PROMISE_MS = 8000;
/** A listed room's entry is written at most this often, in milliseconds. */
const LISTING_MS = 250;

/** What a room is made with. It is behind a function, since Colyseus passes on only the top level of its options. */
export interface RoomOptions {
  parts(): { plan: Plan; services: Services; lateness: Histogram; onGone(): void };
}

/** A referee in a room of Colyseus's, which gives it sockets, a timer and an entry that other processes can find. */
export class GameRoom extends Room<object, RoomState, Listener, Caller> {
  private referee!: Referee;
  private parts!: ReturnType<RoomOptions["parts"]>;
  private timer: NodeJS.Timeout | undefined;
  private unlisted: { state: RoomState | null; since: number } = { state: null, since: 0 };
  /** When each place that quick match has promised lapses. */
  private promised: number[] = [];
  private readonly onStopping = (): void => this.referee.windDown();

  override async onCreate({ parts }: RoomOptions): Promise<void> {
    this.parts = parts();
    const { plan, services } = this.parts;
    const scorer = new Scorer(services, plan);
    const opened = performance.now();
    this.roomId = plan.about.code;
    this.autoDispose = false;
    this.patchRate = 0;
    this.referee = new Referee({
      ...plan,
      mostWatchers: services.limits.watchersPerRoom,
      now: () => performance.now() - opened,
      deal(holders) {
        const recording = plan.deal();
        scorer.begin(recording, holders);
        return recording;
      },
      store: (finished) => scorer.store(finished),
      changed: (state) => {
        if (plan.about.listed) this.unlisted.state = state;
      },
      closed: () => void this.disconnect(),
    });
    this.onMessage(TEXT, (client, bytes: Buffer) => this.guarded(() => client.userData?.message(bytes.toString())));
    services.stopping.addEventListener("abort", this.onStopping);
    await this.setPrivate(!plan.about.listed);
    await this.setMetadata(this.referee.state);
    this.timer = setTimeout(() => this.tick());
  }

  override onJoin(client: Client<Listener, Caller>, _: unknown, caller: Caller): void {
    // Colyseus trusts the lengths in a frame's head, so it sees only the frames that our client sends.
    client.ref.prependListener("message", (frame: Buffer) => {
      const isText = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === TEXT;
      if (isText || (frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING)) return;
      client.state = ClientState.LEAVING;
      client.leave(Protocol.WS_CLOSE_WITH_ERROR);
    });
    this.promised.shift();
    client.userData = this.referee.admit(caller, {
      send: (text) => client.sendBytes(TEXT, Buffer.from(text)),
      // Colyseus holds messages back until the client has answered its greeting, and the last one says why.
      close: () => {
        if (client.state === ClientState.JOINING) client.ref.once("message", () => setImmediate(() => client.leave()));
        else client.leave();
      },
    });
  }

  override onLeave(client: Client<Listener, Caller>): void {
    this.guarded(() => client.userData?.closed());
  }

  override onBeforeShutdown(): void {
    this.referee.close();
  }

  override onDispose(): void {
    clearTimeout(this.timer);
    this.parts.services.stopping.removeEventListener("abort", this.onStopping);
    this.parts.onGone();
  }

  /** Keeps a place for one more player from quick match, if there is one. Other processes call it too. */
  promisePlace(): boolean {
    const now = performance.now();
    const { seats } = this.referee.state;
    this.promised = this.promised.filter((lapses) => lapses > now);
    const free = seats.filter(({ status }) => status === "empty").length;
    if (!this.referee.isFresh || this.promised.length >= free) return false;
    this.promised.push(now + PROMISE_MS);
    return true;
  }

  private tick(): void {
    this.guarded(() => {
      const { lateness = -1 } = this.referee;
      if (lateness >= 0) this.parts.lateness.observe(lateness / 1000);
      const wait = this.referee.advance();
      this.updateListing();
      this.timer = setTimeout(() => this.tick(), Math.ceil(wait));
    });
  }

  private updateListing(): void {
    const { state, since } = this.unlisted;
    if (!state || performance.now() - since < LISTING_MS) return;
    this.unlisted = { state: null, since: performance.now() };
    this.setMetadata(state).catch((error: Error) => log("A room could not be listed:", error.message));
  }

  /** An error in one room's game ends that room, and no other. Its players keep the game so far. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      log("A room stopped on an error:", error instanceof Error ? error.stack : error);
      this.disconnect();
    }
  }
}

/** Colyseus asks a room's class who is at the door, on whichever process the caller has reached. */
export function roomClassWith(
  identify: (secret: string, hello: unknown, address: string) => Promise<Caller>,
): typeof GameRoom {
  return class extends GameRoom {
    static override onAuth(secret: string | undefined, hello: unknown, { ip }: AuthContext): Promise<Caller> {
      return identify(secret ?? "", hello, String(ip));
    }
  };
}
