import { at, least } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { beginAction, countDown, enlist } from "./battle.ts";
import { buildingsIn, strike, wound } from "./damage.ts";
import { footprint, manhattanGap, squaredGap, tileAt, within } from "./geometry.ts";
import { isEnclosed } from "./ground.ts";
import { isHero, type TroopKind, ticks } from "./kinds.ts";
import { beeline, damageTo, nextTile, obstacleOnBeeline } from "./routes.ts";
import type { TroopStats } from "./setup.ts";
import { isRaging, RAGE_FACTOR } from "./spells.ts";
import { type Building, type Fighter, NOBODY, type Raid, type RaidTick } from "./state.ts";

type Troop = Fighter<TroopKind>;

export function release(raid: Raid, kind: TroopKind, place: Point, tick: RaidTick): void {
  enlist(raid, kind, raid.tuning.troops[kind].health, tileAt(place), tick);
}

/** The wall that stands between a troop and a building, if that is the first thing in the way. */
function wallBefore(raid: Raid, troop: Troop, building: Building, { reach }: TroopStats): Building | undefined {
  const obstacle = raid.buildings[obstacleOnBeeline(raid, troop, building, reach)];
  return obstacle?.kind === "wall" ? obstacle : undefined;
}

function isPreferred(raid: Raid, building: Building, { prefers }: TroopStats): boolean {
  if (prefers === "defence") return raid.tuning.buildings[building.kind].weapon !== null;
  return prefers === "any" || isEnclosed(raid, building) === (prefers === "enclosed");
}

function chooseTarget(raid: Raid, troop: Troop, stats: TroopStats): number {
  const gap = raid.tuning.nearness === "manhattan" ? manhattanGap : squaredGap;
  const standing = raid.standing.map((id) => at(raid.buildings, id));
  const nearest = (wanted: (building: Building) => unknown): Building | undefined =>
    least(standing, (building) => (wanted(building) ? gap(troop, building) : Infinity));
  const preferred = nearest((building) => isPreferred(raid, building, stats));
  if (preferred) return preferred.id;
  // With a gate open nothing is enclosed, but a second way in is still what a wall breaker is for.
  const sheltered = stats.prefers === "enclosed" && nearest((building) => wallBefore(raid, troop, building, stats));
  return (sheltered ? wallBefore(raid, troop, sheltered, stats) : nearest(() => true))?.id ?? NOBODY;
}

function attack(raid: Raid, troop: Troop, building: Building, might: number, tick: RaidTick): void {
  const stats = raid.tuning.troops[troop.kind];
  troop.struck = building.id;
  if (stats.blast === 0) {
    strike(raid, building, damageTo(building, stats) * might, troop, tick);
    return;
  }
  const zone = { ...footprint(troop), radius: stats.blast };
  tick.emit({ type: "burst", source: troop.kind, at: zone });
  for (const caught of buildingsIn(raid, zone)) strike(raid, caught, damageTo(caught, stats) * might, troop, tick);
  wound(troop, troop.health, tick);
}

/** One step or one blow. Troops pass through one another, so a crowd cannot jam a breach. */
function act(raid: Raid, troop: Troop, tick: RaidTick): void {
  const stats = raid.tuning.troops[troop.kind];
  if (troop.target === NOBODY || at(raid.buildings, troop.target).health === 0) {
    troop.target = chooseTarget(raid, troop, stats);
    if (troop.target === NOBODY) return;
  }
  const target = at(raid.buildings, troop.target);
  const raging = isRaging(raid, troop);
  const span = ticks(raging ? stats.ragePace : stats.pace);
  const might = raging ? RAGE_FACTOR : 1;

  if (within(stats.reach, troop, target)) {
    beginAction(troop, span);
    attack(raid, troop, target, might, tick);
    return;
  }
  const next = stats.flies ? beeline(troop, target) : nextTile(raid, troop, target);
  if (!next) return;
  beginAction(troop, span);
  const obstacle = stats.flies ? NOBODY : at(raid.owners, next.y * raid.width + next.x);
  if (obstacle === NOBODY) {
    troop.x = next.x;
    troop.y = next.y;
  } else {
    attack(raid, troop, at(raid.buildings, obstacle), might, tick);
  }
}

export function stepTroops(raid: Raid, tick: RaidTick): void {
  raid.searchesThisTick = 0;
  for (const fighter of raid.fighters) {
    if (fighter.health === 0 || isHero(fighter.kind)) continue;
    fighter.wait = countDown(fighter.wait);
    if (fighter.wait <= 0) act(raid, fighter as Troop, tick);
  }
}
