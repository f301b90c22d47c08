import type { Sitter } from "../../arcade/drivers.ts";
import { clamp } from "../../core/maths.ts";
import type { LiveRun } from "./live-run.ts";
import { isPredicted, QUIET_SECONDS } from "./protocol.ts";
import { GAP_SECONDS, RoomDriver } from "./room-driver.ts";

/** Seconds by which a room's timer may be late. */
const SLACK = 0.012;

/**
 * Shows only what the room has played, evenly and as soon as the lag allows. A command is meant for the tick that will
 * be open when it arrives, so it takes effect one round trip later. Without a sitter, it is how any game is watched.
 */
export class DelayDriver extends RoomDriver {
  /** What was ordered while the game stood still is stale. */
  private stale = false;

  constructor(
    live: LiveRun,
    private readonly sitter?: Sitter,
  ) {
    super(live, live.match);
  }

  override get pending(): readonly object[] {
    return this.live.unplayed;
  }

  override ticksDue(): number {
    const { live, match } = this;
    // A room whose game ticks quickly does not report each tick.
    const present = live.heardTick - this.ticksIn(SLACK + (isPredicted(match.rules) ? QUIET_SECONDS : 0));
    const goal = Math.min(Math.floor(present), live.ticks);
    if (goal - match.tick > this.ticksIn(GAP_SECONDS)) {
      live.skipTo(goal - 1);
      this.stale = true;
    }
    this.fraction = clamp(present - Math.max(goal, match.tick), 0, 1);
    for (const reason of live.refusals.splice(0)) this.sitter?.refuse(reason);
    return Math.max(0, goal - match.tick);
  }

  step(): boolean {
    const { live } = this;
    const commands = this.sitter?.takeCommands() ?? [];
    const tick = Math.max(0, Math.floor(live.openTick));
    if (!this.stale) live.order(commands.map((command) => [tick, command]));
    this.stale = false;
    return live.play();
  }
}
