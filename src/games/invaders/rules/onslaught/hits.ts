import { SHIP } from "../field.ts";
import type { Blow, OnslaughtTick, Ship, State } from "./state.ts";
import { unarmed, weaponsOf } from "./weapons.ts";

const FREEZE_TICKS = 50;
const ABLATION_SAFETY = 60;

/** Harm passes through a ship that is dashing, or that has just been hit. */
export function isGhostly(ship: Ship): boolean {
  return ship.dash > 0 || ship.safety > 0;
}

function wreck(state: State, ship: Ship, blow: Blow, tick: OnslaughtTick): void {
  state.lives--;
  state.lastBlow = blow;
  state.frenzy = 0;
  state.chain = { ...state.chain, colour: null, links: 0, forgiven: 0, streak: 0 };
  state.phase = "hit";
  state.wait = FREEZE_TICKS;
  // Both ships: one blow never costs two of their shared lives.
  for (const each of state.ships) each.safety = state.setup.tuning.safety;
  ship.run = 0;
  if (state.lives === 0) state.result = "lost";
  tick.emit({ type: "wrecked", seat: state.ships.indexOf(ship), x: ship.x, y: SHIP.y });
}

/** Hits a ship that is neither ghostly nor guarded. */
export function hit(state: State, ship: Ship, blow: Blow, tick: OnslaughtTick): void {
  if (ship.kit.ablation && weaponsOf(ship).length > 0) {
    ship.safety = ABLATION_SAFETY;
    tick.emit({ type: "ablated", seat: state.ships.indexOf(ship), x: ship.x, y: SHIP.y });
  } else {
    wreck(state, ship, blow, tick);
  }
  ship.weapons = unarmed();
}

/** A blow on the ground at `x`, which hits the ships within reach of it. */
export function harmShips(state: State, x: number, reach: number, blow: Blow, tick: OnslaughtTick): void {
  for (const ship of state.ships) {
    const exposed = !isGhostly(ship) && ship.weapons.shield === 0 && state.phase === "battle";
    if (exposed && Math.abs(ship.x - x) <= reach) hit(state, ship, blow, tick);
  }
}
