import { at } from "../../../core/lists.ts";
import { listed } from "../../../core/schema.ts";
import { countDown } from "./battle.ts";
import { chase, muster } from "./expedition/guards.ts";
import { footprint } from "./geometry.ts";
import { type BuildingBehaviour, buildingKinds, buildingRows, ticks } from "./kinds.ts";
import { isQuarry, nearestQuarry } from "./quarry.ts";
import { launch, middleOf, splashZone } from "./shots.ts";
import { type Building, NOBODY, type Raid, type RaidTick } from "./state.ts";
import type { Weapon } from "./stats.ts";

/** Something that a defence may do in a tick. It returns whether it did. */
type Behaviour = (raid: Raid, building: Building, weapon: Weapon, tick: RaidTick) => boolean;

/** In ticks: how often a defence that takes time to aim looks round for a target. */
const GLANCE = 5;
/** The shots after which a beam grows no hotter. */
const HOTTEST = 24;

/** Turns to a target without firing, which warns whoever it is. */
function takeAim(raid: Raid, defence: Building, weapon: Weapon, seconds: number): void {
  const victim = nearestQuarry(raid, defence, weapon);
  defence.target = victim?.id ?? NOBODY;
  defence.reload = victim ? ticks(seconds) : GLANCE;
  if (weapon.growth) defence.streak = 0;
}

/** A defence keeps its target until that dies or leaves its range, and then takes the nearest. */
function shoot(raid: Raid, defence: Building, weapon: Weapon, tick: RaidTick): boolean {
  defence.reload = countDown(defence.reload);
  if (defence.target !== NOBODY && !isQuarry(raid, defence, weapon, at(raid.fighters, defence.target))) {
    defence.target = NOBODY;
  }
  if (defence.reload > 0) return false;
  if (defence.target === NOBODY && raid.tuning.aimTime) {
    takeAim(raid, defence, weapon, raid.tuning.aimTime);
    return false;
  }
  const victim = defence.target === NOBODY ? nearestQuarry(raid, defence, weapon) : at(raid.fighters, defence.target);
  if (!victim) return false;

  defence.target = victim.id;
  defence.reload += ticks(weapon.reload);
  launch(raid, defence, {
    zone: splashZone(victim, middleOf(defence), weapon),
    target: weapon.homing ? victim.id : NOBODY,
    damage: weapon.damage + (weapon.growth ?? 0) * (defence.streak ?? 0),
    flight: ticks(weapon.flight),
  });
  if (weapon.growth) defence.streak = Math.min(HOTTEST, (defence.streak ?? 0) + 1);
  tick.emit({ type: "fired", building: defence.kind, at: footprint(defence) });
  return true;
}

const behaviours: Readonly<Record<BuildingBehaviour, Behaviour>> = { shoot, muster, chase };

/** By kind. Every defence is asked on every tick, which is too often to look its behaviours up by name. */
const conduct = new Map(
  buildingKinds.map((kind) => [kind, buildingRows[kind].behaviours.map((name) => behaviours[name])]),
);

/** `ids` are those of buildings, or of guards. */
export function stepDefences(raid: Raid, ids: readonly number[], tick: RaidTick): void {
  for (const id of ids) {
    const building = at(raid.buildings, id);
    if (building.health === 0) continue;
    if (building.frozen) {
      building.frozen = Math.max(0, building.frozen - 1);
      continue;
    }
    const { weapon } = listed(raid.tuning.buildings, building.kind);
    if (!weapon) continue;
    for (const behave of conduct.get(building.kind) ?? []) if (behave(raid, building, weapon, tick)) break;
  }
}
