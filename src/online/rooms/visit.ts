import type { Game } from "../../core/game.ts";
import { clamp } from "../../core/maths.ts";
import { Problem } from "../../core/problem.ts";
import { lookUp } from "../../games/catalogue.ts";
import { marked } from "../../runs/run.ts";
import { readRun } from "../../runs/run-file.ts";
import { currentFingerprint } from "../../runs/verdict.ts";
import { plain } from "../../stage/words.ts";
import { LiveRun } from "./live-run.ts";
import {
  emotes,
  type FromRoom,
  type Hello,
  HOLD_SECONDS,
  type Message,
  PROTOCOL,
  type RoomState,
  readFromRoom,
  type ToRoom,
} from "./protocol.ts";
import { RoomClock } from "./room-clock.ts";

/** Text both ways, in order: a socket, or a call within one process. */
export interface Connection {
  send(text: string): void;
  close(): void;
}

export interface Listener {
  message(text: string): void;
  closed(): void;
}

/** The room will not have this visitor, so there is no use in trying again. */
export class TurnedAway extends Problem {}

/** Connects to one room. The listener may be called before it resolves. */
export type Dial = (hello: Hello, listener: Listener) => Promise<Connection>;

// In milliseconds.
const [FIRST_PINGS_MS, PING_MS] = [100, 500];
const REDIAL_MS = 1500;
/** A connection that says nothing for this long is taken for dead. A new one has longer, since it brings the whole log. */
const [SILENCE_MS, NEW_SILENCE_MS] = [5000, 15_000];
/** Pings are answered more often than this, so the line has stalled. */
const STALL_MS = 1500;
/** A longer gap between updates means that this program stood still, which says nothing of the network. */
const LONGEST_GAP_MS = 250;
/** A little longer than a seat is held, since the room may have noticed later. */
const PATIENCE_MS = 1000 * (HOLD_SECONDS + 10);
const FIRST_PINGS = 6;

const OTHER_EDITION = "Your copy of Quadcade and the server's are different editions, which do not play alike.";
const UPDATE = "Update the older one, or open the link in a browser.";

interface Manner {
  watch?: boolean;
  bot?: boolean;
  /** In milliseconds. */
  now?(): number;
}

/** One visitor's stay in a room, across any number of connections. It has no timers: `update` moves it on. */
export class RoomVisit {
  room: RoomState | null = null;
  /** Null for a watcher. */
  seat: number | null = null;
  /** The game that is being played, or was last. */
  live: LiveRun | null = null;
  /** Round trips by seat, in milliseconds; 0 until one has been measured. */
  lags: number[] = [];
  /** Why the visit is over, once it is. */
  ended: string | null = null;
  /** What the player should be told. Whoever shows them takes them off. */
  readonly notices: string[] = [];
  /** Hears at once of what a player should come back for. A hidden tab has no frames to show notices in. */
  onCall: (news: string) => void = () => {};
  readonly clock: RoomClock;
  private readonly hello: Hello;
  private readonly now: () => number;
  private connection: Connection | null = null;
  /** Stands for the connection that is open or being made. Whatever an earlier one still says is ignored. */
  private attempt: object | null = null;
  /** For the next game. The room forgets it with each connection, and is told again. */
  private ready = false;
  private lostAt: number | null = null;
  private times = { updated: 0, pingDue: Infinity, dialled: -Infinity, silence: 0 };

  constructor(
    private readonly dial: Dial,
    { watch = false, bot = false, now = () => performance.now() }: Manner = {},
  ) {
    this.hello = { protocol: PROTOCOL, visit: crypto.getRandomValues(new Uint32Array(3)).join("-"), watch, bot };
    this.now = now;
    this.clock = new RoomClock(now);
    this.times.updated = now();
  }

  /** The connection has failed, and is being made again. */
  get isLost(): boolean {
    return this.lostAt !== null && !this.ended;
  }

  /** No news is coming, though the connection may yet hold. */
  get isStalled(): boolean {
    return this.isLost || (this.times.silence > STALL_MS && !this.ended);
  }

  get game(): Game | undefined {
    return lookUp(this.room?.game ?? "")?.game;
  }

  /** Makes the first connection, and throws if that fails. */
  async enter(): Promise<void> {
    const attempt = {};
    this.attempt = attempt;
    this.times.dialled = this.now();
    this.times.silence = 0;
    const whileCurrent =
      <Args extends unknown[]>(work: (...args: Args) => void) =>
      (...args: Args): void => {
        if (this.attempt === attempt) work(...args);
      };
    const listener = {
      message: whileCurrent((text: string) => this.receive(text)),
      closed: whileCurrent(() => this.drop()),
    };
    try {
      const connection = await this.dial(this.hello, listener);
      if (this.attempt === attempt) {
        this.connection = connection;
        this.ping();
      } else connection.close();
    } catch (error) {
      if (this.attempt === attempt) this.attempt = null;
      throw error;
    }
  }

  /** A room learns a player's name at the door. The new connection takes the seat over from the old. */
  comeInAgain(): void {
    this.enter().catch(() => this.drop());
  }

  /** Call it for every frame. */
  update(): void {
    const { times, clock } = this;
    const now = this.now();
    const passed = Math.min(now - times.updated, LONGEST_GAP_MS);
    times.updated = now;
    clock.advance(passed);
    if (this.ended) return;
    times.silence += passed;
    if (this.attempt && times.silence > (this.isLost ? NEW_SILENCE_MS : SILENCE_MS)) this.drop();
    if (this.lostAt !== null) {
      this.redial(now - this.lostAt);
      return;
    }
    if (now >= times.pingDue) this.ping();
    this.flush();
  }

