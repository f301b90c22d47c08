import { MAX_SEED } from "./core/dice.ts";
import { type CustomLevel, type Game, readLevel } from "./core/game.ts";
import { Problem, within } from "./core/problem.ts";
import type { Difficulty, Kinds, Result } from "./core/rules.ts";
import { check, whole, words } from "./core/schema.ts";
import { checkCommand } from "./core/seats.ts";
import { findEntry, playbackOf } from "./games/catalogue.ts";
import type * as registry from "./games/registry.ts";
import { startRecording } from "./runs/match-request.ts";
import { Recorder } from "./runs/recorder.ts";
import { marked, type Origin, originOf, recordRun } from "./runs/run.ts";
import { readRun, writeRun } from "./runs/run-file.ts";
import { MAX_FILE_BYTES } from "./runs/stored-file.ts";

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
  /** An independent copy. With a `seed` it has other luck from here on, and neither it nor its forks can be saved. */
  fork(options?: { seed?: number }): Match<Name>;
}

export interface MatchOptions<Name extends GameName> {
  game: Name;
  mode?: string;
  /** From 1: that level alone. */
  level?: number;
  /** In place of `level`: the text of a level file or a map. */
  levelText?: string;
  difficulty?: Difficulty;
  /** How many seats are played by commands; by default, one. */
  players?: number;
  /** From 0 to 4294967295; by default, a random one. */
  seed?: number;
}

const seedSchema = whole(0, MAX_SEED);
const INNER = Symbol("inner");

interface Face {
  [INNER](): Recorder["match"];
}

function getter(read: (match: Recorder["match"]) => unknown): PropertyDescriptor {
  return {
    enumerable: true,
    configurable: true,
    get(this: Face): unknown {
      return read(this[INNER]());
    },
  };
}

/** Shared by all matches. V8 keeps an object with getters of its own until a full collection, which slows a search. */
const getters = {
  tick: getter((match) => match.tick),
  view: getter((match) => match.view),
  outcome: getter((match) => match.result && { result: match.result, score: match.standing.score }),
};

/** A match with no `origin` has had its luck changed, so no run could play it again. */
function publicFace<Name extends GameName>(recorder: Recorder, origin: Origin | null): Match<Name> {
  const { match } = recorder;
  const { rules } = match;
  const opened = match.tick;
  const source = (): Origin | null => (origin && match.tick > opened ? marked(origin, "bot") : origin);
  const checked = (command: unknown, index: number): object => checkCommand(rules, command, `commands[${index}]`);
  const face: Omit<Match<Name>, keyof typeof getters> & Face = {
    game: rules.game as Name,
    [INNER]: () => match,
    viewFor: (seat) => match.viewFor(check(whole(0, match.seats - 1), seat, "seat")) as View<Name>,
    step(commands = []): string[] {
      if (!Array.isArray(commands)) throw new TypeError("step takes an array of commands.");
      // Most ticks have no commands, and are so short that mapping an empty list would show.
      const refusals = recorder.step(commands.length > 0 ? commands.map(checked) : commands);
      return refusals.length > 0 ? refusals.map(({ reason }) => reason) : [];
    },
    save(): string {
      const played = source();
      if (!played) throw new Problem("A fork with a seed of its own cannot be saved: no run could play it again.");
      return writeRun(recordRun(match, played));
    },
    hash: () => match.hash(),
    fork(options): Match<Name> {
      if (options?.seed === undefined) return publicFace(recorder.fork(), source());
      return publicFace(recorder.fork(check(seedSchema, options.seed, "seed")), null);
    },
  };
  return Object.defineProperties(face, getters) as typeof face & Match<Name>;
}

function levelFrom({ title, levelCodec }: Game, levelText: unknown): CustomLevel<Kinds> {
  if (!levelCodec) throw new Problem(`${title} has no level files, so it takes no levelText.`);
  const text = check(words(MAX_FILE_BYTES), levelText, "levelText");
  return within("levelText", () => readLevel(levelCodec, text.replace(/^\uFEFF/, ""), "Level"));
}

/** Starts a game. Throws an Error that says why if the game has no such mode, level, difficulty or option. */
export function createMatch<Name extends GameName>(options: MatchOptions<Name>): Match<Name> {
  const { game: name, mode, level, levelText, difficulty, players, seed, ...others } = options;
  const [unknown] = Object.keys(others);
  const known = "game, mode, level, levelText, difficulty, players and seed";
  if (unknown) throw new Problem(`There is no option "${unknown}". There are ${known}.`);
  if (level !== undefined && levelText !== undefined) throw new Problem("Give either level or levelText, not both.");
  const { game } = findEntry(name);
  const custom = levelText === undefined ? undefined : levelFrom(game, levelText);
  const { match, origin } = startRecording(game, { mode, level, custom, difficulty, players, seed });
  return publicFace(new Recorder(match), marked(origin, "bot"));
}

/** Plays a run forward to its last tick. Throws an Error that says why if it is not a run, or does not verify. */
export function openRun<Name extends GameName = GameName>(text: string): Match<Name> {
  return within("The run", () => {
    const run = readRun(text);
    return publicFace(new Recorder(playbackOf(run).finish()), originOf(run));
  });
}
