import { LiveDriver } from "../../arcade/drivers.ts";
import type { Match } from "../../core/match.ts";
import type { LiveRun } from "./live-run.ts";

/** After a longer gap than this, in seconds, the game jumps to the present and what was missed makes no sound. */
export const GAP_SECONDS = 2;

/** A game whose time is kept by a room. */
export abstract class RoomDriver extends LiveDriver {
  readonly waits = false;
  readonly full = null;
  readonly intact = true;

  constructor(
    protected readonly live: LiveRun,
    match: Match,
  ) {
    super(match);
  }

  override get isCertain(): boolean {
    return this.live.match.result !== null;
  }

  matchWith(): Match {
    return this.live.match;
  }

  protected ticksIn(seconds: number): number {
    return seconds * this.match.rules.ticksPerSecond;
  }
}
