import { botDevice, type InputDevice } from "../core/bots.ts";
import type { Game } from "../core/game.ts";
import { range } from "../core/lists.ts";
import type { Match } from "../core/match.ts";
import { type Seated, seated } from "../core/seats.ts";
import type { Playback } from "../runs/playback.ts";
import { Recorder } from "../runs/recorder.ts";

/** Moves a match on. It decides when a tick happens and whose commands go into it; a screen only shows it. */
export abstract class Driver {
  /** How much of the next tick's time has passed, from 0 to 1. */
  fraction = 0;

  constructor(readonly match: Match) {}

  /** Lets game time pass, and says how many ticks it brings. */
  ticksDue(seconds: number): number {
    // Without the 1e-9, a sum of frames such as 144 × 1/144 would fall just short of its last tick.
    const owed = this.fraction + seconds * this.match.rules.ticksPerSecond + 1e-9;
    this.fraction = owed % 1;
    return Math.floor(owed);
  }

  /** Plays one tick, or returns false if there is none to play. A driver that guesses puts each correction through `ease`. */
  abstract step(ease?: (correct: () => void) => void): boolean;
}

/** A person in a seat, as a driver sees them. */
export interface Sitter {
  readonly seat: number;
  /** What they mean to do in the next tick, without the seat. Ask once a tick. */
  takeCommands(): object[];
  /** Tells them why a command was not obeyed. */
  refuse(reason: string): void;
}

/** A game in progress: all that the play screen needs of it. */
export abstract class LiveDriver extends Driver {
  /** Whether it stands still under a menu or an offer, and keeps the speed that this machine asks for. */
  abstract readonly waits: boolean;
  /** Why the game cannot go on although it has not ended, if so. */
  abstract readonly full: string | null;
  /** False if its state cannot be trusted, and so must not replace the last save. */
  abstract readonly intact: boolean;
  /** The match to store while these commands wait for the next tick. */
  abstract matchWith(waiting: Seated<object>[]): Match;

  /** False while the match is a guess, whose ending may yet be taken back. */
  get isCertain(): boolean {
    return true;
  }

  /** The commands that it has taken from the people here, and has yet to play. */
  get pending(): readonly object[] {
    return [];
  }
}

/** A game played here and now, with a person or a bot in each seat. */
export class LocalDriver extends LiveDriver {
  readonly waits = true;
  /** False during a tick, and for good if the rules threw. */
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

  /** A copy that has played the next tick, and so holds them. */
  matchWith(waiting: Seated<object>[]): Match {
    if (waiting.length === 0) return this.match;
    const ahead = this.recorder.fork();
    ahead.step(waiting);
    // A save has to be a game that can go on.
    return ahead.match.result ? this.match : ahead.match;
  }
}

/** Bots play the seats that nobody sits in. */
export function driveLocally(game: Game, match: Match, people: readonly Sitter[]): LocalDriver {
  const sitterIn = (seat: number): Sitter | undefined => people.find((each) => each.seat === seat);
  const devices = range(match.seats).map((seat): InputDevice => {
    const sitter = sitterIn(seat);
    return sitter ? () => sitter.takeCommands() : botDevice(game, "auto", match.seed, seat);
  });
  return new LocalDriver(match, devices, (seat, reason) => sitterIn(seat)?.refuse(reason));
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
