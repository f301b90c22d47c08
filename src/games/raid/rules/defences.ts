import { at } from "../../../core/lists.ts";
import { listed } from "../../../core/schema.ts";
import { canHit, inRange } from "./aim.ts";
import { countDown } from "./battle.ts";
import { footprint, squaredGap } from "./geometry.ts";
import { type BuildingBehaviour, buildingKinds, buildingRows, ticks } from "./kinds.ts";
import { flies, launch, middleOf, splashZone } from "./shots.ts";
import { type Building, type Fighter, NOBODY, type Raid, type RaidTick } from "./state.ts";
import type { Weapon } from "./stats.ts";

/** Something that a defence may do in a tick. It returns whether it did. */
type Behaviour = (raid: Raid, building: Building, weapon: Weapon, tick: RaidTick) => boolean;

function isQuarry(raid: Raid, defence: Building, weapon: Weapon, fighter: Fighter): boolean {
  return fighter.health > 0 && inRange(defence, weapon, fighter) && canHit(weapon, flies(raid, fighter));
}

function nearestQuarry(raid: Raid, defence: Building, weapon: Weapon): Fighter | undefined {
  let nearest: Fighter | undefined;
  for (const fighter of raid.fighters) {
    if (!isQuarry(raid, defence, weapon, fighter)) continue;
    if (!nearest || squaredGap(defence, fighter) < squaredGap(defence, nearest)) nearest = fighter;
  }
  return nearest;
}

/** A defence keeps its target until that dies or leaves its range, and then takes the nearest. */
function shoot(raid: Raid, defence: Building, weapon: Weapon, tick: RaidTick): boolean {
  defence.reload = countDown(defence.reload);
  if (defence.target !== NOBODY && !isQuarry(raid, defence, weapon, at(raid.fighters, defence.target))) {
    defence.target = NOBODY;
  }
  if (defence.reload > 0) return false;
  const victim = defence.target === NOBODY ? nearestQuarry(raid, defence, weapon) : at(raid.fighters, defence.target);
  if (!victim) return false;

  defence.target = victim.id;
  defence.reload += ticks(weapon.reload);
  launch(raid, defence, {
    zone: splashZone(victim, middleOf(defence), weapon),
    target: weapon.homing ? victim.id : NOBODY,
    damage: weapon.damage,
    flight: ticks(weapon.flight),
  });
  tick.emit({ type: "fired", building: defence.kind, at: footprint(defence) });
  return true;
}

const behaviours: Readonly<Record<BuildingBehaviour, Behaviour>> = { shoot };

/** By kind. Every defence is asked on every tick, which is too often to look its behaviours up by name. */
const conduct = new Map(
  buildingKinds.map((kind) => [kind, buildingRows[kind].behaviours.map((name) => behaviours[name])]),
);

export function stepDefences(raid: Raid, tick: RaidTick): void {
  for (const id of raid.standing) {
    const building = at(raid.buildings, id);
    const { weapon } = listed(raid.tuning.buildings, building.kind);
    if (!weapon) continue;
    for (const behave of conduct.get(building.kind) ?? []) if (behave(raid, building, weapon, tick)) break;
  }
}
