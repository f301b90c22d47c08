import type { Point } from "../../../../core/maths.ts";
import type { Offer } from "../../../../core/offer.ts";
import type { Difficulty } from "../../../../core/rules.ts";
import type { CharmKind, Ware, WeaponKind } from "../../levels/haunt/gear.ts";
import type { FoeKind } from "../../levels/haunt/monsters.ts";
import type { BreedKind } from "../../levels/haunt/puppies.ts";
import type { Facing } from "../facing.ts";
import type { DoorView, HeroView, ItemView, MonsterView, PuppyView, RescueView, RoomView } from "../view.ts";
import type { HazardKind, Lock, LootKind, Sign } from "./house.ts";
import type { Guise, MissileKind, Pattern, Storey } from "./rows.ts";
import type { Cause, Doing, HarmKind, Shot } from "./state.ts";

// Haunt's view is the story's, with more. Places are in tiles, speeds in tiles a second and times in ticks.

export interface HauntHeroView extends HeroView {
  seat: number;
  weapon: WeaponKind;
  /** False while a thrown weapon is in the air. */
  armed: boolean;
  /** How fast a walk is just now. */
  speed: number;
  /** `aim` is where the swing turned to, with length 1. */
  swing: { facing: Facing; progress: number; aim: Point } | null;
  /** The roll under way, in which nothing hurts. */
  roll: { aim: Point; progress: number } | null;
  /** Time until the next roll; 0 when it is ready. */
  rollIn: number;
  /** While `health` is 0: how far the other hero has got with reviving this one, from 0 to 1. */
  revival: number;
}

/** `flying` is true of whatever no blow can touch just now: a drifting ghost, a bat, mist. */
export interface FoeView extends Omit<MonsterView, "kind"> {
  kind: FoeKind;
  missile: false;
  /** The radius of its body. A weapon reaches it from `size - 0.375` farther off. */
  size: number;
  /** The attack that it is winding up, making or resting from. */
  attack: Pattern | null;
  /** From 0 to 1 and back, in a leap. */
  height: number;
  guise: Guise | null;
  /** False in the dark, where only its eyes show. */
  lit: boolean;
  /** A wisp keeps it from harm. */
  warded: boolean;
  burning: boolean;
  chilled: boolean;
  pinned: boolean;
}

/** A missile in the air. It is always `flying`, in the `action` "strike", with `lunge` tiles to go. */
export interface MissileView extends Omit<MonsterView, "kind"> {
  kind: MissileKind;
  missile: true;
  hazard: false;
  /** From 0 to 1, for one that comes down from above. `x` and `y` are its shadow. */
  height: number;
}

/** Ground that hurts within `reach`, in its "windup" or its "strike". It is `flying` and a `missile`, since no blow touches it. */
export interface PerilView extends Omit<MissileView, "kind" | "hazard"> {
  kind: Exclude<HarmKind, MissileKind | "blow">;
  hazard: true;
}

/**
 * Ground that will hurt: a circle of `radius` that waits for `wait`, goes `length` along `aim` at `speed`, and stays for
 * `lasts`. A hero whose middle is inside it is hurt.
 */
export interface ThreatView extends Point {
  id: number;
  kind: HarmKind;
  cause: Cause;
  /** The id of the monster that makes it; 0 for none. */
  owner: number;
  radius: number;
  aim: Point;
  length: number;
  speed: number;
  wait: number;
  lasts: number;
  /** How much of the warning has passed, from 0 to 1. */
  progress: number;
}

/** One tile, but for sunlight, which falls from its place to the bottom wall, `SUNBEAM` tiles to each side. */
export interface HazardView extends Point {
  id: number;
  kind: HazardKind;
  /** Spikes go from `ready` through `warning` to `active`, and a chandelier to `spent`, as spikes do after a fight. */
  state: "ready" | "warning" | "active" | "spent";
}

export interface LootView extends Omit<ItemView, "kind"> {
  kind: LootKind;
  /** A puppy's. */
  breed: BreedKind | null;
  /** A puppy is caged, and a chest shut, until the fight is won. */
  caged: boolean;
}

export interface ShotView extends Point, Pick<Shot, "id" | "kind" | "seat" | "aim"> {}

export interface PackView extends Omit<PuppyView, "home"> {
  home: Storey;
  breed: BreedKind;
  doing: Doing;
  /** How much of its `working` is done, from 0 to 1. */
  progress: number;
  /** What it is running to, working on or pointing at. */
  goal: Point | null;
  carrying: LootKind | null;
  /** Rises from 0 to 1 as it rests. At 1 it is ready to work. */
  ready: number;
}

export interface SavedView {
  breed: BreedKind;
  name: string;
  home: Storey;
  /** Jobs done. */
  deeds: number;
  /** False for one that waits at home. */
  withYou: boolean;
}

/** A hidden door is listed once a puppy has barked at it. A blow opens it. */
export interface HauntDoorView extends DoorView {
  /** The `number` of the room behind it. */
  to: number;
  sign: Sign;
  lock: Lock;
  visited: boolean;
}

export interface HauntRoomView extends Omit<RoomView, "theme" | "doors"> {
  theme: Storey;
  /** As in the story, and `_` is a pit. */
  tiles: string[];
  doors: HauntDoorView[];
  sign: Sign;
  dark: boolean;
  /** No fight is on, so the doors are open and walking is quick. */
  cleared: boolean;
  /** Waves of monsters still to come. */
  waves: number;
}

/** A room that has been entered, or whose door has been seen. `x` and `y` are its column and row on the plan. */
export interface MapRoomView extends Point {
  number: number;
  sign: Sign;
  visited: boolean;
  /** The doors that have been seen. */
  doors: { side: Facing; to: number; lock: Lock }[];
  /** What has been left lying there, coins aside. */
  left: LootKind[];
}

export interface BossView {
  id: number;
  kind: FoeKind;
  health: number;
  maxHealth: number;
  /** From 1. */
  phase: number;
  phases: number;
}

export interface HauntView
  extends Omit<RescueView, "mode" | "room" | "hero" | "monsters" | "items" | "puppies" | "inventory" | "offer"> {
  mode: "haunt";
  difficulty: Difficulty;
  /** `number` is from 1 to 3, and `last` is that of the floor on which this game ends. `puppies` are still to be saved. */
  floor: { number: number; last: number; theme: Storey; puppies: number };
  room: HauntRoomView;
  map: MapRoomView[];
  hero: HauntHeroView;
  /** The other seat's hero, in a game for two. */
  others: HauntHeroView[];
  /** Monsters, and after them their missiles. A mimic is in `furniture` until it wakes. */
  monsters: (FoeView | MissileView | PerilView)[];
  boss: BossView | null;
  threats: ThreatView[];
  hazards: HazardView[];
  shots: ShotView[];
  /** In a dark room, the circles that are lit. */
  lights: (Point & { radius: number })[];
  items: LootView[];
  /** Walking up to it brings an offer. */
  shop: (Point & { wares: { id: Ware; price: number }[] }) | null;
  /** Those who are with you; at the party, all who were saved. */
  puppies: PackView[];
  saved: SavedView[];
  inventory: { coins: number; hearts: number; bed: boolean; keys: number; charms: CharmKind[] };
  /** Option ids are wares, breeds and, last, "leave". */
  offer: Offer | null;
  /** The game stands still while the other seat chooses. */
  waiting: boolean;
}
