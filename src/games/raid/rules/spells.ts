import { retain } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { covers, tileAt, type Zone } from "./geometry.ts";
import { type SpellKind, ticks } from "./kinds.ts";
import type { Fighter, Raid, RaidTick } from "./state.ts";

export const RAGE_FACTOR = 2;
/** Of the health that a fighter has, not of what it began with, so it can pass its starting value. */
export const HEAL_FACTOR = 1.5;

/** Where a spell would land; null for the whole village. */
export function spellZone(raid: Raid, spell: SpellKind, place: Point | undefined): Zone | null {
  const { radius } = listed(raid.tuning.spells, spell);
  return radius === null || !place ? null : { ...tileAt(place), radius };
}

export function livingIn(raid: Raid, zone: Zone | null): Fighter[] {
  return raid.fighters.filter((fighter) => fighter.health > 0 && (!zone || covers(zone, fighter)));
}

export function cast(raid: Raid, spell: SpellKind, zone: Zone | null, tick: RaidTick): void {
  raid.spells[spell] = listed(raid.spells, spell) - 1;
  raid.auras.push({ spell, zone, left: ticks(listed(raid.tuning.spells, spell).seconds) });
  for (const fighter of livingIn(raid, zone)) {
    if (spell === "heal") fighter.health *= HEAL_FACTOR;
    else if (raid.tuning.lastingRage) fighter.frenzied = true;
  }
  tick.emit({ type: "cast", spell, at: zone && { ...zone } });
}

/** Iron Fist is a rage for one, which is why the two do not stack. */
export function isRaging(raid: Raid, fighter: Fighter): boolean {
  if (fighter.frenzied || (raid.reins?.id === fighter.id && raid.reins.fistLeft > 0)) return true;
  if (raid.tuning.lastingRage) return false;
  return raid.auras.some(({ spell, zone }) => spell === "rage" && (!zone || covers(zone, fighter)));
}

export function stepAuras(raid: Raid): void {
  if (raid.auras.length > 0) retain(raid.auras, (aura) => --aura.left > 0);
}
