import { range } from "../../../../core/lists.ts";
import { SHIP, WIDTH } from "../field.ts";
import { moveShip, onField } from "../helm.ts";
import { launchShot } from "./launch.ts";
import type { Setup } from "./setup.ts";
import type { OnslaughtTick, Ship, State } from "./state.ts";
import { unarmed, wearWeapons } from "./weapons.ts";

/** A dash is harmless to the ship for all its ticks, and carries it for the first `moving` of them. */
export const DASH = { ticks: 24, moving: 12, speed: 4 } as const;
/** The share of a dash's rest that a near miss gives back. */
const GRAZE_SHARE = 0.25;
const SPREAD_DRIFT = 0.9;
const CHARGED_DAMAGE = 3;
export const DRONE_ASIDE = 20;
const MUZZLE = SHIP.y - SHIP.height / 2;

export function launchShips({ players, tuning }: Setup): Ship[] {
  return range(players).map((seat) => ({
    x: (WIDTH * (seat + 1)) / (players + 1),
    direction: 0,
    creep: false,
    run: 0,
    facing: 1,
    still: 0,
    quiet: tuning.reload,
    gun: tuning.bullets * tuning.recharge,
    engine: tuning.dashRest,
    dash: 0,
    dashing: 1,
    safety: 0,
    volleys: 0,
    weapons: unarmed(),
    kit: {},
    build: [],
    offer: [],
    decoy: null,
  }));
}

export function mostDashes({ kit }: Ship): number {
  return 1 + (kit.twin ?? 0);
}

export function isCharged({ kit, quiet }: Ship): boolean {
  return kit.charge !== undefined && quiet >= kit.charge;
}

export function isAnchored({ kit, still }: Ship): boolean {
  return kit.anchor !== undefined && still >= kit.anchor;
}

function fillGun({ setup: { tuning } }: State, ship: Ship): void {
  ship.gun = tuning.bullets * tuning.recharge;
}

export function refuseToFire({ phase, setup: { tuning } }: State, ship: Ship): string | null {
  if (phase !== "battle") return "There is nothing to shoot at yet";
  if (ship.quiet < tuning.reload) return "The gun is reloading";
  return ship.gun >= tuning.recharge ? null : "The gun is out of bullets";
}

export function fire(state: State, ship: Ship, seat: number, tick: OnslaughtTick): void {
  const { kit, weapons } = ship;
  const muzzle = { x: ship.x, y: MUZZLE };
  const charged = isCharged(ship);
  const damage = (charged ? CHARGED_DAMAGE : 1) + (kit.pact ?? 0);
  const armed = { piercing: weapons.pierce > 0, explosive: weapons.blast > 0 };
  launchShot(state, seat, muzzle, { ...armed, aimed: true, charged, damage });
  if (weapons.spread > 0) {
    for (const drift of [-SPREAD_DRIFT, SPREAD_DRIFT]) launchShot(state, seat, muzzle, { drift });
  }
  if (kit.strafe && ship.still === 0) launchShot(state, seat, { x: ship.x - ship.facing * kit.strafe, y: SHIP.y });
  if (!(kit.berserk && state.frenzy > 0)) ship.gun -= state.setup.tuning.recharge;
  ship.quiet = 0;
  ship.volleys++;
  tick.emit({ type: "fired", seat, charged, ...muzzle });
}

export function refuseToDash({ phase, setup }: State, ship: Ship): string | null {
  if (phase === "hit") return "The ship is down";
  return ship.dash > 0 || ship.engine < setup.tuning.dashRest ? "The dash is not back yet" : null;
}

export function dash(state: State, ship: Ship, seat: number, tick: OnslaughtTick): void {
  const { kit } = ship;
  ship.engine -= state.setup.tuning.dashRest;
  ship.dash = DASH.ticks;
  ship.dashing = ship.direction || ship.facing;
  if (kit.twin) fillGun(state, ship);
  if (kit.decoy) ship.decoy = { x: ship.x, left: kit.decoy };
  if (kit.stasis) state.stasis = kit.stasis;
  tick.emit({ type: "dashed", seat, x: ship.x, y: SHIP.y });
}

export function graze(state: State, ship: Ship, seat: number, tick: OnslaughtTick): void {
  ship.engine += Math.round(GRAZE_SHARE * state.setup.tuning.dashRest);
  if (ship.kit.daredevil) {
    fillGun(state, ship);
    launchShot(state, seat, { x: ship.x, y: MUZZLE }, { damage: ship.kit.daredevil });
  }
  tick.emit({ type: "grazed", seat, x: ship.x, y: SHIP.y });
}

function move(state: State, ship: Ship, seat: number): void {
  const from = ship.x;
  if (ship.dash > DASH.ticks - DASH.moving) {
    ship.x = onField(ship.x + ship.dashing * DASH.speed);
    const { blade } = ship.kit;
    if (blade && ship.dash % blade === 0 && state.phase === "battle") launchShot(state, seat, { x: ship.x, y: MUZZLE });
  } else {
    moveShip(ship, state.setup.tuning);
  }
  if (ship.dash > 0) ship.dash--;
  if (ship.direction !== 0) ship.facing = ship.direction;
  // A creep is a terminal's doubt about a key, and no wish to move.
  ship.still = ship.x === from || (ship.creep && ship.dash === 0) ? ship.still + 1 : 0;
}

export function stepShip(state: State, ship: Ship, seat: number, tick: OnslaughtTick): void {
  const { bullets, recharge, dashRest } = state.setup.tuning;
  move(state, ship, seat);
  ship.quiet++;
  ship.gun = Math.min(bullets * recharge, ship.gun + (isAnchored(ship) ? 2 : 1));
  ship.engine = Math.min(mostDashes(ship) * dashRest, ship.engine + 1);
  if (ship.decoy && --ship.decoy.left <= 0) ship.decoy = null;
  if (state.phase !== "battle") return;
  if (ship.safety > 0) ship.safety--;
  wearWeapons(ship);
  const { drone } = ship.kit;
  if (drone && tick.number % drone === 0) launchShot(state, seat, { x: onField(ship.x + DRONE_ASIDE), y: MUZZLE });
}
