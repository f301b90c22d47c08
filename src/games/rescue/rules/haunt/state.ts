import { at } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import type { Tick } from "../../../../core/rules.ts";
import { listed, type Roster } from "../../../../core/schema.ts";
import type { CharmKind, Ware, WeaponKind } from "../../levels/haunt/gear.ts";
import type { Danger } from "../../levels/haunt/hazards.ts";
import type { FoeKind } from "../../levels/haunt/monsters.ts";
import type { BreedKind } from "../../levels/haunt/puppies.ts";
import type { Facing } from "../facing.ts";
import type { Floor } from "../floor.ts";
import type { FurnitureKind } from "../kinds.ts";
import type { Body, Creature, Puppy as Follower, RescueEvent, Hero as Walker } from "../state.ts";
import type { Doorway, HazardKind, HouseRoom, LootKind, Sign } from "./house.ts";
import type { MissileKind, Pattern, Phase, Recipe, Slot, Species, Storey, Trait } from "./rows.ts";
import type { Tables } from "./setup.ts";

// Distances are in tiles and times in ticks.

export interface Hero extends Walker {
  seat: number;
  weapon: WeaponKind;
  swing: { age: number; facing: Facing; struck: number[]; aim: Point } | null;
  roll: { age: number; aim: Point; from: Point; struck: number[] } | null;
  /** Time until the next roll. */
  winded: number;
  /** Time for which the other hero has stood by this fallen one. */
  tended: number;
}

export interface Foe extends Creature<FoeKind> {
  /** Three facts of its species and phase that every tick asks for. */
  size: number;
  speed: number;
  airborne: boolean;
  maxHealth: number;
  phase: number;
  /** The whole length of its action. */
  actionTicks: number;
  /** The index of the attack under way or last made, and how many more times it will be made. */
  attack: number;
  encores: number;
  /** Where its strike takes it, and whether it meets something there. */
  landing: Point | null;
  crashes: boolean;
  /** Time left of each. */
  reload: number;
  burning: number;
  chilled: number;
  pinned: number;
  disguise: FurnitureKind | null;
  /** The id of the monster that called it up; 0 if none did. */
  master: number;
}

export type HarmKind = MissileKind | "blow" | "blast" | "spikes" | "chandelier" | "fire";
export type Cause = FoeKind | Danger;

/**
 * Whatever can hurt a hero: a circle that waits, in plain view, and then travels. Nothing else hurts but a fall, so
 * every harm is announced with the very ground that it will cover.
 */
export interface Harm extends Point {
  id: number;
  kind: HarmKind;
  cause: Cause;
  /** The id of the monster whose attack it is; 0 for the house's own. */
  owner: number;
  radius: number;
  aim: Point;
  /** What is left of its way, and its speed in tiles a tick. */
  length: number;
  pace: number;
  /** Time until it hurts, of `warning` in all. */
  wait: number;
  warning: number;
  /** Time for which it stays at the end of its way. */
  lasts: number;
  /** In hearts, and in sword blows to a monster. */
  damage: number;
  crush: number;
  /** Where it is thrown from, if it comes down from above. */
  from: Point | null;
  struck: number[];
}

/** What a hero has thrown, or sent back. */
export interface Shot extends Point {
  id: number;
  kind: "boomerang" | "moonbeam" | "reflection";
  seat: number;
  aim: Point;
  /** What is left of its way out. A boomerang then comes back. */
  length: number;
  damage: number;
  struck: number[];
}

export interface Piece extends Point {
  id: number;
  kind: FurnitureKind;
  health: number;
  /** Seconds until a torn curtain hangs again. */
  mending: number;
}

export interface Hazard extends Point {
  id: number;
  kind: HazardKind;
  /** Time until spikes next rise, a fallen chandelier hangs again, or sunlight fades. */
  timer: number;
}

export interface Loot extends Body {
  id: number;
  kind: LootKind;
  /** Time until it can be picked up. */
  airborne: number;
  breed?: BreedKind;
  /** A chest's, once it has been opened. */
  wares?: Ware[];
}

/** Where a monster comes in: of one kind, or of any that suits a slot. */
export interface Post extends Point {
  kind: FoeKind | Slot;
}

export interface Room extends Point {
  title: string;
  theme: Storey;
  sign: Sign;
  dark: boolean;
  puppy: BreedKind | null;
  floor: Floor;
  /** Its map, to look up slick ground in. Null if it has none. */
  slick: Floor | null;
  /** `found` is whether a hidden door has been barked at. */
  doors: (Doorway & { found: boolean })[];
  /** The index of the room from which it was first entered; -1 for the first room, and null until it is entered. */
  cameFrom: number | null;
  /** Empty once its fight is won. */
  posts: Post[];
  /** A fight has been won here, and its traps are at rest. */
  calm: boolean;
  furniture: Piece[];
  hazards: Hazard[];
  items: Loot[];
  shop: (Point & { wares: Ware[] }) | null;
}

