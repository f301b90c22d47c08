import { at, least } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { aimOf } from "./aim.ts";
import { beginAction, countDown, enlist } from "./battle.ts";
import { buildingsIn, strike } from "./damage.ts";
import { isWarded } from "./expedition/wards.ts";
import { footprint, pointOf, tilesOf } from "./geometry.ts";
import { isFree } from "./ground.ts";
import { buildingKinds, FIST_GUARD, type HeroKind, ticks } from "./kinds.ts";
import { launch } from "./shots.ts";
import { HEAL_FACTOR, isRaging, RAGE_FACTOR } from "./spells.ts";
import {
  type Fighter,
  type HeroOrders,
  heroOf,
  NOBODY,
  ordersOf,
  type Raid,
  type RaidTick,
  setOrders,
} from "./state.ts";
import { release } from "./troops.ts";

type Hero = Fighter<HeroKind>;

/** How long the hero is seen to be making the special attack. */
const SPECIAL_POSE_SECONDS = 0.5;

/** Brings a hero on, facing the middle of the village, in place of any that was chosen before the battle began. */
export function summon(raid: Raid, kind: HeroKind, place: Point, tick: RaidTick, seat = 0): void {
  if (ordersOf(raid, seat)) raid.fighters.pop();
  const { health, width, height } = listed(raid.tuning.heroes, kind);
  setOrders(raid, seat, {
    id: enlist(raid, kind, health, { x: place.x, y: place.y, width, height }, tick).id,
    facing: { x: 2 * place.x < raid.width ? 1 : -1, y: 0 },
    stick: { x: 0, y: 0 },
    stepOwed: null,
    blowOwed: false,
    attacking: false,
    blowWait: 0,
    cooldown: 0,
    specialPose: 0,
    fistUsed: false,
    fistLeft: 0,
  });
}

/** Creeping turns the hero and takes no step, so that a tap of a key is one tile. */
export function steer(reins: HeroOrders, { x, y }: Point, creep: boolean): void {
  reins.stick = creep ? { x: 0, y: 0 } : { x, y };
  if (x === 0 && y === 0) return;
  if (creep) reins.facing = { x, y };
  else reins.stepOwed = { x, y };
}

function paceOf(raid: Raid, hero: Hero): number {
  const { pace, ragePace } = listed(raid.tuning.heroes, hero.kind);
  return ticks(isRaging(raid, hero) ? ragePace : pace);
}

/** The step that the hero can take when pushed this way: a diagonal slides along whatever is in its way. */
function openStep(raid: Raid, hero: Hero, push: Point): Point | null {
  const isOpen = (x: number, y: number): boolean =>
    isFree(raid, { x: hero.x + x, y: hero.y + y, width: hero.width, height: hero.height });
  const sideways = push.x !== 0 && isOpen(push.x, 0);
  const upright = push.y !== 0 && isOpen(0, push.y);
  if (sideways && upright && isOpen(push.x, push.y)) return push;
  if (sideways) return { x: push.x, y: 0 };
  return upright ? { x: 0, y: push.y } : null;
}

function walk(raid: Raid, hero: Hero, reins: HeroOrders): void {
  const push = reins.stepOwed ?? reins.stick;
  if (push.x === 0 && push.y === 0) return;
  reins.stepOwed = null;
  const step = openStep(raid, hero, push);
  const { x, y } = step ?? push;
  reins.facing = { x, y };
  if (!step) return;
  beginAction(hero, paceOf(raid, hero));
  hero.x += x;
  hero.y += y;
}

function swing(raid: Raid, hero: Hero, reins: HeroOrders, special: boolean, tick: RaidTick): void {
  const blow = listed(raid.tuning.heroes, hero.kind)[special ? "special" : "attack"];
  const zone = aimOf(hero, reins.facing, blow);
  const damage = blow.damage * (isRaging(raid, hero) ? RAGE_FACTOR : 1);
  tick.emit({ type: "swung", hero: hero.kind, special, at: { ...zone } });
  if (blow.delay > 0) {
    launch(raid, hero, {
      zone,
      target: NOBODY,
      damage,
      flight: ticks(blow.delay),
      ...(blow.returns && { thrower: hero.id }),
    });
    return;
  }
  const covered = buildingsIn(raid, zone);
  const foremost = least(covered, (each) =>
    isWarded(raid, each) ? buildingKinds.length : buildingKinds.indexOf(each.kind),
  );
  for (const building of covered) {
    if (!blow.single || building === foremost) strike(raid, building, damage, hero, tick);
  }
}

export function useSpecial(raid: Raid, reins: HeroOrders, tick: RaidTick): void {
  const hero = heroOf(raid, reins);
  reins.cooldown = ticks(listed(raid.tuning.heroes, hero.kind).cooldown);
  reins.specialPose = ticks(SPECIAL_POSE_SECONDS);
  swing(raid, hero, reins, true, tick);
}

export function useIronFist(raid: Raid, reins: HeroOrders, tick: RaidTick): void {
  const hero = heroOf(raid, reins);
  const fist = listed(raid.tuning.heroes, hero.kind).ironFist;
  if (!fist) return;
  reins.fistUsed = true;
  reins.fistLeft = ticks(fist.seconds);
  hero.health *= HEAL_FACTOR;
  tick.emit({ type: "ironFist", at: footprint(hero) });
  const underfoot = tilesOf(raid, hero);
  for (let guard = 0; guard < fist.barbarians; guard++) {
    release(raid, FIST_GUARD, pointOf(raid, at(underfoot, guard % underfoot.length)), tick);
  }
}

/** Steps and blows keep the same pace on separate timers, so attacking never stops the hero walking. */
export function stepHero(raid: Raid, reins: HeroOrders, tick: RaidTick): void {
  const hero = heroOf(raid, reins);
  if (hero.health === 0) return;
  hero.wait = countDown(hero.wait);
  if (hero.wait <= 0) walk(raid, hero, reins);

  reins.blowWait = countDown(reins.blowWait);
  if (reins.blowWait <= 0 && (reins.attacking || reins.blowOwed)) {
    reins.blowOwed = false;
    reins.blowWait += paceOf(raid, hero);
    swing(raid, hero, reins, false, tick);
  }
  reins.cooldown = countDown(reins.cooldown);
  reins.specialPose = countDown(reins.specialPose);
  reins.fistLeft = countDown(reins.fistLeft);
}
