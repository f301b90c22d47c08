import type { Point } from "../../../../core/maths.ts";
import type { Result, Tick } from "../../../../core/rules.ts";
import type { Barrier } from "../barriers.ts";
import type { Helm } from "../helm.ts";
import type { Mover } from "../view.ts";
import type { Setup, Stage } from "./setup.ts";

export type AlienKind = "gnasher" | "moth" | "seer";
export type Power = "spread" | "pierce" | "shield";
/** Only in `battle` does anything but the ship move; in `hit`, not even that. */
type Phase = "arriving" | "battle" | "hit" | "cleared";

export type Event =
  | { type: "stage"; number: number }
  | { type: "cleared"; number: number; bonus: number; repaired: boolean }
  | { type: "stride"; dropped: boolean }
  | { type: "saucer" }
  | { type: "multiplier"; value: number }
  | ({ type: "fired" | "missed" | "chipped" | "parried" | "splashed" | "deflected" } & Point)
  | ({ type: "dented"; id: number } & Point)
  | ({ type: "killed"; kind: AlienKind | "saucer"; points: number } & Point)
  | ({ type: "empowered"; power: Power } & Point)
  | ({ type: "wrecked" | "landed" } & Point);

export type InvadersTick = Tick<Event>;

export interface Shot extends Mover {
  /** Units a tick sideways. Only the outer shots of a spread drift, and they are free. */
  drift: number;
  piercing: boolean;
  /** The alien that it last hit, or -1. */
  struck: number;
}

export interface Formation extends Point {
  direction: -1 | 1;
  /** Hits left in each alien, rank by rank. */
  health: number[];
  alive: number;
  strides: number;
  /** Ticks until the next stride, and until the next bomb. */
  rest: number;
  reload: number;
}

export interface Ship extends Helm {
  reload: number;
  safety: number;
}

export interface State {
  setup: Setup;
  stage: Stage;
  stagesCleared: number;
  phase: Phase;
  /** Ticks left of a phase other than `battle`. */
  wait: number;
  result: Result | null;
  score: number;
  lives: number;
  streak: number;
  volleys: number;
  hits: number;
  ship: Ship;
  formation: Formation;
  barriers: Barrier[];
  shots: Shot[];
  bombs: Mover[];
  saucer: (Mover & { direction: -1 | 1 }) | null;
  saucerWait: number;
  pickup: (Mover & { power: Power }) | null;
  power: { kind: Power; left: number } | null;
  nextId: number;
}
