import { clamp } from "../../../core/maths.ts";
import { SHIP, WIDTH } from "./field.ts";

export type Direction = -1 | 0 | 1;

/** Holds until the next. With `creep` the ship barely moves. */
export interface Steer {
  type: "steer";
  direction: Direction;
  creep?: boolean;
}

/** The part of a ship that steering works on. */
export interface Helm {
  x: number;
  direction: Direction;
  creep: boolean;
  /** Ticks that the direction has been held. */
  run: number;
}

export interface Handling {
  /** Units a tick. */
  shipSpeed: number;
  /** A held direction takes this many ticks to double the ship's speed. */
  runUp: number;
}

/** Units a tick: a whole repeat delay of it is about one cell of a terminal. */
const CREEP_SPEED = 0.12;

export function refuseToSteer(ship: Helm, { direction, creep = false }: Steer): string | null {
  return direction === ship.direction && creep === ship.creep ? "The ship is already steered that way" : null;
}

export function steer(ship: Helm, { direction, creep = false }: Steer): void {
  // A creep breaks the run-up too, or a second tap would go further than the first.
  if (direction !== ship.direction || ship.creep) ship.run = 0;
  ship.direction = direction;
  ship.creep = creep;
}

/** The nearest place to `x` at which a ship is wholly on the field. */
export function onField(x: number): number {
  return clamp(x, SHIP.width / 2, WIDTH - SHIP.width / 2);
}

export function moveShip(ship: Helm, { shipSpeed, runUp }: Handling): void {
  if (ship.direction === 0) return;
  const speed = ship.creep ? CREEP_SPEED : shipSpeed * (1 + ship.run / runUp);
  ship.run = Math.min(runUp, ship.run + 1);
  ship.x = onField(ship.x + ship.direction * speed);
}
