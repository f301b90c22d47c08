import { canHit, inRange } from "./aim.ts";
import { gapAlong, squaredGap } from "./geometry.ts";
import { isHero } from "./kinds.ts";
import type { Plot } from "./map.ts";
import { boon, type Fighter, flies, fullHealth, type Raid } from "./state.ts";
import type { Weapon } from "./stats.ts";

export function isQuarry(raid: Raid, defence: Plot, weapon: Weapon, fighter: Fighter): boolean {
  if (fighter.health <= 0 || !inRange(defence, weapon, fighter) || !canHit(weapon, flies(raid, fighter))) return false;
  return weapon.heavy === undefined || (!isHero(fighter.kind) && fullHealth(raid, fighter) >= weapon.heavy);
}

/** Whom a defence would turn on: the nearest that it can hit, unless a giant is bellowing at it. */
export function nearestQuarry(raid: Raid, defence: Plot, weapon: Weapon): Fighter | undefined {
  let nearest: Fighter | undefined;
  let smallest = Infinity;
  const { x, y, width, height } = defence;
  const { range } = weapon;
  for (const fighter of raid.fighters) {
    // Most are dead or far away, and this says so much sooner.
    if (fighter.health <= 0 || gapAlong(x, width, fighter.x, fighter.width) > range) continue;
    if (gapAlong(y, height, fighter.y, fighter.height) > range) continue;
    if (!isQuarry(raid, defence, weapon, fighter)) continue;
    const gap = fighter.kind === "giant" && boon(raid, "bellow") ? -1 : squaredGap(defence, fighter);
    if (gap >= smallest) continue;
    nearest = fighter;
    smallest = gap;
  }
  return nearest;
}
