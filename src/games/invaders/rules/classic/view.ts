import { HEIGHT, STRIDE, TICKS_PER_SECOND, WIDTH } from "../field.ts";
import type { Direction } from "../helm.ts";
import { centreOf, kindOf, living, paceOf, rankOf } from "./formation.ts";
import { SAUCER_SPEED } from "./saucer.ts";
import { refuseToFire, shotsReady } from "./ship.ts";
import { multiplierOf } from "./shots.ts";
import type { AlienKind, Mover, Phase, Power, State } from "./state.ts";

export interface Alien extends Mover {
  kind: AlienKind;
  /** `whole` takes two more hits; the others, one. */
  armour: "none" | "whole" | "broken";
}

/** Positions are centres, in units from the top left corner. Speeds are in units a second, positive right or down. */
export interface InvadersView {
  width: number;
  height: number;
  phase: Phase;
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
  /** Bullets that may be in the air at once, and how many of them are still to hand. */
  shotsAllowed: number;
  shotsReady: number;
  canFire: boolean;
  /** `safe` is the blinking time after a hit. */
  ship: { x: number; direction: Direction; creep: boolean; safe: boolean };
  /** `left` falls from 1 to 0. */
  power: { kind: Power; left: number } | null;
  /** `strides` counts the steps of this stage. */
  march: { speed: number; strides: number };
  aliens: Alien[];
  shots: (Mover & { piercing: boolean })[];
  bombs: (Mover & { speed: number })[];
  /** `x` is the left edge. Bricks are 4 units square, 9 to a row, from y = 136: 2 is whole, 1 cracked and 0 gone. */
  barriers: { x: number; bricks: number[] }[];
  saucer: (Mover & { speed: number }) | null;
  pickup: (Mover & { power: Power }) | null;
}

function place({ id, x, y }: Mover): Mover {
  return { id, x, y };
}

export function view(state: State): InvadersView {
  const { setup, stage, ship, formation, saucer, pickup, power } = state;
  return {
    width: WIDTH,
    height: HEIGHT,
    phase: state.phase,
    wait: state.wait / TICKS_PER_SECOND,
    stage: stage.number,
    lastStage: setup.endless ? null : (setup.stages.at(-1)?.number ?? stage.number),
    score: state.score,
    multiplier: multiplierOf(state),
    lives: state.lives,
    maxLives: setup.tuning.lives,
    accuracy: state.hits / Math.max(1, state.volleys),
    shotsAllowed: stage.shots,
    shotsReady: shotsReady(state),
    canFire: refuseToFire(state) === null,
    ship: { x: ship.x, direction: ship.direction, creep: ship.creep, safe: ship.safety > 0 },
    power: power && { kind: power.kind, left: power.left / setup.tuning.powerLasts },
    march: {
      speed: (formation.direction * STRIDE * TICKS_PER_SECOND) / paceOf(state),
      strides: formation.strides,
    },
    aliens: living(formation).map((id) => {
      const { x, y } = centreOf(formation, id);
      const armour = formation.health[id] === 2 ? "whole" : rankOf(id) < stage.armouredRanks ? "broken" : "none";
      return { id, x, y, kind: kindOf(id), armour };
    }),
    shots: state.shots.map((shot) => ({ ...place(shot), piercing: shot.piercing })),
    bombs: state.bombs.map((bomb) => ({ ...place(bomb), speed: stage.bombSpeed * TICKS_PER_SECOND })),
    barriers: state.barriers.map(({ x, bricks }) => ({ x, bricks: bricks.slice() })),
    saucer: saucer && { ...place(saucer), speed: saucer.direction * SAUCER_SPEED * TICKS_PER_SECOND },
    pickup: pickup && { ...pickup },
  };
}
