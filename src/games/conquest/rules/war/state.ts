import type { Point } from "../../../../core/maths.ts";
import type { Building, Level, Side } from "../setup.ts";
import type { Commander, TemperName, Work } from "./rows.ts";
import type { Scenario, WarTuning } from "./setup.ts";

/** What War adds to a city. */
export interface Estate {
  building: Building;
  level: number;
  works: { work: Work; ticks: number } | null;
  supply: { to: number; keep: number } | null;
  /** The part of a defender that attackers have worn down. */
  breach: number;
}

/** What War adds to a troop. `x` and `y` are the end of the straight stretch that it is on. */
export interface Trail extends Point {
  /** The tile there; NOWHERE on the last stretch. */
  tile: number;
  /** The stretch's direction as a unit vector, and how much of it is left. */
  wayX: number;
  wayY: number;
  away: number;
  /** How far it keeps from the centres of tiles, so that a rank stays abreast. */
  laneX: number;
  laneY: number;
  /** The length still to go, as if it were all open ground. */
  left: number;
  /** Times its speed, on the ground underfoot. */
  pace: number;
  covered: boolean;
  /** The shot that will kill it is in the air. */
  doomed: boolean;
}

export type Status = "fighting" | "fallen" | "surrendered";

/** One side's affairs. */
export interface Realm {
  team: number;
  /** Null for a person. */
  temper: TemperName | null;
  commander: Commander | null;
  /** People lost since its power was last used. */
  losses: number;
  charged: boolean;
  might: number;
  /** Times its troops' speed. */
  haste: number;
  status: Status;
  /** Ticks for which it has held the hill. */
  held: number;
  /** Seconds for which it has been hopeless. */
  despair: number;
  mark: { city: number; ticks: number } | null;
  /** Its strength at each HISTORY_SECONDS of the battle. */
  history: number[];
  /** Why it lost, as a sentence. */
  undoing: string | null;
}

/** A power that has been used, and is yet to end. */
export interface Feat extends Point {
  id: number;
  power: Commander;
  owner: Side;
  city: number | null;
  /** Ticks until it acts, and for which it then lasts. */
  warning: number;
  ticks: number;
}

/** The land as troops find it. It is worked out afresh when rivers freeze or thaw. */
export interface Country {
  /** A letter for each tile. */
  letters: string;
  frozen: boolean;
  /** For each tile, the time that it takes to cross, where open ground is 1; or BLOCKED. */
  costs: number[];
  /** For each tile, the way to it; empty until somebody is bound there. */
  ways: string[];
  /** From each city's gate to each city's walls, as a length of open ground. */
  journeys: number[][];
}

export type Ending = "conquest" | "surrender" | "hill" | "time";

/** A battle that is yet to be fought. Its map has a seed of its own, so that it does not depend on earlier play. */
export interface Fixture {
  battle: Scenario | Level;
  seed: number;
}

export interface War {
  ahead: Fixture[];
  tuning: WarTuning;
  /** By side. */
  realms: Realm[];
  country: Country;
  /** A way to the first city with no ice, which tells the tiles that troops can camp on. */
  mainland: string;
  feats: Feat[];
  /** The id of the city that is the hill. */
  hill: number | null;
  /** Ticks left for people to choose commanders, when there are several. */
  choosing: number;
  /** The match's tick at which the fighting began. */
  began: number;
  /** The sides that have won, by number. */
  winners: number[];
  ending: Ending | null;
}

export type WarEvent =
  | { type: "commander"; owner: Side; commander: Commander }
  /** Work has begun, or with `built` is finished. */
  | ({ type: "build" | "built"; owner: Side; city: number; work: Work } & Point)
  | { type: "supply"; owner: Side; from: number[]; to: number | null }
  | { type: "charged"; owner: Side; power: Commander }
  /** A power has been called for, or with `unleashed` begins to act. */
  | ({ type: "power" | "unleashed"; owner: Side; power: Commander; city: number | null } & Point)
  /** A shield has turned this troop back. */
  | ({ type: "repelled"; owner: Side; city: number } & Point)
  | ({ type: "mark"; owner: Side; city: number } & Point)
  | { type: "ice"; change: "freeze" | "crack" | "thaw" }
  | { type: "limits" }
  | { type: "out"; owner: Side; surrendered: boolean };
