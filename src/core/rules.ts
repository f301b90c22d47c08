import type { GenericSchema } from "valibot";
import type { Dice } from "./dice.ts";

/** The five kinds of data that a game's rules deal in. All are plain JSON. */
export interface Kinds {
  /** Levels and tuning, resolved. Stored whole in a run, so rebalancing never breaks an old one. */
  setup: unknown;
  /** Private to the rules, and changed in place. A field named `unhashed` may be read only by the view. */
  state: unknown;
  /** What a player means to do; never a key or a pixel. */
  command: object;
  /** What a player can see. Public: it only ever gains fields. */
  view: unknown;
  /** Decoration for the presenter: dropping events changes nothing. */
  event: unknown;
}

/** All that rules may know or do beyond their own state. */
export interface Tick<Event> extends Dice {
  /** Steps finished so far. */
  readonly number: number;
  emit(event: Event): void;
}

export const difficulties = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof difficulties)[number];

export type Result = "won" | "lost";

/** For one level. */
export const MOST_STARS = 3;

/** How a game stands in the score tables, at any moment. */
export interface Standing {
  score: number;
  stars?: number;
  /** The stars of each level played so far, in order, where one game plays through several. */
  levelStars?: number[];
  /** The easiest difficulty that the game has been played at. */
  difficulty?: Difficulty;
  /** The difficulty at this moment, in a game where it can be changed. */
  currentDifficulty?: Difficulty;
  /** Shortcuts taken within the rules. Any of them keeps a run out of the ranking. */
  shortcuts?: ("cheated" | "skipped")[];
  /** Why the game was lost, as a sentence. Absent until it is. */
  cause?: string;
}

export interface Rules<K extends Kinds = Kinds> {
  readonly game: string;
  /** Stored in each run. Rules only ever gain, so it stays at 1; a run with a higher one is from a later release. */
  readonly revision: number;
  readonly ticksPerSecond: number;
  /** Bounds every number and list, since a setup may come from a stranger's file. */
  readonly setupSchema: GenericSchema<unknown, K["setup"]>;
  readonly commandSchema: GenericSchema<unknown, K["command"]>;
  /** Names of the state's fields, at any depth, in which nothing is ever changed in place. Forks share them, and a match hashes them once. */
  readonly constants: ReadonlySet<string>;
  /** How many seats a match on this setup has; by default, one. */
  seats?(setup: K["setup"]): number;
  start(setup: K["setup"], tick: Tick<K["event"]>): K["state"];
  /** Why that seat's command cannot be obeyed now, in words for the player; null if it can. */
  refuse(state: K["state"], command: K["command"], seat: number): string | null;
  apply(state: K["state"], command: K["command"], tick: Tick<K["event"]>, seat: number): void;
  step(state: K["state"], tick: Tick<K["event"]>): void;
  /** Shows that seat as the player, and any others beside it. It shares no object with the state. */
  view(state: K["state"], seat: number): K["view"];
  /** Null for every seat until the game is over for all of them. */
  outcome(state: K["state"], seat: number): Result | null;
  standing(state: K["state"], seat: number): Standing;
}

/** What a mode fills in when it has a state of its own. Its game's `Rules` pass each call on to it. */
export type ModeRules<K extends Kinds> = Pick<
  Rules<K>,
  "start" | "refuse" | "apply" | "step" | "view" | "outcome" | "standing"
>;
