import { at } from "../core/lists.ts";
import { CHECKPOINT_SECONDS, type LogEntry, Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import type { Kinds, Rules } from "../core/rules.ts";
import { check } from "../core/schema.ts";
import { checkCommand, type Seated } from "../core/seats.ts";
import { clockTime } from "../stage/words.ts";
import { allAtOnce, type Job } from "./job.ts";
import { type Run, summarise } from "./run.ts";
import { MAX_SECONDS } from "./run-file.ts";

interface Verification<K extends Kinds> {
  /** At the last tick that can be trusted: the end, or else the last checkpoint that matched. */
  match: Match<K>;
  /** Why the run does not verify, if it does not. */
  fault: string | null;
}

function verified<K extends Kinds>({ match, fault }: Verification<K>): Match<K> {
  if (fault) throw new Problem(fault);
  return match;
}

/** A run whose setup and commands its game's rules have accepted, ready to be played forward. */
export class Playback<K extends Kinds = Kinds> {
  private readonly setup: K["setup"];
  private readonly commands: LogEntry<K["command"]>[];

  constructor(
    readonly rules: Rules<K>,
    readonly run: Run,
  ) {
    if (run.ticks > MAX_SECONDS * rules.ticksPerSecond) {
      throw new Problem(`it is ${run.ticks} ticks long, which is more than ${MAX_SECONDS / 3600} hours of play.`);
    }
    this.setup = check(rules.setupSchema, run.setup, "setup");
    this.commands = run.commands.map(([tick, command], index) => [
      tick,
      checkCommand(rules, command, `commands[${index}][1]`),
    ]);
  }

  start(): Match<K> {
    return new Match(this.rules, this.setup, this.run.seed);
  }

  /** Plays one tick as it was recorded. Returns the reasons for any commands that were refused. */
  step(match: Match<K>): string[] {
    return match.step(this.due(match));
  }

  playTo(match: Match<K>, tick: number): Match<K> {
    return allAtOnce(this.playingTo(match, tick));
  }

  *playingTo(match: Match<K>, tick: number): Job<Match<K>> {
    const ticks = tick - match.tick;
    for (let played = 0; played < ticks; played++) {
      this.step(match);
      yield played / ticks;
    }
    return match;
  }

  verify(): Verification<K> {
    return allAtOnce(this.verifying(undefined, false));
  }

  /**
   * Plays the whole run and compares it with the file. `visit` sees the match at its start and at every good checkpoint.
   * With `pauses`, it yields after each tick and command, which makes it about a tenth slower.
   */
  *verifying(visit?: (match: Match<K>) => void, pauses = true): Job<Verification<K>> {
    const match = this.start();
    let trusted = 0;
    const cause = yield* this.comparing(match, pauses, () => {
      trusted = match.tick;
      visit?.(match);
    });
    if (cause === null) return { match, fault: this.summaryFault(match) };
    const time = clockTime(trusted / this.rules.ticksPerSecond);
    return {
      match: yield* this.playingTo(this.start(), trusted),
      fault: `it stops matching its record after ${time} (tick ${trusted}): ${cause}. It was edited or damaged.`,
    };
  }

  /** The match at the run's end, or a Problem if the run does not verify. */
  finish(): Match<K> {
    return verified(this.verify());
  }

  *finishing(): Job<Match<K>> {
    return verified(yield* this.verifying());
  }

  /** The commands recorded for the match's next tick. */
  private due(match: Match<K>): Seated<K["command"]>[] {
    const due: Seated<K["command"]>[] = [];
    // Each recorded command was obeyed, so the match's own log says how far it has come.
    for (let index = match.logLength; this.commands[index]?.[0] === match.tick; index++) {
      due.push(at(this.commands, index)[1]);
    }
    return due;
  }

  /** Plays until the match strays from the record, and says how it did; null if it never does. */
  private *comparing(match: Match<K>, pauses: boolean, onTrusted: () => void): Job<string | null> {
    const { run, rules } = this;
    const period = CHECKPOINT_SECONDS * rules.ticksPerSecond;
    onTrusted();
    while (match.tick < run.ticks) {
      if (match.result) return `the game ends at tick ${match.tick}, not ${run.ticks}`;
      for (const command of this.due(match)) {
        const refusal = match.obey(command);
        if (refusal !== null) return `a command at tick ${match.tick} is refused ("${refusal}")`;
        if (pauses) yield match.tick / run.ticks;
      }
      match.endTick();
      if (pauses) yield match.tick / run.ticks;
      if (match.tick % period !== 0) continue;
      const index = match.checkpoints.length - 1;
      if (match.checkpoints[index] !== run.checkpoints[index]) return `checkpoint ${index + 1} differs`;
      onTrusted();
    }
    if (match.hash() !== run.hash) return "the final hash differs";
    return run.checkpoints.length > match.checkpoints.length ? "it has checkpoints beyond its last tick" : null;
  }

  private summaryFault(match: Match<K>): string | null {
    const claimed = this.run.summary;
    if ((claimed.seat ?? 0) >= match.seats) return `summary.seat says ${claimed.seat}, but there is no such seat.`;
    const actual = summarise(match, claimed);
    const field = (["result", "score", "seconds", "stars", "levelStars", "easiest", "marks"] as const).find(
      (name) => String(claimed[name]) !== String(actual[name]),
    );
    if (!field) return null;
    return `summary.${field} says ${JSON.stringify(claimed[field])}, but playing it gives ${JSON.stringify(actual[field])}. It was edited.`;
  }
}
