import { botDevice, type InputDevice } from "../../../src/core/bots.ts";
import type { Game } from "../../../src/core/game.ts";
import { at, range } from "../../../src/core/lists.ts";
import type { LogEntry, Match } from "../../../src/core/match.ts";
import { clamp } from "../../../src/core/maths.ts";
import { offerIn } from "../../../src/core/offer.ts";
import { Problem } from "../../../src/core/problem.ts";
import { check } from "../../../src/core/schema.ts";
import { type Seated, seated } from "../../../src/core/seats.ts";
import { isPredicted, type Message, OFFER_SECONDS, QUIET_SECONDS } from "../../../src/online/rooms/protocol.ts";
import type { Recording } from "../../../src/runs/match-request.ts";
import { Recorder } from "../../../src/runs/recorder.ts";
import { marked, type Origin, type Run, recordRun } from "../../../src/runs/run.ts";

// In seconds.
/** A command that is meant for later than this is played then. */
const FURTHEST_AHEAD = 2;
/** A lone player's game may be this far ahead of the room's clock, since no two clocks agree, and no further. */
const SOLO_LEAD = 2;
/** It may fall this far behind, by pauses or a bad line, and still count as played in real time. Offers are free. */
const SOLO_LAG = 120;
/** The most game time that is played in one go, so that other rooms get their turn. */
const LONGEST_STRIDE = 1;
/** The most commands of one seat that may be waiting for their ticks. */
const MOST_WAITING = 10_000;

/** One game in a room. It decides which tick each command goes into, and nobody is waited for. */
export class Round {
  readonly match: Match;
  /** By seat: how many of its player's commands have been obeyed or refused. */
  readonly settled: number[];
  /** By seat: the tick at which its offer is answered for it, or 0. */
  readonly deadlines: number[];
  private origin: Origin;
  private readonly recorder: Recorder;
  private readonly queues: LogEntry<object>[][];
  private readonly standIns = new Map<number, InputDevice>();
  /** By seat: the offer that it has, as text. */
  private readonly offers: string[] = [];
  /** A lone player keeps the time. `excused` is how many ticks' worth of time they have spent over offers. */
  private readonly solo: { upTo: number; excused: number; checked: number } | null;
  /** How much has been told to the visitors. */
  private told = { ticks: 0, commands: 0, checkpoints: 0, settled: "", deadlines: "" };

  constructor(
    private readonly game: Game,
    { match, origin }: Recording,
    readonly number: number,
    /** By the room's clock, in milliseconds. */
    readonly startsAt: number,
    private readonly onRefusal: (seat: number, reason: string) => void,
  ) {
    this.match = match;
    this.origin = origin;
    this.recorder = new Recorder(match);
    this.queues = range(match.seats).map(() => []);
    this.settled = range(match.seats).map(() => 0);
    this.deadlines = range(match.seats).map(() => 0);
    this.solo = match.seats === 1 ? { upTo: 0, excused: 0, checked: 0 } : null;
  }

  get isOver(): boolean {
    return this.match.result !== null || this.recorder.full !== null;
  }

  /** A lone player has played further than this, as they do by fast-forwarding. */
  get isOutrun(): boolean {
    return this.solo !== null && this.solo.upTo > this.match.tick;
  }

  get run(): Run {
    return recordRun(this.match, this.origin);
  }

  /** When the next tick is due, by the room's clock. */
  get nextTickAt(): number {
    return this.startsAt + (1000 * (this.match.tick + 1)) / this.match.rules.ticksPerSecond;
  }

  markBotPlayed(): void {
    this.origin = marked(this.origin, "bot");
  }

  /** Throws a Problem if they are not the game's commands. The game's schema has no `seat`, so none can be named. */
  order(seat: number, { commands, upTo, slowed }: Message<"orders">): void {
    const { match, solo } = this;
    const queue = at(this.queues, seat);
    if (queue.length + commands.length > MOST_WAITING) throw new Problem("it has too many commands waiting.");
    const furthest = solo ? Infinity : match.tick + this.ticksIn(FURTHEST_AHEAD);
    for (const [tick, command] of commands) {
      // In the order that they came. A late one moves to the next open tick.
      const earliest = queue.at(-1)?.[0] ?? match.tick;
      queue.push([clamp(tick, earliest, furthest), check(match.rules.commandSchema, command, "command")]);
    }
    if (solo && upTo !== undefined) solo.upTo = upTo;
    if (solo && slowed) this.origin = marked(this.origin, "slowed");
  }

