import type { Point } from "../../../../core/maths.ts";
import { SHIP } from "../field.ts";
import { LEAST_WARNING } from "./setup.ts";
import type { Alien, Bomb, BombKind, Shot, State } from "./state.ts";

/** No real game comes near these. They bound the work of a tick, whatever a file's setup asks for. */
const MOST_BOMBS = 120;
const MOST_SHOTS = 80;

/** The height at which a bomb meets a ship. */
export const DECK = SHIP.y - 3;

export function launchBomb(state: State, kind: BombKind, from: Alien | null, fields: Partial<Bomb>): void {
  if (state.bombs.length >= MOST_BOMBS) return;
  state.bombs.push({
    id: state.nextId++,
    x: from?.x ?? 0,
    y: from ? from.y + from.halfHeight : 0,
    kind,
    drift: 0,
    speed: 0,
    wait: 0,
    life: 0,
    source: from?.id ?? -1,
    by: from?.kind ?? null,
    grazed: false,
    ...fields,
  });
}

/** Ticks for a throw to reach the ships. One from low down is slowed, so that there is always time to step aside. */
export function fallTime(from: Alien, speed: number): number {
  return Math.max(LEAST_WARNING + 6, (DECK - from.y - from.halfHeight) / speed);
}

/** The velocity that takes a throw to the ground at `x`. */
export function thrownAt(from: Alien, x: number, speed: number): Pick<Bomb, "drift" | "speed"> {
  const ticks = fallTime(from, speed);
  return { drift: (x - from.x) / ticks, speed: Math.max(0.2, (DECK - from.y - from.halfHeight) / ticks) };
}

/** By default a plain shot that nobody aimed, flying straight up. */
export function launchShot(state: State, seat: number, { x, y }: Point, fields: Partial<Shot> = {}): void {
  if (state.shots.length >= MOST_SHOTS) return;
  state.shots.push({
    id: state.nextId++,
    x,
    y,
    seat,
    drift: 0,
    speed: state.setup.tuning.shotSpeed,
    damage: 1,
    aimed: false,
    piercing: false,
    explosive: false,
    charged: false,
    struck: [],
    ...fields,
  });
}
