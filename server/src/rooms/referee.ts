import type { Game } from "../../../src/core/game.ts";
import { range } from "../../../src/core/lists.ts";
import { Problem } from "../../../src/core/problem.ts";
import {
  type FromRoom,
  HOLD_SECONDS,
  type Message,
  type RoomState,
  type ToRoom,
} from "../../../src/online/rooms/protocol.ts";
import type { Connection, Listener } from "../../../src/online/rooms/visit.ts";
import type { Recording } from "../../../src/runs/match-request.ts";
import { writeRun } from "../../../src/runs/run-file.ts";
import { type Caller, Guest, isSamePlayer } from "./guest.ts";
import { Round } from "./round.ts";
import { Seat, seatFor } from "./seat.ts";

// In milliseconds.
const COUNTDOWN_MS = 3000;
/** A room closes after this long in which no player has come, readied or given a command. */
const IDLE_MS = 15 * 60_000;
/** It closes this soon after its last player has gone. */
const DESERTED_MS = 1000 * HOLD_SECONDS;
/** How often a room looks at the time when no tick is due. */
const REST_MS = 200;

const STOPPING = "The server is stopping.";

/** A game that has ended, or been given up. */
export interface Finished {
  round: Round;
  /** Who began in each seat, if anyone, and whether they left while another played on. */
  seats: { holder: Caller | null; left: boolean }[];
}

/** What came of storing it. */
export interface Receipt {
  /** By seat. */
  notes: string[];
  /** Its short link. */
  url?: string;
}

/** All that a referee needs of the world. */
export interface Venue {
  game: Game;
  /** What never changes about the room. */
  about: Omit<RoomState, "playing" | "seats" | "watchers">;
  players: number;
  mostWatchers: number;
  /** The room's clock, in milliseconds. */
  now(): number;
  /** A new match for these holders of the seats. */
  deal(holders: (Caller | null)[]): Recording;
  /** Never fails. */
  store(finished: Finished): Promise<Receipt>;
  changed(state: RoomState): void;
  closed(): void;
}

/** Runs a room: who sits where, when a game starts and ends, and what each guest is told. It has no timers. */
export class Referee {
  private readonly seats: Seat[];
  private readonly guests = new Set<Guest>();
  private round: Round | null = null;
  /** The last game, for whoever was cut off as it ended. */
  private last: Message<"game"> | null = null;
  /** By seat: who was away as it ended, and has not been back. */
  private absent: (Caller | null)[] = [];
  private closesAt: number;
  private phase: "open" | "stopping" | "closed" = "open";
  private storing: Promise<void> = Promise.resolve();

  constructor(private readonly venue: Venue) {
    this.seats = range(venue.players).map(() => new Seat());
    this.closesAt = venue.now() + IDLE_MS;
  }

  get state(): RoomState {
    const seats = this.seats.map(({ state }) => state);
    return { ...this.venue.about, playing: this.round !== null, seats, watchers: this.watchers.length };
  }

  /** It is open, and has had no game. */
  get isFresh(): boolean {
    return this.phase === "open" && !this.round && !this.last;
  }

  /** Milliseconds by which the next tick is overdue, where the room keeps the time. */
  get lateness(): number | undefined {
    return this.round && this.seats.length > 1 ? this.venue.now() - this.round.nextTickAt : undefined;
  }

  /** Lets a caller in. What their connection brings is to be passed to the listener. */
  admit(caller: Caller, connection: Connection): Listener {
    const guest = new Guest(caller, connection);
    this.greet(guest);
    return { message: (text) => this.receive(guest, text), closed: () => this.remove(guest, false) };
  }

  /** Does what is due. Returns the milliseconds until it should be called again. */
  advance(): number {
    const now = this.venue.now();
    for (const seat of this.seats) if (seat.heldUntil !== null && now >= seat.heldUntil) this.vacate(seat);
    if (now >= this.closesAt) this.close("The room has closed, since nobody was playing.");
    const { round } = this;
    if (!round) return REST_MS;
    const isBehind = round.advance(now);
    this.report(round.isOver);
    if (round.isOver) this.finish(round);
    if (isBehind) return 0;
    return this.seats.length > 1 ? Math.min(REST_MS, round.nextTickAt - now) : REST_MS;
  }

