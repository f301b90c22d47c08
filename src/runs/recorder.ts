import { MAX_VALUES, valuesIn } from "../core/json.ts";
import type { Match } from "../core/match.ts";
import type { Seated } from "../core/seats.ts";
import { MAX_COMMANDS, MAX_SECONDS, TickLoad } from "./run-file.ts";
import { MAX_FILE_BYTES } from "./stored-file.ts";

interface Size {
  values: number;
  bytes: number;
}

/** Kept free in a file for its summary, four hours of checkpoints and one more command of the largest kind. */
const RESERVE: Size = { values: 12_000, bytes: 150_000 };

interface Refusal {
  seat: number;
  reason: string;
}

function sizeOf({ setup, log }: Match): Size {
  const data = [setup, log];
  return { values: valuesIn(data), bytes: new TextEncoder().encode(JSON.stringify(data)).length };
}

/** Plays a match on within the limits of a run file, so that whatever has been played can be stored. */
export class Recorder {
  constructor(
    readonly match: Match,
    private readonly size = sizeOf(match),
  ) {}

  /** Why the game cannot go on, in words for the player; null while the run has room. */
  get full(): string | null {
    const limit = this.limitReached();
    return limit && `The game stops here: a run holds at most ${limit}.`;
  }

  /** Like `Match.step`, but it also refuses the commands that a run cannot hold. A caller that finds it `full` stops. */
  step(commands: readonly Seated<object>[]): Refusal[] {
    const { match, size } = this;
    if (match.result) return commands.map(({ seat = 0 }) => ({ seat, reason: "The game is over" }));
    const refusals: Refusal[] = [];
    const load = new TickLoad();
    for (const command of commands) {
      const values = valuesIn(command);
      const reason = this.full ?? load.refuse(values) ?? match.obey(command);
      if (reason === null) {
        load.add(values);
        // The entry around it, `[tick,command],`, counts too.
        size.values += values + 3;
        size.bytes += JSON.stringify(match.log.at(-1)).length + 1;
      } else {
        refusals.push({ seat: command.seat ?? 0, reason });
      }
    }
    match.endTick();
    return refusals;
  }

  fork(): Recorder {
    return new Recorder(this.match.fork(), { ...this.size });
  }

  private limitReached(): string | null {
    const { match, size } = this;
    if (match.tick >= MAX_SECONDS * match.rules.ticksPerSecond) return `${MAX_SECONDS / 3600} hours of play`;
    if (match.log.length >= MAX_COMMANDS) return `${MAX_COMMANDS} commands`;
    if (size.values + RESERVE.values > MAX_VALUES) return `${MAX_VALUES} values`;
    if (size.bytes + RESERVE.bytes > MAX_FILE_BYTES) return `${MAX_FILE_BYTES >> 20} MB`;
    return null;
  }
}
