import type { Dice } from "./dice.ts";
import type { Difficulty, Kinds, Rules } from "./rules.ts";

/** What a player picks before a game. */
export interface Choice {
  mode: string;
  /** From 1. Without it, the mode is played through. */
  level?: number;
  difficulty?: Difficulty;
  /** Absent for one. */
  players?: number;
}

export interface Mode {
  name: string;
  title: string;
  /** One line for the title card, of at most 60 characters. */
  blurb: string;
  /** The titles of the levels that can be played alone. */
  levels: readonly string[];
  /** The default difficulty, in a mode that has difficulties. */
  difficulty?: Difficulty;
  /** The most players that it seats; by default, one. */
  players?: number;
  /** The game's long mode: menus put it first, and `sim` gives it an hour. The default stays the first of the list. */
  deep?: boolean;
  /** Left off the title card and out of the help. */
  secret?: boolean;
}

/** In the order that menus show them. */
export function deepFirst(modes: readonly Mode[]): Mode[] {
  return modes.toSorted((a, b) => Number(b.deep ?? false) - Number(a.deep ?? false));
}

/** A level that somebody made, ready to play. */
export interface CustomLevel<K extends Kinds> {
  title: string;
  /** The listed mode whose rules and controls it has; by default, those of a level of the first. */
  mode?: string;
  /** The most players that it seats; by default, its mode's. */
  players?: number;
  /** Asked for when a game starts, since the difficulty is chosen after the level is opened. */
  setup(choice: Choice): K["setup"];
  /** It plays the same at every difficulty, so none is offered. */
  fixed?: boolean;
  /** What was left out or changed on the way in. */
  notices: string[];
  author?: string;
  /** What its title card says in place of its mode's goal. */
  goal?: string;
  /** One more line for its title card. */
  challenge?: string;
  /** What it was read from, so that it can be kept or edited. `name` is the file's, without its ending. */
  file?: { name: string; text: string };
}

export interface Opened<T> {
  level: T;
  /** What was left out or changed on the way in. */
  notices: string[];
}

/** A game's level files. */
export interface LevelCodec<T, K extends Kinds> {
  /** As in ".map". They decide whose a file is only when no game recognises its text. */
  readonly endings: readonly string[];
  /** Whether the text is meant as one of this game's levels, well formed or not. */
  recognises(text: string): boolean;
  /** Throws a Problem that names the field or line. The level may be unfinished. `name` is the file's, without its ending. */
  read(text: string, name: string): Opened<T>;
  /** Absent from a game that has no builder. */
  write?(level: T): string;
  /** Throws a Problem that says why, if the level cannot be played. */
  playable(opened: Opened<T>): CustomLevel<K>;
}

/** A level file, ready to play. */
export function readLevel<T, K extends Kinds>(codec: LevelCodec<T, K>, text: string, name: string): CustomLevel<K> {
  return { ...codec.playable(codec.read(text, name)), file: { name, text } };
}

/** Asked five times a second, like a person, and told only what a person could see. */
export type Bot<K extends Kinds> = (view: K["view"]) => K["command"][];

/** What of a setup affects play: all but its titles, hints and looks. */
export interface Essence {
  /** Levels and tuning. A change here is a new edition, with score tables of its own. */
  designed: unknown;
  /** What was made from the seed. */
  generated?: unknown;
}

/** The fingerprints that each release brought, by mode, with spaces between them. Their scores stay ranked for good. */
export type Editions = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** What a game needs for two seats to meet in `quadcade arena`. */
export interface Rivalry<K extends Kinds> {
  /** The mode that is played unless another is named. */
  readonly mode: string;
  /** The computer opponent, playing from a seat. */
  opponent(setup: K["setup"], difficulty: Difficulty, dice: Dice): Bot<K>;
  /** Whether the first two seats are on one team, by the view of the first. */
  areAllies(view: K["view"]): boolean;
}

/** All of a game that runs without a screen. */
export interface Game<K extends Kinds = Kinds> {
  readonly title: string;
  readonly rules: Rules<K>;
  /** The first is the default. */
  readonly modes: readonly Mode[];
  /** The official setup for a choice, which has been checked against `modes`. */
  setup(choice: Choice, seed: number): K["setup"];
  readonly levelCodec?: LevelCodec<unknown, K>;
  essence(setup: K["setup"], mode: string): Essence;
  readonly editions: Editions;
  /** A player of ordinary skill. The dice are its own, for reaction times and whims. */
  autoBot(dice: Dice): Bot<K>;
  /** The obvious strategy, which a deep mode has to defeat. */
  simpleBot?(dice: Dice): Bot<K>;
  randomBot(dice: Dice): Bot<K>;
  /** Absent from a game whose seats never play against each other. */
  readonly rivalry?: Rivalry<K>;
}