  /** Drops what a seat has waiting. A player who comes back sends it again. */
  forget(seat: number): void {
    this.queues[seat] = [];
    if (this.solo) this.solo.upTo = this.match.tick;
  }

  handToComputer(seat: number): void {
    this.forget(seat);
    this.standIns.set(seat, botDevice(this.game, "auto", this.match.seed, seat));
    this.markBotPlayed();
  }

  /** Plays the ticks that are due, or a stride of them. Returns whether more are. */
  advance(now: number): boolean {
    const { match, solo } = this;
    const present = this.ticksIn((now - this.startsAt) / 1000);
    const goal = Math.floor(solo ? Math.min(solo.upTo, present + this.ticksIn(SOLO_LEAD)) : present);
    const stop = Math.min(goal, match.tick + this.ticksIn(LONGEST_STRIDE));
    while (match.tick < stop && !this.isOver) this.step();
    if (solo && present - solo.checked >= this.ticksIn(1)) {
      if (offerIn(match.view)) solo.excused += present - solo.checked;
      solo.checked = present;
      if (present - solo.excused - match.tick > this.ticksIn(SOLO_LAG)) this.origin = marked(this.origin, "slowed");
    }
    return match.tick < goal && !this.isOver;
  }

  /** What has happened since the last news, or null. Without `all`, ticks that brought no command may be held back. */
  news(all = false): Message<"ticks"> | null {
    const { match, told } = this;
    const [settled, deadlines] = [String(this.settled), String(this.deadlines)];
    const commands = match.log.slice(told.commands);
    const isUrgent = all || !isPredicted(match.rules) || commands.length > 0 || settled !== told.settled;
    if (match.tick - told.ticks < (isUrgent ? 1 : this.ticksIn(QUIET_SECONDS))) return null;
    const checkpoints = match.checkpoints.slice(told.checkpoints);
    this.told = {
      ticks: match.tick,
      commands: match.log.length,
      checkpoints: match.checkpoints.length,
      settled,
      deadlines,
    };
    return {
      type: "ticks",
      to: match.tick,
      ...(commands.length > 0 && { commands }),
      ...(checkpoints.length > 0 && { checkpoints }),
      ...(settled !== told.settled && { settled: this.settled }),
      ...(deadlines !== told.deadlines && { deadlines: this.deadlines }),
    };
  }

  private ticksIn(seconds: number): number {
    return seconds * this.match.rules.ticksPerSecond;
  }

  private step(): void {
    const { match } = this;
    const commands: Seated<object>[] = [];
    for (const [seat, queue] of this.queues.entries()) {
      const later = queue.findIndex(([tick]) => tick > match.tick);
      const due = queue.splice(0, later < 0 ? queue.length : later).map(([, command]) => command);
      this.settled[seat] = at(this.settled, seat) + due.length;
      for (const command of this.standIns.get(seat)?.(match) ?? due) commands.push(seated(command, seat));
    }
    // Once a second, since a view costs more than a tick.
    if (!this.solo && match.tick % this.ticksIn(1) === 0) commands.push(...this.overdueChoice());
    const refusals = new Map(this.recorder.step(commands).map(({ seat, reason }) => [seat, reason]));
    for (const [seat, reason] of refusals) this.onRefusal(seat, reason);
  }

  /** Takes the last option, which declines where that is allowed, for one seat whose clock has run out. */
  private overdueChoice(): Seated<object>[] {
    const { match, offers, deadlines } = this;
    let choice: Seated<object> | undefined;
    for (const seat of range(match.seats)) {
      const offer = offerIn(match.viewFor(seat));
      const text = JSON.stringify(offer);
      const option = offer?.options.at(-1)?.id;
      if (offers[seat] !== text) deadlines[seat] = offer ? match.tick + this.ticksIn(OFFER_SECONDS) : 0;
      else if (option && match.tick >= at(deadlines, seat)) choice ??= seated({ type: "choose", option }, seat);
      offers[seat] = text;
    }
    return choice ? [choice] : [];
  }
}
