import type { Point } from "../../../core/maths.ts";
import type { Offer } from "../../../core/offer.ts";
import type { Barrier } from "./barriers.ts";
import type { Direction } from "./helm.ts";

// Positions are centres, in units from the top left corner. Speeds are in units a second, positive right or down.

export interface Mover extends Point {
  id: number;
}

export interface AlienView extends Mover {
  /** `whole` takes two more hits or more; the others, one. */
  armour: "none" | "whole" | "broken";
}

export interface ShipView {
  x: number;
  direction: Direction;
  creep: boolean;
  /** The blinking time after a hit. */
  safe: boolean;
}

export interface ShotView extends Mover {
  piercing: boolean;
}

export interface BombView extends Mover {
  speed: number;
}

/** What the view of every mode has. */
export interface CommonView {
  width: number;
  height: number;
  phase: "arriving" | "battle" | "hit" | "cleared";
  /** Seconds left of a phase other than `battle`. */
  wait: number;
  stage: number;
  /** Null in an endless game. */
  lastStage: number | null;
  score: number;
  multiplier: number;
  lives: number;
  maxLives: number;
  /** The share of shots that have hit, from 0 to 1. */
  accuracy: number;
  /** The most bullets that the gun has, and how many of them are to hand. */
  shotsAllowed: number;
  shotsReady: number;
  canFire: boolean;
  ship: ShipView;
  /** `strides` counts the steps of this formation. */
  march: { speed: number; strides: number };
  shots: ShotView[];
  bombs: BombView[];
  /** Bricks are 4 units square, 9 to a row, from y = 136. */
  barriers: Barrier[];
  saucer: (Mover & { speed: number }) | null;
  offer: Offer | null;
}
