import { retain } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { buildingsIn, freeze, restore, strike } from "./damage.ts";
import { covers, tileAt, within, type Zone } from "./geometry.ts";
import { isWall, type SpellKind, TICKS_PER_SECOND, ticks } from "./kinds.ts";
import type { SpellStats } from "./setup.ts";
import { type Building, boon, type Fighter, fullHealth, type Raid, type RaidTick } from "./state.ts";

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

type Effect = (raid: Raid, zone: Zone | null, stats: SpellStats, tick: RaidTick) => void;

function uprightIn(raid: Raid, zone: Zone | null): Building[] {
  return buildingsIn(raid, zone ?? { x: 0, y: 0, width: raid.width, height: raid.height, radius: 0 });
}

/** What each spell does as it lands. */
const effects: Readonly<Record<SpellKind, Effect>> = {
  rage(raid, zone) {
    if (raid.tuning.lastingRage) for (const fighter of livingIn(raid, zone)) fighter.frenzied = true;
  },
  heal(raid, zone, { power }) {
    if (power === undefined) for (const fighter of livingIn(raid, zone)) fighter.health *= HEAL_FACTOR;
  },
  freeze(raid, zone, { seconds }) {
    for (const building of uprightIn(raid, zone)) if (!isWall(building.kind)) freeze(building, seconds);
  },
  quake(raid, zone, { power = 0 }, tick) {
    // A second quake adds nothing to the first, or a purse of them would shake down any hall.
    for (const building of uprightIn(raid, zone)) {
      const { kind, x, y, health } = building;
      const whole = listed(raid.tuning.buildings, kind).health;
      const damage = isWall(kind) ? health : health - (1 - power) * whole;
      if (damage > 0) strike(raid, building, damage, { kind: "quake", x, y }, tick);
    }
  },
};

export function cast(raid: Raid, spell: SpellKind, zone: Zone | null, tick: RaidTick): void {
  const stats = listed(raid.tuning.spells, spell);
  raid.spells[spell] = listed(raid.spells, spell) - 1;
  raid.auras.push({ spell, zone, left: ticks(stats.seconds) });
  effects[spell](raid, zone, stats, tick);
  tick.emit({ type: "cast", spell, at: zone && { ...zone } });
}

function isRoused(raid: Raid, fighter: Fighter): boolean {
  const { flag, partner } = raid.siege ?? {};
  if (partner?.id === fighter.id && partner.fistLeft > 0) return true;
  if (fighter.kind === "barbarian" && fighter.health < boon(raid, "lastStand") * fullHealth(raid, fighter)) return true;
  const horn = flag ? boon(raid, "warHorn") : 0;
  return !!flag && horn > 0 && within(horn, tileAt(flag), fighter);
}

/** Iron Fist is a rage for one, which is why the two do not stack. */
export function isRaging(raid: Raid, fighter: Fighter): boolean {
  if (fighter.frenzied || (raid.reins?.id === fighter.id && raid.reins.fistLeft > 0)) return true;
  if (raid.siege && isRoused(raid, fighter)) return true;
  if (raid.tuning.lastingRage) return false;
  return raid.auras.some(({ spell, zone }) => spell === "rage" && (!zone || covers(zone, fighter)));
}

export function stepAuras(raid: Raid): void {
  if (raid.auras.length === 0) return;
  const power = raid.tuning.spells.heal?.power;
  for (const { spell, zone } of raid.auras) {
    if (spell !== "heal" || power === undefined) continue;
    for (const fighter of livingIn(raid, zone)) restore(raid, fighter, power / TICKS_PER_SECOND);
  }
  retain(raid.auras, (aura) => --aura.left > 0);
}
