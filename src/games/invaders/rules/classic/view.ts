import { HEIGHT, STRIDE, TICKS_PER_SECOND, WIDTH } from "../field.ts";
import type { AlienView, CommonView, Mover } from "../view.ts";
import { centreOf, kindOf, living, paceOf, rankOf } from "./formation.ts";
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

function place({ id, x, y }: Mover): Mover {
  return { id, x, y };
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
    offer: null,
  };
}
