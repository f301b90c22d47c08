import type { Point } from "../../../core/maths.ts";
import type { Difficulty, Result, Tick } from "../../../core/rules.ts";
import type { Kind, Level, Owner, Side, Tuning, Weather } from "./setup.ts";
import type { Estate, Trail, War, WarEvent } from "./war/state.ts";

/** Where a troop came from. It must not sway the game, since it is left out of the hash. */
export interface Muster {
  from: number;
  /** The id of the first troop that left in the same column. */
  army: number;
}

/** Troops that have their orders but are still inside the walls, where they count and defend as before. */
export interface Column {
  /** The city that they are bound for; null for open ground. */
  to: number | null;
  /** For open ground: the places in the formation, last to be filled first. */
  spots: Point[];
  count: number;
  abreast: number;
  /** Ticks until the next rank leaves. */
  wait: number;
  /** Null until the first rank leaves. */
  unhashed: Muster | null;
}

export interface City extends Point {
  /** Its index in the list of cities. */
  id: number;
  owner: Owner;
  kind: Kind;
  population: number;
  growth: number;
  cap: number;
  /** Growth is added every tick; each TICKS_PER_SECOND of it is one person. */
  sprout: number;
  /** Ticks until it can shoot. */
  reload: number;
  columns: Column[];
  /** Seat 0 has held it, so taking it again earns nothing. */
  claimed: boolean;
  /** In War. */
  estate?: Estate;
}

export interface Troop extends Point {
  id: number;
  owner: Side;
  kind: Kind;
  /** 0 once it has died or gone indoors; it leaves the list when the tick ends. */
  health: number;
  /** The city that it is bound for; null if it is bound for, or parked at, the goal. */
  to: number | null;
  goalX: number;
  goalY: number;
  slowed: boolean;
  /** The lightning storms that have had their one chance at it. */
  spared: number[];
  unhashed: Muster;
  /** In War. */
  trail?: Trail;
}

export interface Shot extends Point {
  id: number;
  owner: Side;
  troop: number;
}

export interface Storm extends Point {
  id: number;
  kind: Weather;
  goalX: number;
  goalY: number;
}

/** A campaign pauses to cheer each victory, then to show the next map. */
export type Phase = "briefing" | "battle" | "victory";

export interface State {
  levels: Level[];
  tuning: Tuning;
  /** From 0. */
  level: number;
  phase: Phase;
  /** Ticks left of a briefing or a victory. */
  lull: number;
  /** Ticks of battle on this level. */
  elapsed: number;
  /** The score left over from the levels already won. */
  banked: number;
  /** The cities that seat 0 has taken. */
  taken: number;
  /** Absent for one, as is `rivals`. */
  players?: number;
  /** For each seat after the first, the ids of the cities that it has taken. */
  rivals?: { taken: number[] }[];
  difficulty: Difficulty;
  easiest: Difficulty;
  cheated: boolean;
  /** Seat 0's. The game ends for every seat at once. */
  result: Result | null;
  nextId: number;
  cities: City[];
  /** In id order, as are shots and storms. */
  troops: Troop[];
  shots: Shot[];
  storms: Storm[];
  /** Absent from the other modes. */
  war?: War;
}

export type Cause = "clash" | "shot" | "rain" | "lightning" | "thaw";

export type ConquestEvent =
  | ({ type: "march"; owner: Side; count: number } & Point)
  | ({ type: "arrive"; owner: Side; city: number; friendly: boolean } & Point)
  | ({ type: "capture"; owner: Side; from: Owner; city: number } & Point)
  | ({ type: "fire"; owner: Side } & Point)
  | ({ type: "hit"; owner: Side; cause: Cause; killed: boolean } & Point)
  | ({ type: "weather"; kind: Weather } & Point)
  /** One for each side that has won. */
  | { type: "victory"; owner: Side }
  | WarEvent;

export type Clock = Tick<ConquestEvent>;
