import { at } from "../../../core/lists.ts";
import type { Box, Point, Size } from "../../../core/maths.ts";
import type { Tick } from "../../../core/rules.ts";
import { listed, type Roster } from "../../../core/schema.ts";
import type { RaidEvent } from "./events.ts";
import type { BoonName } from "./expedition/boons.ts";
import type { Journey } from "./expedition/journey.ts";
import type { Zone } from "./geometry.ts";
import { type BuildingKind, type HeroKind, isHero, type SpellKind, type TroopKind } from "./kinds.ts";
import type { Plot } from "./map.ts";
import type { RaidSetup, Village } from "./setup.ts";

// Times are in ticks. Nothing leaves `buildings` or `fighters`, so an id is also an index.

export type RaidTick = Tick<RaidEvent>;

/** In place of an id. */
export const NOBODY = -1;
/** What owns a tile of water or cliff. It is above every id, as an obstacle is above NOBODY. */
export const BARRIER = 99_999;

export interface Building extends Plot {
  id: number;
  health: number;
  target: number;
  reload: number;
  /** What is left of a freeze. */
  frozen?: number;
  /** A beam's shots in a row at its target. */
  streak?: number;
  /** The guards that a guardhouse has sent out. */
  mustered?: number;
  /** The gold left in a storehouse. */
  gold?: number;
  /** A guard's latest step, and what is left of it. */
  step?: { from: Point; wait: number } | null;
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
  /** On its way to the rally flag. */
  called?: boolean;
  /** Whom a healer is tending. */
  patient?: number;
  /** A giant throws each barbarian only once. */
  thrown?: boolean;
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
  /** The fighter that it flies back to. */
  thrower?: number;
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

interface Flag extends Point {
  left: number;
  routes: Route[];
}

/** How a siege came to its end. */
export type Ending = "razed" | "time" | "retreat" | "routed";

/** What a battle has on an expedition, besides. */
export interface Siege {
  /** Rows of the board with only the terrain on them. */
  ground: string[];
  /** Traps and towers that have yet to spring, and the traps that have. */
  hidden: Plot[];
  sprung: Plot[];
  /** The ids of the living guards. They are among the buildings, but own no tile. */
  guards: number[];
  /** The second seat's hero. */
  partner: HeroOrders | null;
  flag: Flag | null;
  flagRest: number;
  /** Gold: the most that may be spent here, what has been, what has been won, and what a storehouse began with. */
  cap: number;
  spent: number;
  looted: number;
  hoard: number;
  /** Time for which nobody has been fighting. */
  lull: number;
  /** The ids of the buildings and fighters that have fallen in this tick, for the boons to answer. */
  fallen: number[];
  slain: number[];
  /** The spells that have been cast, and the heroes that have risen again. */
  cast: SpellKind[];
  risen: HeroKind[];
  ending: Ending | null;
}

export interface Raid extends RaidSetup, Battle {
  journey?: Journey;
  siege?: Siege;
  /** What each earlier village brought. Its length is the index of the present one. */
  past: { score: number; stars: number }[];
}

export function villageOf(raid: Raid): Village {
  return at(raid.villages, raid.past.length);
}

export function heroOf(raid: Raid, reins: HeroOrders): Fighter<HeroKind> {
  return at(raid.fighters, reins.id) as Fighter<HeroKind>;
}

/** A raid that is an expedition. */
export type Trek = Required<Raid>;

export function isTrek(raid: Raid): raid is Trek {
  return raid.journey !== undefined;
}

/** The strength of a boon; 0 unless it has been taken. */
export function boon({ journey, expedition }: Raid, name: BoonName): number {
  return journey?.boons.includes(name) ? (expedition?.boons[name] ?? 0) : 0;
}

export function ordersOf(raid: Raid, seat: number): HeroOrders | null {
  return seat === 0 ? raid.reins : (raid.siege?.partner ?? null);
}

export function setOrders(raid: Raid, seat: number, orders: HeroOrders | null): void {
  if (seat === 0) raid.reins = orders;
  else if (raid.siege) raid.siege.partner = orders;
}

/** The heroes that a seat may bring on. */
export function heroesFor(raid: Raid, seat: number): HeroKind[] {
  return raid.journey ? raid.journey.heroes.slice(seat, seat + 1) : villageOf(raid).heroes;
}

export function fullHealth({ tuning }: Raid, { kind }: Fighter): number {
  return (isHero(kind) ? listed(tuning.heroes, kind) : listed(tuning.troops, kind)).health;
}

export function flies(raid: Raid, { kind }: Fighter): boolean {
  return !isHero(kind) && listed(raid.tuning.troops, kind).flies;
}
