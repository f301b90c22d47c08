import { at } from "../../../core/lists.ts";
import type { Box, Point, Size } from "../../../core/maths.ts";
import type { Tick } from "../../../core/rules.ts";
import type { Roster } from "../../../core/schema.ts";
import type { RaidEvent } from "./events.ts";
import type { Zone } from "./geometry.ts";
import type { BuildingKind, HeroKind, SpellKind, TroopKind } from "./kinds.ts";
import type { Plot } from "./map.ts";
import type { RaidSetup, Village } from "./setup.ts";

// Times are in ticks. Nothing leaves `buildings` or `fighters`, so an id is also an index.

export type RaidTick = Tick<RaidEvent>;

/** In place of an id. */
export const NOBODY = -1;

export interface Building extends Plot {
  id: number;
  health: number;
  target: number;
  reload: number;
}

/** A troop or the hero. */
export interface Fighter<Kind = TroopKind | HeroKind> extends Box {
  id: number;
  kind: Kind;
  health: number;
  /** Where it stood before its latest action. */
  fromX: number;
  fromY: number;
  /** What is left of its latest action, and how long that was in all. */
  wait: number;
  span: number;
  target: number;
  /** The building that its latest action struck: its target, or something in the way. */
  struck: number;
  /** Under a rage that lasts to the end. */
  frenzied: boolean;
}

/** What the hero has beyond a troop: a player's orders, and timers for blows, which do not hold up steps. */
export interface HeroOrders {
  id: number;
  facing: Point;
  stick: Point;
  /** A step or a blow that is owed, so that a tap shorter than one action is not lost. */
  stepOwed: Point | null;
  blowOwed: boolean;
  attacking: boolean;
  blowWait: number;
  cooldown: number;
  specialPose: number;
  fistUsed: boolean;
  fistLeft: number;
}

export interface Shot {
  id: number;
  /** The kind of building or hero that fired it. */
  source: BuildingKind | HeroKind;
  from: Point;
  zone: Zone;
  /** The fighter that it follows. */
  target: number;
  damage: number;
  left: number;
  flight: number;
}

interface Aura {
  spell: SpellKind;
  /** Null for the whole village. */
  zone: Zone | null;
  left: number;
}

/** The way to one building for one kind of troop. It steers troops, so it is state and not a mere cache. */
export interface Route {
  kind: TroopKind;
  /** Rows of a character a tile, for the step to take from there. A row that no search has reached is empty. */
  steps: string[];
  /** The battle's clock when it was made. */
  made: number;
}

export type Phase = "scouting" | "fighting" | "won" | "lost";

/** The raid on one village. */
export interface Battle extends Size {
  phase: Phase;
  /** Time spent fighting. */
  clock: number;
  /** What is left of the pause after a victory. */
  rest: number;
  buildings: Building[];
  /** The ids of the buildings that stand, without walls. */
  standing: number[];
  /** The clock when anything last fell. */
  lastCollapse: number;
  /** By tile: the id of what stands there. */
  owners: number[];
  /** By tile: 1 if it can be reached from the board's edge without crossing a wall. */
  outside: number[];
  /** Rows of the board, as in the view. Empty where nothing is dropped. */
  noDrop: string[];
  /** By the id of the building that they lead to. */
  routes: Route[][];
  searchesThisTick: number;
  fighters: Fighter[];
  reins: HeroOrders | null;
  reserves: Roster<TroopKind, number>;
  spells: Roster<SpellKind, number>;
  auras: Aura[];
  shots: Shot[];
  shotsFired: number;
}

export interface Raid extends RaidSetup, Battle {
  /** What each earlier village brought. Its length is the index of the present one. */
  past: { score: number; stars: number }[];
}

export function villageOf(raid: Raid): Village {
  return at(raid.villages, raid.past.length);
}

export function heroOf(raid: Raid, reins: HeroOrders): Fighter<HeroKind> {
  return at(raid.fighters, reins.id) as Fighter<HeroKind>;
}
