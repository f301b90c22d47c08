import type { Game } from "../../core/game.ts";
import { type LogEntry, Match } from "../../core/match.ts";
import { clamp } from "../../core/maths.ts";
import { Problem } from "../../core/problem.ts";
import { check } from "../../core/schema.ts";
import { checkCommand } from "../../core/seats.ts";
import type { Job } from "../../runs/job.ts";
import { type Origin, originOf, type Run, recordRun, summarise } from "../../runs/run.ts";
import { type Message, OFFER_SECONDS } from "./protocol.ts";
import type { RoomClock } from "./room-clock.ts";

/** Milliseconds between a lone player's reports, while they give no commands. */
const REPORT_MS = 200;
/** The most characters of commands in a message, unless one alone is longer. */
const BATCH_LENGTH = 30_000;

/** What a live run needs of the visit that it belongs to. */
interface Line {
  readonly clock: RoomClock;
  flush(): void;
  /** The match has strayed from the room's. `mended` says whether playing the log again has put it right. */
  strayed(mended: boolean): void;
}

/** One game in a room, as a visitor has it: the room's log, a match that follows it, and their own commands on the way. */
export class LiveRun {
  /** It plays only what the room has played, unless the player is alone: then it leads, and the room follows. */
  readonly match: Match;
  readonly round: number;
  /** Null for a watcher. */
  readonly seat: number | null;
  /** It follows the room's, which marks a game once the computer has played in it. */
  origin: Origin;
  /** How many ticks the room has played. */
  ticks = 0;
  /** The player's commands that the room has neither obeyed nor refused, without their seat. */
  readonly pending: LogEntry<object>[] = [];
  /** Why the room has refused commands, for whoever shows it. */
  readonly refusals: string[] = [];
  /** The room's own file, once the game is over. */
  final: Run | null = null;
  receipt: Message<"receipt"> | null = null;
  /** A lone player has turned the game's speed down. */
  slowed = false;
  private readonly startsAt: number;
  private commands: LogEntry<object>[] = [];
  private checkpoints: string[] = [];
  private settled: number;
  private deadlines: number[] = [];
  /** How many of the pending commands have been sent. */
  private sent = 0;
  private reported = { tick: 0, time: 0 };
  /** Its rules are not the room's, so it has stopped following. */
  private hopeless = false;

  constructor(
    readonly game: Game,
    message: Message<"game">,
    run: Run,
    private readonly line: Line,
  ) {
    this.match = new Match(game.rules, check(game.rules.setupSchema, run.setup, "setup"), run.seed);
    if ((message.seat ?? 0) >= this.match.seats) throw new Problem(`the game has no seat ${message.seat}.`);
    this.round = message.round;
    this.seat = message.seat;
    this.startsAt = message.startsAt;
    this.origin = originOf(run);
    this.settled = message.settled[message.seat ?? 0] ?? 0;
    this.refresh(message, run);
  }

  get isSolo(): boolean {
    return this.match.seats === 1 && this.seat !== null;
  }

  /** The tick that the room will have open when a command sent now reaches it, with its fraction. Below 0 at first. */
  get openTick(): number {
    return this.tickAt(this.line.clock.arrival);
  }

  /** The tick up to which news should have come by now. */
  get heardTick(): number {
    return this.tickAt(this.line.clock.heard);
  }

  /** For an answer to reach the room in time. The room may take a second to notice an offer. */
  get secondsToChoose(): number {
    const deadline = this.deadlines[this.seat ?? 0];
    if (!deadline) return OFFER_SECONDS;
    return clamp(Math.ceil((deadline - this.openTick) / this.match.rules.ticksPerSecond), 0, OFFER_SECONDS);
  }

  /** The player's commands that the match has yet to play. */
  get unplayed(): object[] {
    const obeyed = this.commands.slice(this.match.log.length).map(([, command]) => command as { seat?: number });
    const own = obeyed.filter(({ seat = 0 }) => seat === this.seat);
    return [...own, ...this.pending.map(([, command]) => command)];
  }

  /** The game so far, as far as it has been played here. */
  get run(): Run {
    return this.final && this.final.ticks >= this.match.tick ? this.final : recordRun(this.match, this.origin);
  }

  /** The player's own copy, which lists their seat's result and score. */
  get ownRun(): Run {
    const { run, seat } = this;
    if (!seat) return run;
    // The room's last word may have come before the match has played up to it.
    const last = this.match.fork();
    while (last.tick < run.ticks && this.follow(last));
    if (last.hash() !== run.hash) return run;
    return { ...run, summary: summarise(last, { ...run.summary, seat }) };
  }

