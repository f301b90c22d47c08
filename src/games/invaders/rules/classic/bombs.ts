import { pick } from "../../../../core/dice.ts";
import { retain } from "../../../../core/lists.ts";
import { chip } from "../barriers.ts";
import { ALIEN, FLOOR, SHIP } from "../field.ts";
import { centreOf, living } from "./formation.ts";
import { wreck } from "./ship.ts";
import type { InvadersTick, State } from "./state.ts";

/** The part of the ship that can be hit. It is smaller than the ship looks, so that near misses feel fair. */
export const HULL = { halfWidth: 7, top: SHIP.y - 3 } as const;

export function dropBomb(state: State, tick: InvadersTick): void {
  const { formation, stage, bombs } = state;
  if (formation.reload > 0) formation.reload--;
  if (formation.reload > 0 || bombs.length >= stage.bombs) return;
  formation.reload = stage.bombGap + tick.roll(1 + (stage.bombGap >> 1));
  const { x, y } = centreOf(formation, pick(tick, living(formation)));
  bombs.push({ id: state.nextId++, x, y: y + ALIEN.height / 2 });
}

export function fallBombs(state: State, tick: InvadersTick): void {
  const { ship, stage, power } = state;
  let hit = false;
  retain(state.bombs, (bomb) => {
    bomb.y += stage.bombSpeed;
    if (bomb.y >= HULL.top && Math.abs(bomb.x - ship.x) <= HULL.halfWidth && ship.safety === 0) {
      if (power?.kind === "shield") tick.emit({ type: "deflected", x: bomb.x, y: bomb.y });
      else hit = true;
      return false;
    }
    if (bomb.y >= FLOOR) tick.emit({ type: "splashed", x: bomb.x, y: FLOOR });
    else if (chip(state.barriers, bomb)) tick.emit({ type: "chipped", x: bomb.x, y: bomb.y });
    else return true;
    return false;
  });
  if (hit) wreck(state, tick);
}
