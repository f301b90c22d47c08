import { clamp } from "../../../core/maths.ts";
import type { OnslaughtLooks } from "../art/onslaught/looks.ts";
import { tuning } from "../levels/onslaught/index.ts";
import { FLOOR, TICKS_PER_SECOND } from "../rules/field.ts";
import { DECK } from "../rules/onslaught/launch.ts";
import type { OnslaughtBomb, OnslaughtView } from "../rules/onslaught/view.ts";

/** A stretch of ground on which the middle of a ship would be hit, after `wait` seconds and for `lasts` more. */
type Danger = OnslaughtLooks["danger"] & { x: number; lasts: number };

/** The ground under a falling bomb is marked for this many seconds. */
const FORESIGHT = 0.9;
/** Units to spare, in judging what would hit. */
const MARGIN = 1.5;

function dangerOf({ kind, x, y, speed, drift, reach, wait, life }: OnslaughtBomb): Danger {
  if (kind === "beam") {
    const sweep = drift * life;
    return {
      sign: "sweep",
      x: x + sweep / 2,
      reach: reach + Math.abs(sweep) / 2,
      wait,
      lasts: life,
      way: Math.sign(drift),
    };
  }
  const until = (height: number): number => (speed > 0 ? Math.max(0, height - y) / speed : 0);
  // One that comes in aslant goes on sideways as it passes the ships.
  const [first, last] = [until(DECK), until(kind === "mine" ? DECK : FLOOR)];
  return {
    sign: kind === "meteor" ? "lane" : "spot",
    x: x + (drift * (first + last)) / 2,
    reach: reach + (Math.abs(drift) * (last - first)) / 2,
    wait: wait + first,
    lasts: last - first + life,
    way: 0,
  };
}

/** All the ground that is marked: the picture shows it, and the controls help a ship off it. */
export function dangersIn({ bombs, aliens }: OnslaughtView): Danger[] {
  const dangers = bombs.map(dangerOf).filter(({ sign, wait }) => sign !== "spot" || wait < FORESIGHT);
  for (const { mark } of aliens) {
    if (mark)
      dangers.push({
        sign: mark.harms ? "dive" : "theft",
        x: mark.x,
        reach: mark.reach,
        wait: mark.wait,
        lasts: 0,
        way: 0,
      });
  }
  return dangers;
}

/** Whether it would hit a ship that went from one place to another at its lowest speed, and stopped there. */
export function catches({ x, reach, wait, lasts }: Danger, from: number, to: number): boolean {
  const [first, last] = [wait, wait + lasts].map((seconds) => {
    const range = seconds * TICKS_PER_SECOND * tuning.shipSpeed;
    return from + clamp(to - from, -range, range);
  }) as [number, number];
  return Math.min(first, last) <= x + reach + MARGIN && Math.max(first, last) >= x - reach - MARGIN;
}
