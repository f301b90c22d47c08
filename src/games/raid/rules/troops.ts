import { at, least } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { countDown, enlist } from "./battle.ts";
import { behaviours } from "./behaviours.ts";
import { isWarded } from "./expedition/wards.ts";
import { manhattanGap, squaredGap, tileAt, within } from "./geometry.ts";
import { isEnclosed } from "./ground.ts";
import { isHero, isWall, type TroopKind, ticks, troopRows } from "./kinds.ts";
import { isPreferred } from "./preference.ts";
import { obstacleOnBeeline } from "./routes.ts";
import { isRaging, RAGE_FACTOR } from "./spells.ts";
import { type Building, type Fighter, NOBODY, type Raid, type RaidTick } from "./state.ts";
import type { TroopStats } from "./stats.ts";

type Troop = Fighter<TroopKind>;

/** How far beyond its reach a troop notices a guard. */
const GUARD_NOTICE = 2;

export function release(raid: Raid, kind: TroopKind, place: Point, tick: RaidTick): void {
  enlist(raid, kind, listed(raid.tuning.troops, kind).health, tileAt(place), tick);
}

/** The wall that stands between a troop and a building, if that is the first thing in the way. */
function wallBefore(raid: Raid, troop: Troop, building: Building, { reach }: TroopStats): Building | undefined {
  const obstacle = raid.buildings[obstacleOnBeeline(raid, troop, building, reach)];
  return obstacle && isWall(obstacle.kind) ? obstacle : undefined;
}

function chooseTarget(raid: Raid, troop: Troop, stats: TroopStats): number {
  const gap = raid.tuning.nearness === "manhattan" ? manhattanGap : squaredGap;
  const standing = raid.standing.map((id) => at(raid.buildings, id)).filter((building) => !isWarded(raid, building));
  const nearest = (wanted: (building: Building) => unknown): Building | undefined =>
    least(standing, (building) => (wanted(building) ? gap(troop, building) : Infinity));
  const preferred = nearest((building) => {
    const armed = listed(raid.tuning.buildings, building.kind).weapon !== null;
    return isPreferred(stats, building, armed, isEnclosed(raid, building));
  });
  if (preferred) return preferred.id;
  // With a gate open nothing is enclosed, but a second way in is still what a wall breaker is for.
  const sheltered = stats.prefers === "enclosed" && nearest((building) => wallBefore(raid, troop, building, stats));
  return (sheltered ? wallBefore(raid, troop, sheltered, stats) : nearest(() => true))?.id ?? NOBODY;
}

/** A guard that is close, with nothing in between. Only troops with no other errand turn to fight one. */
function guardToFight(raid: Raid, troop: Troop, { prefers, reach }: TroopStats): Building | undefined {
  if (prefers !== "any" || !raid.siege?.guards.length) return undefined;
  const guards = raid.siege.guards.map((id) => at(raid.buildings, id));
  return least(guards, (guard) => {
    const near = guard.health > 0 && within(reach + GUARD_NOTICE, troop, guard);
    return near && obstacleOnBeeline(raid, troop, guard, reach) === NOBODY ? squaredGap(troop, guard) : Infinity;
  });
}

/** Troops pass through one another, so a crowd cannot jam a breach. */
function act(raid: Raid, troop: Troop, tick: RaidTick): void {
  const stats = listed(raid.tuning.troops, troop.kind);
  const guard = guardToFight(raid, troop, stats);
  const last = troop.target === NOBODY ? null : at(raid.buildings, troop.target);
  if (guard) troop.target = guard.id;
  else if (!last || last.health === 0 || last.kind === "guard") {
    troop.target = chooseTarget(raid, troop, stats);
    if (troop.target === NOBODY) return;
  }
  const raging = isRaging(raid, troop);
  const span = ticks(raging ? stats.ragePace : stats.pace);
  const turn = {
    raid,
    troop,
    stats,
    target: at(raid.buildings, troop.target),
    span,
    might: raging ? RAGE_FACTOR : 1,
    tick,
  };
  for (const name of troopRows[troop.kind].behaviours) if (behaviours[name](turn)) return;
}

export function stepTroops(raid: Raid, tick: RaidTick): void {
  raid.searchesThisTick = 0;
  for (const fighter of raid.fighters) {
    if (fighter.health === 0 || isHero(fighter.kind)) continue;
    fighter.wait = countDown(fighter.wait);
    if (fighter.wait <= 0) act(raid, fighter as Troop, tick);
  }
}
