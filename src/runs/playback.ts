import { CHECKPOINT_SECONDS, type LogEntry, Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import type { Kinds, Rules } from "../core/rules.ts";
import { check } from "../core/schema.ts";
import { checkCommand } from "../core/seats.ts";
import { clockTime } from "../stage/words.ts";
import { type Run, summarise } from "./run.ts";
import { MAX_SECONDS } from "./run-file.ts";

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
    // Each recorded command was obeyed, so the match's own log says how far it has come.
    const first = match.log.length;
    let end = first;
    while (this.commands[end]?.[0] === match.tick) end++;
    return end === first ? match.step() : match.step(this.commands.slice(first, end).map(([, command]) => command));
  }

  playTo(match: Match<K>, tick: number): Match<K> {
    for (let left = tick - match.tick; left > 0; left--) this.step(match);
    return match;
  }

  /**
   * Plays the whole run and compares it with what the file says. The match is at the last tick that can be trusted:
   * the end, or else the last checkpoint that matched. `visit` sees the match at its start and at every good checkpoint.
   */
  verify(visit?: (match: Match<K>) => void): { match: Match<K>; fault: string | null } {
    const { run, rules } = this;
    const period = CHECKPOINT_SECONDS * rules.ticksPerSecond;
    const match = this.start();
    let trusted = 0;
    const astray = (cause: string): { match: Match<K>; fault: string } => ({
      match: this.playTo(this.start(), trusted),
      fault: `it stops matching its record after ${clockTime(trusted / rules.ticksPerSecond)} (tick ${trusted}): ${cause}. It was edited or damaged.`,
    });

    visit?.(match);
    while (match.tick < run.ticks) {
      if (match.result) return astray(`the game ends at tick ${match.tick}, not ${run.ticks}`);
      const [refusal] = this.step(match);
      if (refusal !== undefined) return astray(`a command at tick ${match.tick - 1} is refused ("${refusal}")`);
      if (match.tick % period !== 0) continue;
      const index = match.checkpoints.length - 1;
      if (match.checkpoints[index] !== run.checkpoints[index]) return astray(`checkpoint ${index + 1} differs`);
      trusted = match.tick;
      visit?.(match);
    }
    if (match.hash() !== run.hash) return astray("the final hash differs");
    if (run.checkpoints.length > match.checkpoints.length) return astray("it has checkpoints beyond its last tick");
    return { match, fault: this.summaryFault(match) };
  }

  /** The match at the run's end, or a Problem if the run does not verify. */
  finish(): Match<K> {
    const { match, fault } = this.verify();
    if (fault) throw new Problem(fault);
    return match;
  }

  private summaryFault(match: Match<K>): string | null {
    const claimed = this.run.summary;
    const actual = summarise(match, claimed);
    const field = (["result", "score", "seconds", "stars", "levelStars", "easiest", "marks"] as const).find(
      (name) => String(claimed[name]) !== String(actual[name]),
    );
    if (!field) return null;
    return `summary.${field} says ${JSON.stringify(claimed[field])}, but playing it gives ${JSON.stringify(actual[field])}. It was edited.`;
  }
}
