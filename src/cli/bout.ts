import { valuesIn } from "../core/json.ts";
import { at, least, range, sum } from "../core/lists.ts";
import type { Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import type { Result } from "../core/rules.ts";
import type { Recording } from "../runs/match-request.ts";
import { Recorder } from "../runs/recorder.ts";

/** How a game went for one seat. `sim` calls a game with no end unfinished, and the arena calls it drawn. */
export type Ending = Result | "drawn" | "unfinished";

export interface Refused {
  /** Absent in a room, which gives only its reason. */
  command?: object;
  reason: string;
}

/** Plays a seat in one game after another. */
export interface Contestant {
  /** Ticks between its questions. */
  readonly every: number;
  sit(recording: Recording, seat: number): void;
  /** Its commands for this tick, with their seat. Throws a Problem if it has failed. */
  ask(): Promise<object[]>;
  refuse(refused: Refused): void;
  leave(ending: Ending): Promise<void>;
  /** After its last game. */
  dismiss(): Promise<void>;
}

export interface Failure {
  seat: number;
  reason: string;
}

/** The seat whose commands take the most room in the run. */
function wordiest({ seats, log }: Match): number {
  const roomOf = (seat: number): number =>
    sum(log, ([, command]) => ((command.seat ?? 0) === seat ? valuesIn(command) : 0));
  return least(range(seats), (seat) => -roomOf(seat)) ?? 0;
}

/**
 * Plays a game until it ends, its time is up, or contestants fail, which it returns. Every answer is waited for, and
 * they are obeyed in the order of the seats, so who is quicker changes nothing. `forbid` refuses more than the rules do.
 */
export async function playBout(
  recording: Recording,
  contestants: readonly Contestant[],
  maxSeconds: number,
  forbid?: (command: object) => string | null,
): Promise<Failure[]> {
  const { match } = recording;
  const recorder = new Recorder(match);
  const failures: Failure[] = [];
  const isDue = ({ every }: Contestant): boolean => match.tick % every === 0;
  const answerOf = async (contestant: Contestant, seat: number): Promise<object[]> => {
    try {
      return (isDue(contestant) ? await contestant.ask() : []).filter((command) => {
        const reason = forbid?.(command);
        if (reason) contestant.refuse({ command, reason });
        return !reason;
      });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      failures.push({ seat, reason: error.message });
      return [];
    }
  };

  for (const [seat, contestant] of contestants.entries()) contestant.sit(recording, seat);
  while (!match.result && match.tick < maxSeconds * match.rules.ticksPerSecond) {
    if (recorder.full) return [{ seat: wordiest(match), reason: `it flooded the game. ${recorder.full}` }];
    const commands = contestants.some(isDue) ? (await Promise.all(contestants.map(answerOf))).flat() : [];
    if (failures.length > 0) break;
    for (const { seat, command, reason } of recorder.step(commands)) at(contestants, seat).refuse({ command, reason });
  }
  return failures.sort((a, b) => a.seat - b.seat);
}
