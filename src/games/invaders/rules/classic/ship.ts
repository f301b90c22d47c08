import { SHIP } from "../field.ts";
import type { InvadersTick, State } from "./state.ts";

const SPREAD_DRIFT = 0.7;
const FREEZE_TICKS = 60;

export function shotsReady({ shots, stage }: State): number {
  let ready = stage.shots;
  for (const shot of shots) if (shot.drift === 0) ready--;
  return ready;
}

export function refuseToFire(state: State): string | null {
  if (state.phase !== "battle") return "There is nothing to shoot at yet";
  if (state.ship.reload > 0) return "The gun is reloading";
  return shotsReady(state) > 0 ? null : "All your bullets are in the air";
}

export function fire(state: State, tick: InvadersTick): void {
  const { ship, power } = state;
  const muzzle = { x: ship.x, y: SHIP.y - SHIP.height / 2 };
  for (const drift of power?.kind === "spread" ? [0, -SPREAD_DRIFT, SPREAD_DRIFT] : [0]) {
    state.shots.push({
      id: state.nextId++,
      x: muzzle.x,
      y: muzzle.y,
      drift,
      piercing: power?.kind === "pierce",
      struck: -1,
    });
  }
  ship.reload = state.setup.tuning.reload;
  state.volleys++;
  tick.emit({ type: "fired", ...muzzle });
}

export function wreck(state: State, tick: InvadersTick): void {
  state.lives--;
  state.streak = 0;
  state.power = null;
  state.shots = [];
  state.bombs = [];
  state.ship.run = 0;
  state.ship.safety = state.setup.tuning.safety;
  state.phase = "hit";
  state.wait = FREEZE_TICKS;
  if (state.lives === 0) state.result = "lost";
  tick.emit({ type: "wrecked", x: state.ship.x, y: SHIP.y });
}