  /** A game in progress may end, and then the room closes. */
  windDown(): void {
    if (this.phase === "open") this.phase = "stopping";
    if (!this.round) this.close(STOPPING);
  }

  /** A game in progress is stored as far as it has come. */
  close(reason = STOPPING): Promise<void> {
    if (this.phase === "closed") return this.storing;
    this.phase = "closed";
    if (this.round) this.finish(this.round);
    this.storing = this.storing.then(() => {
      for (const guest of this.guests) this.dismiss(guest, reason);
      this.venue.closed();
    });
    return this.storing;
  }

  private get watchers(): Guest[] {
    return [...this.guests].filter((guest) => !this.seatOf(guest));
  }

  private seatOf(guest: Guest): Seat | undefined {
    return this.seats.find((seat) => seat.guest === guest);
  }

  private numberOf(guest: Guest): number | null {
    const number = this.seats.findIndex((seat) => seat.guest === guest);
    return number < 0 ? null : number;
  }

  private greet(guest: Guest): void {
    const { round, last, venue } = this;
    const seat = seatFor(this.seats, guest.caller, round !== null);
    const isFull = !seat && this.watchers.length >= venue.mostWatchers;
    if (isFull || this.phase === "closed") {
      const full = `The room is full: it has ${venue.mostWatchers} watchers, the most that it takes.`;
      this.dismiss(guest, isFull ? full : "The room has closed.");
      return;
    }
    // The others are brought up to date first, so that the next news follows on from the log that the guest is given.
    this.report(true);
    if (seat?.guest) this.dismiss(seat.guest, "You have joined this room in another window.");
    this.guests.add(guest);
    if (seat) {
      seat.sit(guest);
      round?.forget(this.seats.indexOf(seat));
      this.stayOpen();
    }
    this.announce();
    if (round) guest.tell({ ...this.gameMessage(round), seat: this.numberOf(guest) });
    else if (last) guest.tell({ ...last, seat: this.claimEnding(guest.caller) });
  }

  /** The seat from which a caller missed the end of the last game, if any. After a reload, only the room knows. */
  private claimEnding(caller: Caller): number | null {
    const number = this.absent.findIndex((each) => isSamePlayer(each, caller));
    if (number < 0) return null;
    this.absent[number] = null;
    return number;
  }

  private receive(guest: Guest, text: string): void {
    if (!this.guests.has(guest)) return;
    try {
      this.obey(guest, guest.read(text, this.venue.now()));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      guest.tell({ type: "closed", reason: `The room has refused your program: ${error.message}`.slice(0, 400) });
      this.remove(guest, false);
      guest.connection.close();
    }
  }

  private obey(guest: Guest, message: ToRoom): void {
    const { round, seats } = this;
    const [seat, number, now] = [this.seatOf(guest), this.numberOf(guest), this.venue.now()];
    if (message.type === "ping") {
      guest.lag = message.lag;
      const lags = seats.map((each) => each.guest?.lag ?? 0);
      guest.tell({ type: "pong", sent: message.sent, now: Math.round(now), lags });
    } else if (message.type === "leave") {
      this.remove(guest, true);
      guest.connection.close();
    } else if (!seat || number === null) {
      // A watcher has nothing else to say. It may have been a player when the message left.
    } else if (message.type === "emote") {
      if (guest.mayEmote(now)) this.broadcast({ ...message, seat: number });
    } else if (message.type === "orders") {
      if (round?.number === message.round) round.order(number, message);
      if (message.commands.length > 0) this.stayOpen();
    } else if (!round && this.phase === "open") {
      seat.ready = message.type === "fill" || message.ready;
      if (message.type === "fill") for (const each of seats) each.computer ||= !each.isTaken;
      this.stayOpen();
      if (seats.every(({ ready, computer }) => ready || computer)) this.start();
      else this.announce();
    }
  }

  private stayOpen(): void {
    this.closesAt = this.venue.now() + IDLE_MS;
  }

