import { at } from "../../../core/lists.ts";
import { FLOOR, TICKS_PER_SECOND } from "../rules/field.ts";
import { type Direction, type Handling, type Helm, moveShip, onField, steer } from "../rules/helm.ts";
import { DECK } from "../rules/onslaught/launch.ts";
import { DASH } from "../rules/onslaught/ships.ts";
import type { OnslaughtView } from "../rules/onslaught/view.ts";

// Finds a way through what is falling. Times are in ticks from now, which is one beat after the view was taken.

/** Ticks from one decision to the next. */
export const BEAT = 12;
const BEATS_AHEAD = 5;
/** It keeps this much further off than it has to. */
const MARGIN = 3;
const HIT = 10_000;
/** What it would give, in units of being out of place, to keep its dash for later. */
const DASH_PRICE = 400;

/** A stretch of ground that hurts for a while. `x` is where it is at `from`. */
interface Threat {
  from: number;
  until: number;
  x: number;
  drift: number;
  reach: number;
}

export interface Course {
  direction: Direction;
  dash: boolean;
}

/** The view is `age` ticks old, and `stasis` is the seconds from then for which all moves at half speed. */
export function threatsIn({ bombs, aliens }: OnslaughtView, age: number, stasis: number): Threat[] {
  const ticksUntil = (seconds: number): number => (seconds + Math.min(seconds, stasis / 2)) * TICKS_PER_SECOND - age;
  const threats = bombs.map(({ kind, x, y, speed, drift, reach, wait, life }): Threat => {
    const fall = (to: number): number => (speed > 0 ? Math.max(0, to - y) / speed : 0);
    const [from, until] = [ticksUntil(wait + fall(DECK)), ticksUntil(wait + fall(FLOOR) + life)];
    const swept = kind === "mine" ? 0 : drift * (fall(FLOOR) - fall(DECK) + life);
    return { from, until, x: x + drift * fall(DECK), drift: swept / Math.max(1, until - from), reach };
  });
  for (const { mark } of aliens) {
    const due = mark ? ticksUntil(mark.wait) : 0;
    if (mark?.harms) threats.push({ from: due - 1, until: due + 1, x: mark.x, drift: 0, reach: mark.reach });
  }
  return threats.filter(({ from, until }) => until >= 0 && from <= BEATS_AHEAD * BEAT);
}

/** Where a beat on that course takes the ship. */
export function fly(from: Helm, { direction, dash }: Course, handling: Handling): Helm {
  const ship = { x: from.x, direction: from.direction, creep: from.creep, run: from.run };
  steer(ship, { type: "steer", direction });
  if (dash) ship.x = onField(ship.x + direction * DASH.speed * DASH.moving);
  else for (let tick = 0; tick < BEAT && direction !== 0; tick++) moveShip(ship, handling);
  return ship;
}

/** The sooner a hit, the worse: a later one may yet be avoided. `path` has the ship's place at each beat. */
function riskOn(path: number[], threats: Threat[], safeUntil: number): number {
  let risk = 0;
  for (const { from, until, x, drift, reach } of threats) {
    const last = Math.min(until, BEATS_AHEAD * BEAT - 1e-6);
    for (let tick = Math.max(from, safeUntil); tick < last + 3; tick += 3) {
      const time = Math.min(tick, last);
      if (time < safeUntil) break;
      const beat = Math.floor(time / BEAT);
      const start = at(path, beat);
      const gap = Math.abs(start + (at(path, beat + 1) - start) * (time / BEAT - beat) - x - drift * (time - from));
      if (gap > reach + MARGIN) continue;
      risk += (HIT * (gap > reach ? 0.2 : 1)) / (1 + beat);
      break;
    }
  }
  return risk;
}

interface Situation {
  ship: Helm;
  handling: Handling;
  threats: Threat[];
  /** Nothing can hurt the ship before this. */
  safeUntil: number;
  canDash: boolean;
  /** Where it would like to be. */
  goal: number;
}

/** The least risk after a first beat, if the ship goes on one way for some beats and then stops. */
function leastRisk({ ship, handling, threats }: Situation, first: Helm, safeUntil: number): number {
  let safest = riskOn([ship.x, ...new Array<number>(BEATS_AHEAD).fill(first.x)], threats, safeUntil);
  for (const direction of [-1, 1] as const) {
    const path = [ship.x, first.x];
    for (let next = first; path.length <= BEATS_AHEAD && safest > 0; ) {
      next = fly(next, { direction, dash: false }, handling);
      path.push(next.x);
      const stopped = [...path, ...new Array<number>(BEATS_AHEAD + 1 - path.length).fill(next.x)];
      safest = Math.min(safest, riskOn(stopped, threats, safeUntil));
    }
  }
  return safest;
}

export function bestCourse(situation: Situation): Course {
  const { ship, handling, safeUntil, canDash, goal } = situation;
  let best = { course: { direction: 0, dash: false } as Course, cost: Infinity };
  for (const dash of canDash ? [false, true] : [false]) {
    for (const direction of dash ? ([-1, 1] as const) : ([0, -1, 1] as const)) {
      const first = fly(ship, { direction, dash }, handling);
      const price = Math.abs(first.x - goal) + (dash ? DASH_PRICE : 0);
      if (price >= best.cost) continue;
      const cost = price + leastRisk(situation, first, dash ? Math.max(safeUntil, DASH.ticks) : safeUntil);
      if (cost < best.cost) best = { course: { direction, dash }, cost };
    }
  }
  return best.course;
}
