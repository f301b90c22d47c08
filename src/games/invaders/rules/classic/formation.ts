import { at, range } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { ALIEN, DROP, FILES, FLOOR, FORMATION_TOP, PITCH, RANKS, STRIDE, WIDTH } from "../field.ts";
import type { Stage } from "./setup.ts";
import type { AlienKind, Formation, InvadersTick, State } from "./state.ts";

const kindOfRank: readonly AlienKind[] = ["seer", "moth", "moth", "gnasher", "gnasher"];
export const worth: Readonly<Record<AlienKind, number>> = { gnasher: 10, moth: 20, seer: 30 };

export const NO_ALIEN = -1;

export function muster(stage: Stage): Formation {
  const health = range(RANKS * FILES).map((alien) => (rankOf(alien) < stage.armouredRanks ? 2 : 1));
  const { pace, bombGap } = stage;
  return {
    x: 0,
    y: FORMATION_TOP,
    direction: 1,
    health,
    alive: health.length,
    strides: 0,
    rest: pace,
    reload: bombGap,
  };
}

export function rankOf(alien: number): number {
  return Math.floor(alien / FILES);
}

export function kindOf(alien: number): AlienKind {
  return at(kindOfRank, rankOf(alien));
}

export function centreOf(formation: Formation, alien: number): Point {
  return {
    x: formation.x + (alien % FILES) * PITCH.x + ALIEN.width / 2,
    y: formation.y + rankOf(alien) * PITCH.y + ALIEN.height / 2,
  };
}

export function living(formation: Formation): number[] {
  const aliens: number[] = [];
  formation.health.forEach((health, alien) => {
    if (health > 0) aliens.push(alien);
  });
  return aliens;
}

/** The formation is a grid, so a point can only be in one alien. */
export function alienAt(formation: Formation, { x, y }: Point): number {
  const across = x - formation.x;
  const down = y - formation.y;
  if (across < 0 || down < 0 || across >= FILES * PITCH.x || down >= RANKS * PITCH.y) return NO_ALIEN;
  const file = Math.floor(across / PITCH.x);
  const rank = Math.floor(down / PITCH.y);
  if (across - file * PITCH.x > ALIEN.width || down - rank * PITCH.y > ALIEN.height) return NO_ALIEN;
  return formation.health[rank * FILES + file] ? rank * FILES + file : NO_ALIEN;
}

/** Ticks between strides: the stage's pace with all alive, and the fastest with one. */
export function paceOf({ formation, stage, setup }: State): number {
  const fastest = Math.min(stage.pace, setup.tuning.fastestPace);
  return fastest + Math.floor(((stage.pace - fastest) * Math.max(0, formation.alive - 1)) / (RANKS * FILES - 1));
}

/** Returns whether the formation took a stride. */
export function march(state: State, tick: InvadersTick): boolean {
  const { formation } = state;
  if (--formation.rest > 0) return false;
  formation.rest = paceOf(state);
  formation.strides++;

  const aliens = living(formation);
  const dropped = aliens.some((alien) => {
    const next = centreOf(formation, alien).x + formation.direction * STRIDE;
    return next < ALIEN.width / 2 || next > WIDTH - ALIEN.width / 2;
  });
  if (dropped) {
    formation.y += DROP;
    formation.direction = formation.direction === 1 ? -1 : 1;
  } else {
    formation.x += formation.direction * STRIDE;
  }
  tick.emit({ type: "stride", dropped });

  const lowest = centreOf(formation, at(aliens, aliens.length - 1));
  if (lowest.y + ALIEN.height / 2 >= FLOOR) {
    formation.y -= lowest.y + ALIEN.height / 2 - FLOOR;
    state.result = "lost";
    tick.emit({ type: "landed", x: lowest.x, y: FLOOR });
  }
  return true;
}
