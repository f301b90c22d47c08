import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/maths.ts";
import type { Tick } from "../../../core/rules.ts";
import type { Lean } from "./commands.ts";
import type { Facing } from "./facing.ts";
import type { Floor } from "./floor.ts";
import type { FurnitureKind, ItemKind, MonsterKind, Theme } from "./kinds.ts";
import type { Door } from "./plan.ts";
import type { Tuning } from "./setup.ts";

// Distances are in tiles and times in ticks.

export interface Body extends Point {
  /** Tiles a tick, from a blow or a fall. It dies away. */
  drift: Point;
}

export interface Hero extends Body {
  facing: Facing;
  stick: { x: Lean; y: Lean; creep: boolean };
  health: number;
  swing: { age: number; facing: Facing; struck: number[] } | null;
  swingAgain: boolean;
  /** Time left in which nothing hurts. */
  safe: number;
  /** Time since the last wound, until a kept heart mends it. */
  bleeding: number;
  /** Time spent under the bed; null when out of it. */
  hidden: number | null;
  /** Time left in which a blow is an ambush. */
  ambush: number;
}

export type Mood = "idle" | "wandering" | "chasing";
export type Action = "none" | "windup" | "strike" | "recover" | "dazed" | "reeling";

/** What the monsters of every mode have. */
export interface Creature<Kind> extends Body {
  id: number;
  kind: Kind;
  health: number;
  facing: Facing;
  mood: Mood;
  /** Until an idler or wanderer changes its mind, or a chaser looks for a new path. */
  patience: number;
  action: Action;
  actionLeft: number;
  turnLeft: number;
  /** Where it wanders or strikes, with length 1. */
  aim: Point;
  /** The next stop on its path. */
  stop: Point | null;
}

export interface Monster extends Creature<MonsterKind> {
  /** Which of its row's phases a boss is in. Other monsters stay "first". */
  form: string;
}

/** `x` and `y` are its middle. */
export interface Piece extends Point {
  id: number;
  kind: FurnitureKind;
  health: number;
  secret: boolean;
}

export interface Item extends Body {
  id: number;
  kind: ItemKind;
  /** Time until it can be picked up. */
  airborne: number;
}

export interface Seeker extends Point {
  walks: boolean;
  facing: Facing;
  following: boolean;
  stop: Point | null;
  /** Time until it looks for a new path. */
  patience: number;
  /** Tiles a second. */
  pace: number;
  /** How many tiles of the search are on show. */
  shown: number;
  /** Walls drawn and erased. */
  edits: number;
}

export interface Room {
  title: string;
  theme: Theme;
  puppy: string;
  tip: string;
  floor: Floor;
  back: Door | null;
  onward: Door | null;
  /** Its puppy is saved, so the way onward is open. */
  saved: boolean;
  monsters: Monster[];
  furniture: Piece[];
  items: Item[];
  seeker: Seeker | null;
}

export interface Puppy extends Point {
  /** The room that it came from. */
  room: number;
  facing: Facing;
  /** Time since it last had to follow. */
  rested: number;
  /** The next stop on its path, while something stands between it and its leader. */
  stop: Point | null;
  barking: boolean;
}

export interface State {
  mode: "story" | "lab";
  tuning: Tuning;
  rooms: Room[];
  here: number;
  hero: Hero;
  puppies: Puppy[];
  coins: number;
  hearts: number;
  bed: boolean;
  monsterPoints: number;
  timeLeft: number;
  /** Time since the hero last got anywhere. */
  stalled: number;
  /** Time left of the puppies' party, once all are saved. */
  party: number | null;
  skipped: boolean;
  nextId: number;
}

type Plain = "swing" | "block" | "ambush" | "heal" | "hide" | "emerge" | "bark" | "unlock" | "enter" | "hint";
type OfMonster = "notice" | "puzzle" | "windup" | "attack" | "crash" | "summon" | "transform" | "miss";

export type RescueEvent<Kind = MonsterKind, Loot = ItemKind> = Point &
  (
    | { type: Plain | "caught" | "cheer" }
    | { type: "hurt" }
    | { type: OfMonster; kind: Kind }
    | { type: "hit"; id: number; kind: Kind }
    | { type: "kill"; kind: Kind; points: number }
    | { type: "knock"; id: number; kind: FurnitureKind }
    | { type: "smash"; kind: FurnitureKind }
    | { type: "drop"; kind: Loot }
    | { type: "pickup"; kind: Loot; points: number }
  );

export type RescueTick = Tick<RescueEvent>;

/** A tick of any mode, for the rules that all of them share. */
export interface SharedTick<Kind = never> extends Dice {
  emit: (event: Point & ({ type: Plain } | { type: OfMonster; kind: Kind })) => void;
}

export function roomOf(state: State): Room {
  // Not `at`, which every list in the program passes through, and which is slow for that.
  return state.rooms[state.here] as Room;
}

export function placeOf({ x, y }: Point): Point {
  return { x, y };
}
