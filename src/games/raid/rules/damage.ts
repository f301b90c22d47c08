import { retain } from "../../../core/lists.ts";
import { listed } from "../../../core/schema.ts";
import { plunder } from "./expedition/purse.ts";
import { isWarded } from "./expedition/wards.ts";
import { footprint, gapAlong, nearestTile, type Zone } from "./geometry.ts";
import { clearGround } from "./ground.ts";
import { isStructure, type Striker, ticks } from "./kinds.ts";
import { starsOf } from "./score.ts";
import { type Building, boon, type Fighter, fullHealth, isTrek, NOBODY, type Raid, type RaidTick } from "./state.ts";

export function buildingsIn(raid: Raid, zone: Zone): Building[] {
  const { x, y, width, height, radius } = zone;
  return raid.buildings.filter((building) => {
    const across = gapAlong(x, width, building.x, building.width);
    if (across > radius) return false;
    const down = gapAlong(y, height, building.y, building.height);
    return building.health > 0 && across * across + down * down <= radius * radius;
  });
}

function collapse(raid: Raid, building: Building, tick: RaidTick): void {
  raid.siege?.fallen.push(building.id);
  if (building.kind !== "guard") {
    clearGround(raid, building);
    raid.routes[building.id] = [];
    raid.lastCollapse = raid.clock;
  }
  const { points } = listed(raid.tuning.buildings, building.kind);
  tick.emit({ type: "collapsed", building: building.kind, at: footprint(building), points });
  if (!isStructure(building.kind)) return;

  const before = starsOf(raid);
  retain(raid.standing, (id) => id !== building.id);
  const hall = building.kind === "wardstone" && raid.buildings.find(({ kind }) => kind === "hall");
  if (hall && !isWarded(raid, hall)) tick.emit({ type: "unwarded", at: footprint(hall) });
  const stars = starsOf(raid);
  if (stars > before) tick.emit({ type: "star", stars });
}

/** `by` is the attacker, or the place where its shot came down. */
export function strike(
  raid: Raid,
  building: Building,
  damage: number,
  by: { kind: Striker; x: number; y: number },
  tick: RaidTick,
): void {
  if (isWarded(raid, building)) {
    tick.emit({ type: "warded", at: nearestTile(building, by) });
    return;
  }
  const brittleness = building.frozen ? 1 + boon(raid, "shatter") : 1;
  building.health = Math.max(0, building.health - damage * brittleness);
  if (building.gold && isTrek(raid)) plunder(raid, building, by.kind, tick);
  tick.emit({ type: "struck", id: building.id, by: by.kind, at: nearestTile(building, by) });
  if (building.health === 0) collapse(raid, building, tick);
}

export function wound(raid: Raid, fighter: Fighter, damage: number, tick: RaidTick): void {
  fighter.health = Math.max(0, fighter.health - damage);
  const at = footprint(fighter);
  if (fighter.health > 0) tick.emit({ type: "wounded", id: fighter.id, fighter: fighter.kind, at });
  else {
    raid.siege?.slain.push(fighter.id);
    tick.emit({ type: "died", fighter: fighter.kind, at });
  }
}

/** Gives health, up to what the fighter began with. */
export function restore(raid: Raid, fighter: Fighter, health: number): void {
  fighter.health = Math.max(fighter.health, Math.min(fighter.health + health, fullHealth(raid, fighter)));
}

export function freeze(building: Building, seconds: number): void {
  building.frozen = Math.max(building.frozen ?? 0, ticks(seconds));
  building.target = NOBODY;
}
