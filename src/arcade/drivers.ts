import type { InputDevice } from "../core/bots.ts";
import type { Match } from "../core/match.ts";
import { seated } from "../core/seats.ts";
import type { Playback } from "../runs/playback.ts";
import { Recorder } from "../runs/recorder.ts";

/** Moves a match on. It decides when a tick happens and whose commands go into it; a screen only shows it. */
export abstract class Driver {
  /** How much of the next tick's time has passed, from 0 to 1. */
  fraction = 0;

  constructor(readonly match: Match) {}

  /** Lets game time pass, and says how many ticks it brings. */
  ticksDue(seconds: number): number {
    // The crumb keeps a sum of frames such as 144 × 1/144 from falling just short of its last tick.
    const owed = this.fraction + seconds * this.match.rules.ticksPerSecond + 1e-9;
    this.fraction = owed % 1;
    return Math.floor(owed);
  }

  /** Plays one tick, or returns false if there is none to play. */
  abstract step(): boolean;
}

/** A game played here and now, with a person or a bot in each seat. */
export class LocalDriver extends Driver {
  /** False during a tick. If it stays false the rules threw, and the state that they left cannot be trusted. */
  intact = true;
  private readonly recorder: Recorder;

  /** `devices` go by seat. `onRefusal` hears of each command that was not obeyed. */
  constructor(
    match: Match,
    private readonly devices: InputDevice[],
    private readonly onRefusal?: (seat: number, reason: string) => void,
  ) {
    super(match);
    this.recorder = new Recorder(match);
  }

  /** Why the game cannot go on although it has not ended, if so. */
  get full(): string | null {
    return this.recorder.full;
  }

  step(): boolean {
    const { match } = this;
    if (match.result || this.full) return false;
    const commands = this.devices.flatMap((device, seat) => device(match).map((command) => seated(command, seat)));
    this.intact = false;
    const refusals = this.recorder.step(commands);
    this.intact = true;
    for (const { seat, reason } of refusals) this.onRefusal?.(seat, reason);
    return true;
  }

  /** The match to store while a seat's commands wait for the next tick: a copy that has played it, and so holds them. */
  matchWith(seat: number, waiting: object[]): Match {
    if (waiting.length === 0) return this.match;
    const ahead = this.recorder.fork();
    ahead.step(waiting.map((command) => seated(command, seat)));
    // A save has to be a game that can go on.
    return ahead.match.result ? this.match : ahead.match;
  }
}

/** A game played from its run, every seat as it was recorded, up to the tick `end`. */
export class ReplayDriver extends Driver {
  constructor(
    match: Match,
    private readonly playback: Playback,
    private readonly end: number,
  ) {
    super(match);
  }

  step(): boolean {
    if (this.match.tick >= this.end) return false;
    this.playback.step(this.match);
    return true;
  }
}