  private start(): void {
    const { seats, venue } = this;
    const recording = venue.deal(seats.map(({ holder }) => holder));
    const startsAt = Math.round(venue.now()) + (seats.length > 1 ? COUNTDOWN_MS : 0);
    const refuse = (seat: number, reason: string): void => seats[seat]?.guest?.tell({ type: "refused", reason });
    const round = new Round(venue.game, recording, (this.last?.round ?? 0) + 1, startsAt, refuse);
    for (const [number, { computer, holder }] of seats.entries()) {
      if (computer) round.handToComputer(number);
      if (holder?.bot) round.markBotPlayed();
    }
    this.round = round;
    this.announce();
    const message = this.gameMessage(round);
    for (const guest of this.guests) guest.tell({ ...message, seat: this.numberOf(guest) });
  }

  /** `forGood` gives the seat up. Otherwise, during a game, it is held. */
  private remove(guest: Guest, forGood: boolean): void {
    if (!this.guests.delete(guest)) return;
    const seat = this.seatOf(guest);
    if (seat && this.round && !forGood) seat.hold(this.venue.now() + 1000 * HOLD_SECONDS);
    else if (seat) this.vacate(seat);
    this.announce();
  }

  private vacate(seat: Seat): void {
    const { round, seats } = this;
    if (round?.isOutrun) {
      // What they have played is still followed to its end, and ranked.
      seat.hold(this.venue.now() + REST_MS);
      return;
    }
    if (round && seats.some((other) => other !== seat && other.isTaken)) {
      seat.handToComputer();
      round.handToComputer(seats.indexOf(seat));
      this.announce();
      return;
    }
    seat.guest = null;
    if (round) this.finish(round);
    else seat.clear();
    this.reseat();
  }

  /** Between games, whoever came to play gets any seat that is free. */
  private reseat(): void {
    for (const guest of this.watchers.filter(({ caller }) => !caller.watch)) {
      this.seats.find(({ isTaken }) => !isTaken)?.sit(guest);
    }
    const isDeserted = !this.seats.some(({ isTaken }) => isTaken);
    if (isDeserted) this.closesAt = this.venue.now() + DESERTED_MS;
    this.announce();
  }

  private finish(round: Round): void {
    const { seats } = this;
    const ending = { ...this.gameMessage(round), over: true };
    const numbers = new Map([...this.guests].map((guest) => [guest, this.numberOf(guest)]));
    const played = seats.map(({ holder, computer }) => ({ holder, left: computer && holder !== null }));
    const stored = this.venue.store({ round, seats: played }).then(({ notes, url }) => {
      for (const [guest, number] of numbers) {
        const note = notes[number ?? -1] ?? "";
        if (this.guests.has(guest)) guest.tell({ type: "receipt", round: round.number, note, url });
      }
    });
    this.storing = this.storing.then(() => stored);
    this.round = null;
    this.last = ending;
    this.absent = seats.map(({ holder, heldUntil }) => (heldUntil === null ? null : holder));
    this.broadcast(ending);
    for (const seat of seats) {
      seat.ready = false;
      if (seat.holder && !seat.guest) seat.clear();
    }
    this.stayOpen();
    this.reseat();
    if (this.phase === "stopping") this.close(STOPPING);
    // With no countdown, a lone player could start games as fast as they give them up. New rooms have a rate.
    else if (seats.length === 1) this.close("The game is over.");
  }

  private gameMessage({ number, startsAt, run, settled, deadlines }: Round): Message<"game"> {
    return { type: "game", round: number, seat: null, startsAt, run: writeRun(run), settled, deadlines, over: false };
  }

  private report(all: boolean): void {
    const news = this.round?.news(all);
    if (news) this.broadcast(news);
  }

  private announce(): void {
    const room = this.state;
    for (const guest of this.guests) guest.tell({ type: "room", room, seat: this.numberOf(guest) });
    this.venue.changed(room);
  }

  private broadcast(message: FromRoom): void {
    const text = JSON.stringify(message);
    for (const { connection } of this.guests) connection.send(text);
  }

  private dismiss(guest: Guest, reason: string): void {
    this.guests.delete(guest);
    guest.tell({ type: "closed", reason });
    guest.connection.close();
  }
}
