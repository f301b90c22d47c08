import { Problem, within } from "./core/problem.ts";
import type { Difficulty, Result } from "./core/rules.ts";
import { check, whole } from "./core/schema.ts";
import { checkCommand } from "./core/seats.ts";
import { findEntry, playbackOf } from "./games/catalogue.ts";
import type * as registry from "./games/registry.ts";
import { startRecording } from "./runs/match-request.ts";
import { Recorder } from "./runs/recorder.ts";
import { marked, type Origin, originOf, recordRun } from "./runs/run.ts";
import { readRun, writeRun } from "./runs/run-file.ts";

export type GameName = keyof typeof registry;

type KindsOf<Name extends GameName> = NonNullable<(typeof registry)[Name]["kinds"]>;

/** What a player of that game can see. */
export type View<Name extends GameName> = KindsOf<Name>["view"];
/** What a player of that game can do. `seat` says which player, and is 0 when left out. */
export type Command<Name extends GameName> = KindsOf<Name>["command"] & { seat?: number };

export interface Match<Name extends GameName = GameName> {
  readonly game: Name;
  /** Ticks played so far. */
  readonly tick: number;
  /** Seat 0's. */
  readonly view: View<Name>;
  /** The game as that seat sees it. Throws if the match has no such seat. */
  viewFor(seat: number): View<Name>;
  /** Seat 0's; null until the game ends. */
  readonly outcome: { result: Result; score: number } | null;
  /**
   * Plays one tick with these commands, and returns a reason for each that the rules refused.
   * Once the game is as long as a run can be, it refuses them all. Throws, changing nothing, on a malformed command.
   */
  step(commands?: readonly Command<Name>[]): string[];
  /** The game so far as a run, in JSON text. */
  save(): string;
  hash(): string;
  /** An independent copy. */
  fork(): Match<Name>;
}

export interface MatchOptions<Name extends GameName> {
  game: Name;
  mode?: string;
  /** From 1: that level alone. */
  level?: number;
  difficulty?: Difficulty;
  /** How many seats are played by commands; by default, one. */
  players?: number;
  /** From 0 to 4294967295; by default, a random one. */
  seed?: number;
}

function publicFace<Name extends GameName>(recorder: Recorder, origin: Origin): Match<Name> {
  const { match } = recorder;
  const { rules } = match;
  const opened = match.tick;
  const source = (): Origin => (match.tick > opened ? marked(origin, "bot") : origin);
  const checked = (command: unknown, index: number): object => checkCommand(rules, command, `commands[${index}]`);
  return {
    game: rules.game as Name,
    get tick(): number {
      return match.tick;
    },
    get view(): View<Name> {
      return match.view as View<Name>;
    },
    viewFor: (seat) => match.viewFor(check(whole(0, match.seats - 1), seat, "seat")) as View<Name>,
    get outcome(): Match["outcome"] {
      const { result } = match;
      return result && { result, score: match.standing.score };
    },
    step(commands = []): string[] {
      if (!Array.isArray(commands)) throw new TypeError("step takes an array of commands.");
      // Most ticks have no commands, and are so short that mapping an empty list would show.
      const refusals = recorder.step(commands.length > 0 ? commands.map(checked) : commands);
      return refusals.length > 0 ? refusals.map(({ reason }) => reason) : [];
    },
    save: () => writeRun(recordRun(match, source())),
    hash: () => match.hash(),
    fork: () => publicFace(recorder.fork(), source()),
  };
}

/** Starts a game. Throws an Error that says why if the game has no such mode, level, difficulty or option. */
export function createMatch<Name extends GameName>(options: MatchOptions<Name>): Match<Name> {
  const { game, mode, level, difficulty, players, seed, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown)
    throw new Problem(`There is no option "${unknown}". There are game, mode, level, difficulty, players and seed.`);
  const { match, origin } = startRecording(findEntry(game).game, { mode, level, difficulty, players, seed });
  return publicFace(new Recorder(match), marked(origin, "bot"));
}

/** Plays a run forward to its last tick. Throws an Error that says why if it is not a run, or does not verify. */
export function openRun<Name extends GameName = GameName>(text: string): Match<Name> {
  return within("The run", () => {
    const run = readRun(text);
    return publicFace(new Recorder(playbackOf(run).finish()), originOf(run));
  });
}
