import { least, retain } from "../../../../core/lists.ts";
import { clamp, type Point } from "../../../../core/maths.ts";
import { FLOOR, SHIP } from "../field.ts";
import { onField } from "../helm.ts";
import type { Weapon } from "./rows.ts";
import type { OnslaughtTick, Pickup, Ship, State } from "./state.ts";

export const PICKUP_SPEED = 1.3;
const PICKUP_REACH = SHIP.width / 2 + 10;
const MAGNET_PULL = 3;
/** A guard lasts only this share of the time, since nothing can hurt the ship meanwhile. */
const GUARD_SHARE = 0.6;

export function unarmed(): Ship["weapons"] {
  return { blast: 0, spread: 0, pierce: 0, shield: 0 };
}

const weaponNames = Object.keys(unarmed()) as Weapon[];

export function weaponsOf(ship: Ship): Weapon[] {
  return weaponNames.filter((weapon) => ship.weapons[weapon] > 0);
}

export function lifeOf({ setup }: State, ship: Ship, weapon: Weapon): number {
  return Math.round(setup.tuning.weaponLasts * (ship.kit.magnet ?? 1) * (weapon === "shield" ? GUARD_SHARE : 1));
}

export function wearWeapons({ weapons }: Ship): void {
  if (weapons.blast > 0) weapons.blast--;
  if (weapons.spread > 0) weapons.spread--;
  if (weapons.pierce > 0) weapons.pierce--;
  if (weapons.shield > 0) weapons.shield--;
}

export function dropWeapon(state: State, power: Weapon, { x, y }: Point): void {
  state.pickups.push({ id: state.nextId++, x: onField(x), y: Math.min(y, SHIP.y - 2 * SHIP.height), power });
}

function arm(state: State, ship: Ship, weapon: Weapon): void {
  // A guard is never renewed, or an arsenal would keep a ship safe for good.
  const kept = ship.kit.arsenal ? weaponsOf(ship).filter((each) => each !== "shield") : [];
  ship.weapons = unarmed();
  for (const each of [...kept, weapon]) ship.weapons[each] = lifeOf(state, ship, each);
}

/** Returns whether it is still falling. */
function fall(state: State, pickup: Pickup, tick: OnslaughtTick): boolean {
  const magnet = state.ships.find(({ kit }) => kit.magnet);
  if (magnet) pickup.x += clamp(magnet.x - pickup.x, -MAGNET_PULL, MAGNET_PULL);
  pickup.y += PICKUP_SPEED;
  if (pickup.y < SHIP.y - SHIP.height) return true;
  const ship = least(state.ships, ({ x }) => Math.abs(x - pickup.x));
  if (!ship || Math.abs(ship.x - pickup.x) > PICKUP_REACH) return pickup.y < FLOOR;
  arm(state, ship, pickup.power);
  tick.emit({ type: "empowered", seat: state.ships.indexOf(ship), power: pickup.power, x: ship.x, y: SHIP.y });
  return false;
}

export function movePickups(state: State, tick: OnslaughtTick): void {
  if (state.pickups.length > 0) retain(state.pickups, (pickup) => fall(state, pickup, tick));
}

export function canBeRobbed(ship: Ship): boolean {
  return !ship.kit.magnet && ship.weapons.shield === 0 && weaponsOf(ship).length > 0;
}

/** Takes a weapon from a ship within reach of `x`, if there is one to take. */
export function rob({ ships }: State, x: number, reach: number, tick: OnslaughtTick): Weapon | null {
  const ship = ships.find((each) => Math.abs(each.x - x) <= reach && each.dash === 0 && canBeRobbed(each));
  const [power] = ship ? weaponsOf(ship) : [];
  if (!ship || !power) return null;
  ship.weapons[power] = 0;
  tick.emit({ type: "robbed", seat: ships.indexOf(ship), power, x: ship.x, y: SHIP.y });
  return power;
}
