import { SeededDice } from "./dice.ts";
import { Hasher } from "./hash.ts";
import { clone, copy } from "./json.ts";
import { Ledger } from "./ledger.ts";
import { range } from "./lists.ts";
import type { Kinds, Result, Rules, Standing, Tick } from "./rules.ts";
import type { Seated } from "./seats.ts";

export const CHECKPOINT_SECONDS = 5;

export type LogEntry<Command> = [tick: number, command: Seated<Command>];

type Listener<Event> = ((event: Event) => void) | null;

class MatchTick<Event> extends SeededDice implements Tick<Event> {
  number = 0;
  listener: Listener<Event> = null;

  emit(event: Event): void {
    this.listener?.(event);
  }
}

/** One game in progress. Play, replay, verifying and bots all move it on in the same way. */
export class Match<K extends Kinds = Kinds> {
  readonly seats: number;
  private entries = new Ledger<LogEntry<K["command"]>>();
  private hashes = new Ledger<string>();
  private readonly clock: MatchTick<K["event"]>;
  private state: K["state"];
  /** Made when it is first wanted, since most forks are dropped before that. */
  private hasher: Hasher | null = null;
  /** This tick's views by seat, each made when it is first read. */
  private views: K["view"][] | null = null;

  constructor(
    readonly rules: Rules<K>,
    readonly setup: K["setup"],
    readonly seed: number,
    /** For a fork, which is spared the making of its first map. */
    state?: K["state"],
  ) {
    this.seats = rules.seats?.(setup) ?? 1;
    this.clock = new MatchTick(seed);
    this.state = state ?? rules.start(copy(setup), this.clock);
  }

  get tick(): number {
    return this.clock.number;
  }

  /** Every command that was obeyed. With the seed and the setup, this is the whole game. */
  get log(): LogEntry<K["command"]>[] {
    return this.entries.items;
  }

  /** Unlike `log.length`, it spares a fork the copying of its log. */
  get logLength(): number {
    return this.entries.length;
  }

  /** The hash after each CHECKPOINT_SECONDS of play. */
  get checkpoints(): string[] {
    return this.hashes.items;
  }

  /** Seat 0's, as are `result` and `standing`. */
  get view(): K["view"] {
    return this.viewFor(0);
  }

  get result(): Result | null {
    return this.resultFor(0);
  }

  get standing(): Standing {
    return this.standingFor(0);
  }

  /** The seats that have won. */
  get winners(): number[] {
    return range(this.seats).filter((seat) => this.resultFor(seat) === "won");
  }

  viewFor(seat: number): K["view"] {
    this.views ??= [];
    this.views[seat] ??= this.rules.view(this.state, seat);
    return this.views[seat];
  }

  resultFor(seat: number): Result | null {
    return this.rules.outcome(this.state, seat);
  }

  standingFor(seat: number): Standing {
    return this.rules.standing(this.state, seat);
  }

  /** Returns the listener that it replaces. */
  listen(listener: Listener<K["event"]>): Listener<K["event"]> {
    const replaced = this.clock.listener;
    this.clock.listener = listener;
    return replaced;
  }

  /** Obeys what it can of the commands and plays one tick. Returns the reason for each command it refused. */
  step(commands: readonly Seated<K["command"]>[] = []): string[] {
    if (this.result) return commands.map(() => "The game is over");
    const refusals: string[] = [];
    for (const command of commands) {
      const reason = this.obey(command);
      if (reason !== null) refusals.push(reason);
    }
    this.endTick();
    return refusals;
  }

  /** Why the command would not be obeyed now; null if it would. */
  refusal(command: Seated<K["command"]>): string | null {
    const { seat = 0 } = command;
    return seat < this.seats ? this.rules.refuse(this.state, command, seat) : `This game has no seat ${seat}`;
  }

  /** The first part of `step`, for one command: obeys it, or returns why not. */
  obey(command: Seated<K["command"]>): string | null {
    const { rules, state, clock } = this;
    const reason = this.refusal(command);
    if (reason !== null) return reason;
    this.entries.push([clock.number, command]);
    rules.apply(state, command, clock, command.seat ?? 0);
    return null;
  }

  /** The rest of `step`, once the tick's commands have been given. */
  endTick(): void {
    const { rules, state, clock } = this;
    rules.step(state, clock);
    clock.number++;
    this.views = null;
    if (clock.number % (CHECKPOINT_SECONDS * rules.ticksPerSecond) === 0) this.hashes.push(this.hash());
  }

  hash(): string {
    this.hasher ??= new Hasher(this.rules.constants);
    return this.hasher.digest([this.clock.number, this.clock.position, this.state]);
  }

  /** With `luck`, a seed, the copy rolls other dice from here on, so its log does not play back. */
  fork(luck?: number): Match<K> {
    const twin = new Match(this.rules, this.setup, this.seed, clone(this.state, this.rules.constants));
    twin.clock.number = this.clock.number;
    twin.clock.position = (luck === undefined ? this.clock : new SeededDice(luck)).position;
    twin.entries = this.entries.fork();
    twin.hashes = this.hashes.fork();
    return twin;
  }

  /** Becomes a copy of another match of the same game. Their logs agree before the tick `since`, so that part stays. */
  restore(source: Match<K>, since = 0): void {
    this.state = clone(source.state, this.rules.constants);
    this.clock.number = source.clock.number;
    this.clock.position = source.clock.position;
    this.views = null;
    this.entries.cutTo(this.log.findLastIndex(([tick]) => tick < since) + 1);
    for (const entry of source.log.slice(this.logLength)) this.entries.push(entry);
    this.hashes = source.hashes.fork();
  }
}