/** A puppy is `running` to its job, and then `working` at it. It is `pointing` at a hidden door or a mimic. */
export type Doing = "following" | "running" | "working" | "pointing";

export interface Puppy extends Follower {
  breed: BreedKind;
  doing: Doing;
  /** Time spent on what it is doing. */
  spent: number;
  /** Time until it will work again. */
  rest: number;
  /** The id of what it is after, and where that is. */
  quarry: number;
  goal: Point | null;
  patience: number;
  carrying: LootKind | null;
}

export interface Saved {
  breed: BreedKind;
  home: Storey;
  /** Jobs done. */
  deeds: number;
}

export type Offering = { seat: number } & ({ from: "shop" } | { from: "chest"; id: number } | { from: "pack" });

export interface State extends Tables {
  mode: "haunt";
  /** The floors still to come. */
  above: HouseRoom[][];
  /** Floors climbed in this game. */
  climbed: number;
  recipe: Recipe<FoeKind>;
  rooms: Room[];
  here: number;
  heroes: Hero[];
  maxHealth: number;
  /** These four are of the heroes' room. No door opens until its fight is won. */
  monsters: Foe[];
  waves: (Point & { kind: FoeKind })[][];
  harms: Harm[];
  shots: Shot[];
  /** The monsters here have seen the trick with the bed. */
  wary: boolean;
  /** The id of the monster last struck by a hero. */
  struck: number;
  /** Kinds that this floor has yet to bring in, and its fights so far. */
  newcomers: FoeKind[];
  fights: number;
  /** Both in the order in which they will be met. */
  litter: BreedKind[];
  deck: CharmKind[];
  pack: Puppy[];
  saved: Saved[];
  /** The charms held, in the order that they were found, and the strength of each. */
  build: CharmKind[];
  kit: Roster<CharmKind, number>;
  /** Blows landed, for the storm jar, and the damage that treats add to the next. */
  blows: number;
  treats: number;
  /** Whether a fight has left something to dig for. */
  buried: boolean;
  offering: Offering | null;
  /** A hero is still standing at what made the last offer. */
  browsing: boolean;
  coins: number;
  earned: number;
  hearts: number;
  keys: number;
  bed: boolean;
  monsterPoints: number;
  clock: number;
  stalled: number;
  party: number | null;
  skipped: boolean;
  lastHarm: Cause | null;
  nextId: number;
}

type Released = RescueEvent<FoeKind, LootKind>;

/** Those of the story, and more. `seat` is on those that happen to one hero. */
export type HauntEvent = { seat?: number } & (
  | Exclude<Released, { type: "hurt" }>
  | (Point &
      (
        | { type: "hurt"; cause: Cause }
        /** `dodge` is a roll through harm, `down` a hero's fall, and `tumble` anyone's fall into a pit. */
        | { type: "roll" | "dodge" | "down" | "revive" | "tumble" | "throw" | "catch" | "reflect" }
        /** A fight begins, is joined by more, or is won; a hidden door is found, or broken open; the stairs are climbed. */
        | { type: "shut" | "wave" | "cleared" | "found" | "breach" | "climb" }
        | { type: "boss" | "reveal" | "warded" | "sunburn" | "slammed"; kind: FoeKind }
        /** A monster's attack is let loose. */
        | { type: "loose"; kind: FoeKind; pattern: Pattern }
        /** The house announces a harm; a harm begins to hurt; a missile meets something. */
        | { type: "creak" | "impact" | "shatter"; kind: HarmKind; radius: number }
        /** A curtain comes down. */
        | { type: "tear" }
        /** A puppy is saved, does its job, or goes to wait at home. */
        | { type: "rescue" | "job" | "home"; breed: BreedKind }
        /** A charm takes effect here; `from` is where lightning or a bang comes from. */
        | { type: "charm"; kind: CharmKind; from: Point }
        | { type: "gain"; ware: Ware; price: number }
        /** Why a door, a strongbox or the shop does nothing. */
        | { type: "denied"; reason: string }
      ))
);

export type HauntTick = Tick<HauntEvent>;

export function roomOf(state: State): Room {
  // Not `at`, which is slow for being shared by every kind of list.
  return state.rooms[state.here] as Room;
}

export function speciesOf(state: State, { kind }: { kind: FoeKind }): Species<FoeKind> {
  return listed(state.species, kind);
}

export function phaseOf(state: State, foe: Foe): Phase<FoeKind> {
  return at(speciesOf(state, foe).phases, foe.phase);
}

export function has(state: State, foe: { kind: FoeKind }, trait: Trait): boolean {
  return speciesOf(state, foe).traits.includes(trait);
}

export function isBoss(state: State, foe: { kind: FoeKind }): boolean {
  return speciesOf(state, foe).phases.length > 1;
}

export function isStanding({ health }: Hero): boolean {
  return health > 0;
}

export function isFighting(state: State): boolean {
  return roomOf(state).posts.length > 0;
}
