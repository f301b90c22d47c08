import { MAX_VALUES, valuesIn } from "../core/json.ts";
import type { Match } from "../core/match.ts";
import type { Seated } from "../core/seats.ts";
import { MAX_COMMANDS, MAX_SECONDS, TickLoad } from "./run-file.ts";
import { MAX_FILE_BYTES } from "./stored-file.ts";

/** What a setup and its log may take. The rest is for a summary, four hours of checkpoints and the largest command. */
const ROOM = { values: MAX_VALUES - 12_000, bytes: MAX_FILE_BYTES - 150_000 };
/** Commands hold numbers and short words, so none of their values takes more, with its name. */
const MOST_BYTES_A_VALUE = 200;

/** How much of a file a match takes. */
interface Size {
  values: number;
  /** When it was last measured: its bytes and values, and the length of its log. */
  measured: { bytes: number; values: number; entries: number };
}

interface Refusal {
  command: Seated<object>;
  seat: number;
  reason: string;
}

function refusal(command: Seated<object>, reason: string): Refusal {
  return { command, seat: command.seat ?? 0, reason };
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
      measured: { bytes: bytesIn(match.setup), values: 0, entries: 0 },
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
    if (match.result) return commands.map((command) => refusal(command, "The game is over"));
    const refusals = commands.length > 0 ? this.obey(commands) : [];
    match.endTick();
    return refusals;
  }

  fork(luck?: number): Recorder {
    return new Recorder(this.match.fork(luck), { ...this.size });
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
        refusals.push(refusal(command, reason));
      }
    }
    return refusals;
  }

  private limitReached(): string | null {
    const { match, size } = this;
    if (match.tick >= MAX_SECONDS * match.rules.ticksPerSecond) return `${MAX_SECONDS / 3600} hours of play`;
    if (match.logLength >= MAX_COMMANDS) return `${MAX_COMMANDS} commands`;
    if (size.values > ROOM.values) return `${MAX_VALUES} values`;
    return this.isOutOfBytes() ? `${MAX_FILE_BYTES >> 20} MB` : null;
  }

  /** Measuring a command costs as much as a tick, so it waits until those since the last time could fill the file. */
  private isOutOfBytes(): boolean {
    const { match, size } = this;
    const { bytes, values, entries } = size.measured;
    if (match.logLength > entries && bytes + (size.values - values) * MOST_BYTES_A_VALUE > ROOM.bytes) {
      // Less one, since the two brackets of this list stand for one comma in the file.
      const added = bytesIn(match.log.slice(entries)) - 1;
      size.measured = { bytes: bytes + added, values: size.values, entries: match.logLength };
    }
    return size.measured.bytes > ROOM.bytes;
  }
}
