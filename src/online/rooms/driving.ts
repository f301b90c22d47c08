import { type LiveDriver, LocalDriver, type Sitter } from "../../arcade/drivers.ts";
import type { Match } from "../../core/match.ts";
import { DelayDriver } from "./delay-driver.ts";
import type { LiveRun } from "./live-run.ts";
import { isPredicted } from "./protocol.ts";
import { RollbackDriver } from "./rollback-driver.ts";

/** A player alone plays as they would at home, and the room is told of each command. Nothing waits for it. */
class SoloDriver extends LocalDriver {
  constructor(
    private readonly live: LiveRun,
    sitter: Sitter,
  ) {
    super(live.match, [() => sitter.takeCommands()], (_, reason) => sitter.refuse(reason));
  }

  override step(): boolean {
    const { log } = this.match;
    const known = log.length;
    const stepped = super.step();
    this.live.order(log.slice(known));
    return stepped;
  }
}

/** The match to show for a game in a room, and how to drive it. The run must have caught up. */
export function driving(live: LiveRun): { match: Match; drive(people: readonly Sitter[]): LiveDriver } {
  const predicts = live.seat !== null && !live.isSolo && isPredicted(live.match.rules);
  const match = predicts ? live.match.fork() : live.match;
  return {
    match,
    drive([sitter]): LiveDriver {
      if (sitter && live.isSolo) return new SoloDriver(live, sitter);
      return sitter && predicts ? new RollbackDriver(live, match, sitter) : new DelayDriver(live, sitter);
    },
  };
}
