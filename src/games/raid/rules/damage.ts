import { retain } from "../../../core/lists.ts";
import { listed } from "../../../core/schema.ts";
import { covers, footprint, nearestTile, type Zone } from "./geometry.ts";
import { clearGround } from "./ground.ts";
import type { HeroKind, TroopKind } from "./kinds.ts";
import { isWall } from "./kinds.ts";
import { starsOf } from "./score.ts";
import type { Building, Fighter, Raid, RaidTick } from "./state.ts";

export function buildingsIn(raid: Raid, zone: Zone): Building[] {
  return raid.buildings.filter((building) => building.health > 0 && covers(zone, building));
}

function collapse(raid: Raid, building: Building, tick: RaidTick): void {
  clearGround(raid, building);
  raid.routes[building.id] = [];
  raid.lastCollapse = raid.clock;
  const { points } = listed(raid.tuning.buildings, building.kind);
  tick.emit({ type: "collapsed", building: building.kind, at: footprint(building), points });
  if (isWall(building.kind)) return;

  const before = starsOf(raid);
  retain(raid.standing, (id) => id !== building.id);
  const stars = starsOf(raid);
  if (stars > before) tick.emit({ type: "star", stars });
}

/** `by` is the attacker, or the place where its shot came down. */
export function strike(
  raid: Raid,
  building: Building,
  damage: number,
  by: { kind: TroopKind | HeroKind; x: number; y: number },
  tick: RaidTick,
): void {
  building.health = Math.max(0, building.health - damage);
  tick.emit({ type: "struck", id: building.id, by: by.kind, at: nearestTile(building, by) });
  if (building.health === 0) collapse(raid, building, tick);
}

export function wound(fighter: Fighter, damage: number, tick: RaidTick): void {
  fighter.health = Math.max(0, fighter.health - damage);
  const at = footprint(fighter);
  if (fighter.health > 0) tick.emit({ type: "wounded", id: fighter.id, fighter: fighter.kind, at });
  else tick.emit({ type: "died", fighter: fighter.kind, at });
}
