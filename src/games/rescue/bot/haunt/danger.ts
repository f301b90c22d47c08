import type { Point } from "../../../../core/maths.ts";
import type { ThreatView } from "../../rules/haunt/view-types.ts";
import { TICKS_PER_SECOND } from "../../rules/kinds.ts";

/** Tiles of room that it likes to leave. */
const MARGIN = 0.22;
/** Ticks: how far it looks ahead, and between two looks. */
const HORIZON = 48;
const STEP = 3;

/** A hero goes straight from one place to another in `ticks`, and stays. Nothing hurts for the first `safe` ticks. */
interface Path {
  from: Point;
  to: Point;
  ticks: number;
  safe: number;
}

/** Ticks until the first of these threats meets a path; Infinity if none does. They were seen `age` ticks ago. */
export function firstHarm(threats: readonly ThreatView[], age: number, { from, to, ticks, safe }: Path): number {
  let first = Infinity;
  for (const { x, y, aim, length, radius, speed, wait, lasts } of threats) {
    const pace = speed / TICKS_PER_SECOND;
    const starts = wait - age;
    const ends = Math.min(starts + (length > 0 ? length / pace : 0) + lasts + 1, HORIZON, first);
    const near = (radius + MARGIN) * (radius + MARGIN);
    for (let time = Math.max(safe, starts); time <= ends; time += STEP) {
      const flown = Math.min(length, pace * (time - starts + 1));
      const share = Math.min(1, time / ticks);
      const across = from.x + (to.x - from.x) * share - x - aim.x * flown;
      const down = from.y + (to.y - from.y) * share - y - aim.y * flown;
      if (across * across + down * down > near) continue;
      first = time;
      break;
    }
  }
  return first;
}
