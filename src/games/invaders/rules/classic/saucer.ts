import { chance } from "../../../../core/dice.ts";
import { FLOOR, SAUCER, SHIP, WIDTH } from "../field.ts";
import type { InvadersTick, State } from "./state.ts";

/** Units a tick. */
export const SAUCER_SPEED = 0.8;
const PICKUP_SPEED = 0.9;
const PICKUP_REACH = SHIP.width / 2 + 6;

export function flySaucer(state: State, tick: InvadersTick): void {
  const { saucer } = state;
  const offstage = WIDTH / 2 + SAUCER.width / 2;
  if (saucer) {
    saucer.x += saucer.direction * SAUCER_SPEED;
    if (Math.abs(saucer.x - WIDTH / 2) > offstage) state.saucer = null;
  } else if (--state.saucerWait <= 0) {
    const { saucerEvery } = state.setup.tuning;
    const direction = chance(tick, 50) ? 1 : -1;
    state.saucer = { id: state.nextId++, x: WIDTH / 2 - direction * offstage, y: SAUCER.y, direction };
    state.saucerWait = saucerEvery - tick.roll(saucerEvery >> 1);
    tick.emit({ type: "saucer" });
  }
}

export function dropPickup(state: State, tick: InvadersTick): void {
  const { pickup, ship } = state;
  if (!pickup) return;
  pickup.y += PICKUP_SPEED;
  const caught = pickup.y >= SHIP.y - SHIP.height && Math.abs(pickup.x - ship.x) <= PICKUP_REACH;
  if (caught || pickup.y >= FLOOR) state.pickup = null;
  if (!caught) return;
  state.power = { kind: pickup.power, left: state.setup.tuning.powerLasts };
  tick.emit({ type: "empowered", power: pickup.power, x: ship.x, y: SHIP.y });
}
