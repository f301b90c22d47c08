import type { Sitter } from "../../arcade/drivers.ts";
import { hashData } from "../../core/hash.ts";
import type { LogEntry, Match } from "../../core/match.ts";
import { clamp } from "../../core/maths.ts";
import { seated } from "../../core/seats.ts";
import { Echoes, type Happening } from "./echoes.ts";
import type { LiveRun } from "./live-run.ts";
import { GAP_SECONDS, RoomDriver } from "./room-driver.ts";

// In seconds.
/** A command leaves with its frame, which in a terminal may be this long after its tick. */
const FRAME = 0.035;
/** With no news for this long the game stands still, since a longer guess is seldom right. */
const LONGEST_GUESS = 1;
/** An event that was taken back may come again this much later, with a command that the room has moved. */
const ECHO = 0.25;

/** The events that some work on a match brings. Its own listener does not hear them. */
function overhear(match: Match, work: () => void): Happening[] {
  const happenings: Happening[] = [];
  const listener = match.listen((event) => happenings.push({ tick: match.tick, event }));
  work();
  match.listen(listener);
  return happenings;
}

function entriesBetween(log: LogEntry<object>[], from: number, to: number): LogEntry<object>[] {
  return log.slice(log.findLastIndex(([tick]) => tick < from) + 1).filter(([tick]) => tick < to);
}

/**
 * Shows a guess that runs ahead of the room, by just enough for a command to arrive in time for the tick that it was
 * played in here. So one's own moves show at once, and stand. When the room's log differs from the guess, as it does
 * with each of a partner's commands, the guess becomes a copy of the certain match and is played forward again.
 */
export class RollbackDriver extends RoomDriver {
  /** The test mode: it rolls back on every tick, and throws if that changes a guess which was right. */
  paranoid = false;
  private readonly echoes = new Echoes();
  /** The tick that the guess should have reached. */
  private goal = 0;
  /** Where the guess last set out from. A command meant for an earlier tick is late, and is guessed to be played there. */
  private base = 0;

  constructor(
    live: LiveRun,
    guess: Match,
    private readonly sitter: Sitter,
  ) {
    super(live, guess);
  }

  override ticksDue(): number {
    const { live, match } = this;
    const present = live.openTick + this.ticksIn(FRAME);
    this.goal = Math.min(Math.floor(present), live.ticks + this.ticksIn(LONGEST_GUESS));
    this.fraction = clamp(present - Math.max(this.goal, match.tick), 0, 1);
    // The guess has told the player why a command is refused. If only the room refuses it, the guess was wrong.
    live.refusals.length = 0;
    const due = this.goal - match.tick;
    if (due > this.ticksIn(GAP_SECONDS) || live.final) return 1;
    return Math.max(0, due);
  }

  step(ease = (correct: () => void): void => correct()): boolean {
    const { live, match, echoes } = this;
    const wasAway = this.goal - match.tick > this.ticksIn(GAP_SECONDS);
    const happenings = this.reconcile(wasAway ? this.goal - 1 : match.tick, ease);
    const goesOn = !match.result && !live.final && match.tick < this.goal;
    const events = echoes.sift(happenings);
    if (wasAway) events.length = 0;
    if (goesOn) events.push(...echoes.sift(overhear(match, () => this.guess(this.sitter.takeCommands()))));
    echoes.forget(live.match.tick, match.tick);

    const listener = match.listen(null);
    match.listen(listener);
    for (const event of events) listener?.(event);
    return goesOn;
  }

  /** Takes in the room's news. If the guess was wrong, returns the events of playing it again up to `present`. */
  private reconcile(present: number, ease: (correct: () => void) => void): Happening[] {
    const { live, match } = this;
    const certain = live.match;
    const since = certain.tick;
    const happenings = overhear(certain, () => {
      while (live.play());
    });
    const wasRight = present === match.tick && this.wasRight(since);
    if (wasRight && !this.paranoid) return [];

    const hash = wasRight && match.hash();
    this.echoes.rewind(present + this.ticksIn(ECHO));
    this.base = certain.tick;
    const replay = (): void => {
      match.restore(certain, since);
      while (match.tick < present && !match.result && !live.final) this.guess();
    };
    const replayed = overhear(match, () => ease(replay));
    if (hash && hash !== match.hash()) throw new Error(`Rolling back to tick ${certain.tick} changed tick ${present}`);
    return [...happenings, ...replayed];
  }

  private wasRight(since: number): boolean {
    const { match, live } = this;
    const { tick, log, checkpoints } = live.match;
    if (live.final) return match.tick === tick && match.hash() === live.match.hash();
    if (match.tick < tick || match.checkpoints[checkpoints.length - 1] !== checkpoints.at(-1)) return false;
    // A command that is still pending for a tick that has passed was refused in the guess, or is late.
    if (live.pending.some(([meant]) => Math.max(meant, this.base) < tick)) return false;
    return hashData(entriesBetween(match.log, since, tick)) === hashData(entriesBetween(log, since, tick));
  }

  /** Plays one tick of the guess, with the pending commands that belong in it and any new ones. */
  private guess(fresh: object[] = []): void {
    const { live, match, sitter } = this;
    for (const [tick, command] of live.pending) {
      if (Math.max(tick, this.base) === match.tick) match.obey(seated(command, sitter.seat));
    }
    const obeyed: LogEntry<object>[] = [];
    for (const command of fresh) {
      const refusal = match.obey(seated(command, sitter.seat));
      if (refusal === null) obeyed.push([match.tick, command]);
      else sitter.refuse(refusal);
    }
    live.order(obeyed);
    match.endTick();
  }
}
