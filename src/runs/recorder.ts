import { MAX_VALUES, valuesIn } from "../core/json.ts";
import type { Match } from "../core/match.ts";
import type { Seated } from "../core/seats.ts";
import { MAX_COMMANDS, MAX_SECONDS, TickLoad } from "./run-file.ts";
import { MAX_FILE_BYTES } from "./stored-file.ts";

/** No game's schema lets a larger command through. */
const LARGEST_COMMAND = { values: 6500, bytes: 80_000 };
/** What a setup and its log may take. The rest of a file is for its summary, its checkpoints and one more command. */
const ROOM = {
  values: MAX_VALUES - 5500 - LARGEST_COMMAND.values,
  bytes: MAX_FILE_BYTES - 70_000 - LARGEST_COMMAND.bytes,
};

/** How much of a file a match takes. `bytes` covers its setup and the first `measured` entries of its log. */
interface Size {
  values: number;
  bytes: number;
  measured: number;
}

interface Refusal {
  seat: number;
  reason: string;
}

/** As JSON in UTF-8, or a little over: whatever is not ASCII counts as three bytes. */
function bytesIn(data: unknown): number {
  const json = JSON.stringify(data);
  return json.length + 2 * json.replace(/[ -~]+/g, "").length;
}

/** Plays a match on within the limits of a run file, so that whatever has been played can be stored. */
export class Recorder {
  constructor(
    readonly match: Match,
    private readonly size: Size = {
      values: valuesIn([match.setup, match.log]),
      bytes: bytesIn(match.setup),
      measured: 0,
    },
  ) {}

  /** Why the game cannot go on, in words for the player; null while the run has room. */
  get full(): string | null {
    const limit = this.limitReached();
    return limit && `The game stops here: a run holds at most ${limit}.`;
  }

  /** Like `Match.step`, but it also refuses the commands that a run cannot hold. Time passes even when it is `full`. */
  step(commands: readonly Seated<object>[]): Refusal[] {
    const { match } = this;
    if (match.result) return commands.map(({ seat = 0 }) => ({ seat, reason: "The game is over" }));
    const refusals = commands.length > 0 ? this.obey(commands) : [];
    match.endTick();
    return refusals;
  }

  fork(): Recorder {
    return new Recorder(this.match.fork(), { ...this.size });
  }

  private obey(commands: readonly Seated<object>[]): Refusal[] {
    const refusals: Refusal[] = [];
    const load = new TickLoad();
    for (const command of commands) {
      const values = valuesIn(command);
      const reason = this.full ?? load.refuse(values) ?? this.match.obey(command);
      if (reason === null) {
        load.add(values);
        // The entry around it, `[tick,command],`, counts too.
        this.size.values += values + 3;
      } else {
        refusals.push({ seat: command.seat ?? 0, reason });
      }
    }
    return refusals;
  }

  private limitReached(): string | null {
    const { match, size } = this;
    if (match.tick >= MAX_SECONDS * match.rules.ticksPerSecond) return `${MAX_SECONDS / 3600} hours of play`;
    if (match.log.length >= MAX_COMMANDS) return `${MAX_COMMANDS} commands`;
    if (size.values > ROOM.values) return `${MAX_VALUES} values`;
    return this.isOutOfBytes() ? `${MAX_FILE_BYTES >> 20} MB` : null;
  }

  /** Measuring costs as much as a tick, so it waits until the commands that it has not seen could fill the file. */
  private isOutOfBytes(): boolean {
    const { size } = this;
    const { log } = this.match;
    const unmeasured = log.length - size.measured;
    if (unmeasured > 0 && size.bytes + unmeasured * LARGEST_COMMAND.bytes > ROOM.bytes) {
      // Less one, since the two brackets of this list stand for one comma in the file.
      size.bytes += bytesIn(log.slice(size.measured)) - 1;
      size.measured = log.length;
    }
    return size.bytes > ROOM.bytes;
  }
}