  /** Takes the whole log afresh. The room has forgotten whatever it had not played, so that is sent again. */
  refresh({ settled, deadlines, over }: Message<"game">, run: Run): void {
    this.origin = originOf(run);
    this.deadlines = deadlines;
    this.commands = this.checked(run.commands);
    this.checkpoints = run.checkpoints.slice();
    this.ticks = run.ticks;
    this.settle(settled);
    this.sent = 0;
    this.reported.tick = run.ticks;
    if (over) this.final = run;
    this.compare();
  }

  hear({ to, commands = [], checkpoints = [], settled, deadlines }: Message<"ticks">): void {
    if (to < this.ticks) throw new Problem(`it went back from tick ${this.ticks} to ${to}.`);
    for (const entry of this.checked(commands)) this.commands.push(entry);
    this.checkpoints.push(...checkpoints);
    this.ticks = to;
    if (settled) this.settle(settled);
    if (deadlines) this.deadlines = deadlines;
    if (checkpoints.length > 0) this.compare();
  }

  /** Sends the player's commands, each with the tick that it is meant for. */
  order(entries: LogEntry<object>[]): void {
    for (const entry of entries) this.pending.push(entry);
    if (entries.length > 0) this.line.flush();
  }

  /** The messages that are waiting to go. They count as sent. */
  *outgoing(now: number): Generator<Message<"orders">> {
    const { round, pending, match } = this;
    const isReportDue = this.isSolo && match.tick > this.reported.tick && now - this.reported.time >= REPORT_MS;
    let isDue = !this.final && (this.sent < pending.length || isReportDue);
    while (isDue) {
      const commands = this.nextBatch();
      isDue = this.sent < pending.length;
      if (isDue || !this.isSolo) {
        yield { type: "orders", round, commands };
        continue;
      }
      this.reported = { tick: match.tick, time: now };
      yield { type: "orders", round, commands, upTo: match.tick, slowed: this.slowed || undefined };
    }
  }

  /** Plays the next tick of the room's log, or returns false if there is none. */
  play(): boolean {
    const { match } = this;
    if (match.tick >= this.ticks || this.hopeless) return false;
    const known = match.checkpoints.length;
    if (!this.follow(match)) this.rebuild();
    else if (match.checkpoints.length > known || match.tick === this.final?.ticks) this.compare();
    return true;
  }

  *catchingUp(): Job<void> {
    while (this.play()) yield this.match.tick / this.ticks;
  }

  /** Plays on to that tick with nobody listening: after a long gap, all its sounds would come at once. */
  skipTo(tick: number): void {
    const listener = this.match.listen(null);
    while (this.match.tick < tick && this.play());
    this.match.listen(listener);
  }

  private tickAt(roomTime: number): number {
    return ((roomTime - this.startsAt) * this.match.rules.ticksPerSecond) / 1000;
  }

  private checked(entries: [number, unknown][]): LogEntry<object>[] {
    return entries.map(([tick, command]) => [tick, checkCommand(this.match.rules, command, "command")]);
  }

  private settle(bySeat: number[]): void {
    const total = bySeat[this.seat ?? 0] ?? 0;
    const { length } = this.pending.splice(0, total - this.settled);
    this.sent = Math.max(0, this.sent - length);
    this.settled = total;
  }

  private nextBatch(): LogEntry<object>[] {
    const batch: LogEntry<object>[] = [];
    let length = 0;
    for (const entry of this.pending.slice(this.sent)) {
      length += JSON.stringify(entry).length;
      if (length > BATCH_LENGTH && batch.length > 0) break;
      batch.push(entry);
    }
    this.sent += batch.length;
    return batch;
  }

  /** Plays one tick of the log. Returns false if the match will not do as the room's did. */
  private follow(match: Match): boolean {
    if (match.result) return false;
    // Each command in the log was obeyed, so the match's own log says how far it has come.
    for (let next = this.commands[match.log.length]; next?.[0] === match.tick; next = this.commands[match.log.length]) {
      if (match.obey(next[1]) !== null) return false;
    }
    match.endTick();
    return true;
  }

  private agrees(match: Match): boolean {
    const last = Math.min(match.checkpoints.length, this.checkpoints.length) - 1;
    if (match.checkpoints[last] !== this.checkpoints[last]) return false;
    return match.tick !== this.final?.ticks || match.hash() === this.final.hash;
  }

  private compare(): void {
    if (!this.hopeless && !this.agrees(this.match)) this.rebuild();
  }

  private rebuild(): void {
    const { match } = this;
    const fresh = new Match(match.rules, match.setup, match.seed);
    while (fresh.tick < this.ticks && this.follow(fresh));
    this.hopeless = fresh.tick < this.ticks || !this.agrees(fresh);
    if (!this.hopeless) {
      // A lone player is ahead of the room, by the commands that are on their way.
      while (fresh.tick < match.tick && !fresh.result) {
        fresh.step(this.pending.filter(([tick]) => tick === fresh.tick).map(([, command]) => command));
      }
      match.restore(fresh);
    }
    this.line.strayed(!this.hopeless);
  }
}