  send(message: ToRoom): void {
    this.connection?.send(JSON.stringify(message));
  }

  /** The room is told once the editions are known to agree, and there is a seat. */
  setReady(ready: boolean): void {
    this.ready = ready;
    this.tellReady();
  }

  /** Ready, with the computer in the empty seats. */
  fill(): void {
    this.ready = true;
    this.send({ type: "fill" });
  }

  /** Gives up the seat. */
  leave(reason = "You have left the room."): void {
    this.flush(Infinity);
    this.send({ type: "leave" });
    this.end(reason);
  }

  private tellReady(): void {
    const { room, seat, ready } = this;
    if (room?.playing) this.ready = false;
    else if (room?.seats[seat ?? -1]?.ready === !ready) this.send({ type: "ready", ready });
  }

  private flush(now = this.now()): void {
    if (!this.connection || this.lostAt !== null) return;
    for (const message of this.live?.outgoing(now) ?? []) this.send(message);
  }

  private end(reason: string): void {
    this.ended ??= plain(reason);
    this.hangUp();
  }

  private hangUp(): void {
    const { connection } = this;
    this.attempt = null;
    this.connection = null;
    connection?.close();
  }

  private drop(): void {
    this.lostAt ??= this.now();
    this.hangUp();
  }

  private redial(lostFor: number): void {
    if (this.attempt) return;
    if (lostFor > PATIENCE_MS) this.end("The connection to the server was lost.");
    if (this.ended || this.now() - this.times.dialled < REDIAL_MS) return;
    this.enter().catch((error: unknown) => {
      if (error instanceof TurnedAway) this.end(error.message);
    });
  }

  private ping(): void {
    // One at a time, so that a stall spoils one sample of the clock and no more.
    this.times.pingDue = Infinity;
    this.send({
      type: "ping",
      sent: Math.round(this.now()),
      lag: clamp(Math.round(this.clock.lag), Math.min(1, this.clock.sampled), 9999),
    });
  }

  private receive(text: string): void {
    this.times.silence = 0;
    try {
      this.take(readFromRoom(text));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.leave(`The server sent something that this copy of Quadcade cannot read: ${error.message}`);
    }
  }

  private take(message: FromRoom): void {
    const { live } = this;
    if (message.type === "room") this.takeRoom(message);
    else if (message.type === "game") this.takeGame(message);
    else if (message.type === "ticks") live?.hear(message);
    else if (message.type === "refused") live?.refusals.push(plain(message.reason));
    else if (message.type === "pong") this.takePong(message);
    else if (message.type === "closed") this.end(message.reason);
    else if (message.type === "emote") {
      this.notices.push(`${this.room?.seats[message.seat]?.name}: ${emotes[message.emote]}`);
    } else if (live?.round === message.round)
      live.receipt = { ...message, note: plain(message.note), url: message.url && plain(message.url) };
  }

  private takePong({ sent, now, lags }: Message<"pong">): void {
    // The first one follows the room's greeting, which has said what commands are to be sent again.
    this.lostAt = null;
    this.lags = lags;
    this.clock.note(sent, now);
    this.times.pingDue = sent + (this.clock.sampled < FIRST_PINGS ? FIRST_PINGS_MS : PING_MS);
  }

  private takeRoom({ room, seat }: Message<"room">): void {
    const before = this.room;
    const seats = room.seats.map((each) => ({ ...each, name: plain(each.name) }));
    this.room = { ...room, seats, title: room.title && plain(room.title) };
    this.seat = seat;
    const { mode, level, difficulty } = room;
    const choice = { mode, level, difficulty, players: seats.length > 1 ? seats.length : undefined };
    const { game, live } = this;
    if (!game || currentFingerprint(game, choice) !== room.edition) this.leave(`${OTHER_EDITION} ${UPDATE}`);
    if (this.ready) this.tellReady();
    if (before && !before.playing) {
      const comer = seats.find(({ status }, index) => status === "here" && before.seats[index]?.status === "empty");
      if (room.playing) this.onCall("The game is starting");
      else if (comer) this.onCall(`${comer.name} has come`);
    }
    if (!before?.playing || !room.playing) return;
    // A copy that is kept of a game broken off must say so too, or the computer's feats would earn medals.
    if (live && seats.some(({ status }) => status === "computer")) live.origin = marked(live.origin, "bot");
    for (const [index, { status, name }] of seats.entries()) {
      const was = before.seats[index];
      if (!was || was.status === status || (index === seat && status === "here")) continue;
      if (status === "away") this.notices.push(`${name} has dropped out, and has ${HOLD_SECONDS} seconds to come back`);
      else if (status === "here") this.notices.push(`${name} is back`);
      else if (status === "computer") this.notices.push(`The computer plays on for ${was.name}`);
    }
  }

  private takeGame(message: Message<"game">): void {
    const { live, game, clock } = this;
    const run = readRun(message.run);
    if (live?.round === message.round && (message.over || live.seat === message.seat)) {
      live.refresh(message, run);
    } else if (game && (!message.over || message.seat !== null)) {
      const strayed = (mended: boolean): void => {
        if (mended) this.notices.push("Your game had strayed from the server's. It has been rebuilt from the log.");
        else this.leave(`${OTHER_EDITION} ${UPDATE}`);
      };
      this.live = new LiveRun(game, message, run, { clock, strayed, flush: () => this.flush() });
    }
  }
}
