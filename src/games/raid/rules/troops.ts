import { at, least } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { beginAction, countDown, enlist } from "./battle.ts";
import { buildingsIn, strike, wound } from "./damage.ts";
import { footprint, manhattanGap, squaredGap, tileAt, within } from "./geometry.ts";
import { isEnclosed } from "./ground.ts";
import { isHero, type TroopKind, ticks } from "./kinds.ts";
import { beeline, damageTo, nextTile } from "./routes.ts";
import type { TroopStats } from "./setup.ts";
import { isRaging, RAGE_FACTOR } from "./spells.ts";
import { type Building, type Fighter, NOBODY, type Raid, type RaidTick } from "./state.ts";

type Troop = Fighter<TroopKind>;

/** Further than any two tiles are apart, by either measure. */
const LAST_RESORT = 1_000_000;

export function release(raid: Raid, kind: TroopKind, place: Point, tick: RaidTick): void {
  enlist(raid, kind, raid.tuning.troops[kind].hp, tileAt(place), tick);
}

function isPreferred(raid: Raid, building: Building, { prefers }: TroopStats): boolean {
  if (prefers === "defence") return raid.tuning.buildings[building.kind].weapon !== null;
  return prefers === "any" || isEnclosed(raid, building) === (prefers === "enclosed");
}

function chooseTarget(raid: Raid, troop: Troop, stats: TroopStats): number {
  const gap = raid.tuning.nearness === "manhattan" ? manhattanGap : squaredGap;
  const choice = least(raid.standing, (id) => {
    const building = at(raid.buildings, id);
    return gap(troop, building) + (isPreferred(raid, building, stats) ? 0 : LAST_RESORT);
  });
  return choice ?? NOBODY;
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
  wound(troop, troop.hp, tick);
}

/** One step or one blow. Troops pass through one another, so a crowd cannot jam a breach. */
function act(raid: Raid, troop: Troop, tick: RaidTick): void {
  const stats = raid.tuning.troops[troop.kind];
  if (troop.target === NOBODY || at(raid.buildings, troop.target).hp === 0) {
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
    if (fighter.hp === 0 || isHero(fighter.kind)) continue;
    fighter.wait = countDown(fighter.wait);
    if (fighter.wait <= 0) act(raid, fighter as Troop, tick);
  }
}
