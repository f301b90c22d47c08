import { HEIGHT, STRIDE, TICKS_PER_SECOND, WIDTH } from "../field.ts";
import type { AlienView, CommonView, Mover } from "../view.ts";
import { centreOf, kindOf, paceOf, rankOf } from "./formation.ts";
import { SAUCER_SPEED } from "./saucer.ts";
import { refuseToFire, shotsReady } from "./ship.ts";
import { multiplierOf } from "./shots.ts";
import type { AlienKind, Power, State } from "./state.ts";

export interface Alien extends AlienView {
  kind: AlienKind;
}

export interface ClassicView extends CommonView {
  mode: "classic" | "endless";
  /** `left` falls from 1 to 0. */
  power: { kind: Power; left: number } | null;
  aliens: Alien[];
  pickup: (Mover & { power: Power }) | null;
}

function aliensOf({ formation, stage }: State): Alien[] {
  const aliens: Alien[] = [];
  for (let id = 0; id < formation.health.length; id++) {
    const health = formation.health[id];
    if (!health) continue;
    const { x, y } = centreOf(formation, id);
    const armour = health === 2 ? "whole" : rankOf(id) < stage.armouredRanks ? "broken" : "none";
    aliens.push({ id, x, y, kind: kindOf(id), armour });
  }
  return aliens;
}

export function view(state: State): ClassicView {
  const { setup, stage, ship, formation, saucer, pickup, power } = state;
  return {
    mode: setup.endless ? "endless" : "classic",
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
    aliens: aliensOf(state),
    // Field by field: a spread with a field added to it is many times slower, and training makes a view for each step.
    shots: state.shots.map(({ id, x, y, piercing }) => ({ id, x, y, piercing })),
    bombs: state.bombs.map(({ id, x, y }) => ({ id, x, y, speed: stage.bombSpeed * TICKS_PER_SECOND })),
    barriers: state.barriers.map(({ x, bricks }) => ({ x, bricks: bricks.slice() })),
    saucer: saucer && {
      id: saucer.id,
      x: saucer.x,
      y: saucer.y,
      speed: saucer.direction * SAUCER_SPEED * TICKS_PER_SECOND,
    },
    pickup: pickup && { ...pickup },
    offer: null,
  };
}
