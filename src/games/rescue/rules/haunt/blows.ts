import { distance, type Point } from "../../../../core/maths.ts";
import { listed } from "../../../../core/schema.ts";
import { REELING } from "../actions.ts";
import { throwBack } from "../bodies.ts";
import { AHEAD, inArc } from "../facing.ts";
import { takeChase } from "../moods.ts";
import { placeOf } from "../state.ts";
import { REBOUND } from "../sword.ts";
import { shove, smite } from "./damage.ts";
import { isFairGame, isGuarding, isOutOfReach, stagger } from "./foes.ts";
import type { Weapon } from "./rows.ts";
import { type Foe, type HauntTick, type Hero, has, isBoss, roomOf, type State } from "./state.ts";

/** The storm jar strikes on every third blow, at two monsters within this many tiles. */
const STORM = { every: 3, forks: 2, reach: 5 };
/** The piggy bank adds at most this share to a blow. */
const RICHEST = 0.5;
/** A wind-up that has got this far is past stopping. */
const COMMITTED = 0.5;

export function weaponOf(state: State, hero: Hero): Weapon {
  return listed(state.weapons, hero.weapon);
}

export function reachOf(state: State, hero: Hero): number {
  return weaponOf(state, hero).reach * (state.kit.feather ?? 1);
}

function storm(state: State, struck: Foe, damage: number, tick: HauntTick): void {
  const near = state.monsters.filter(
    (foe) => foe !== struck && distance(foe, struck) < STORM.reach && isFairGame(state, foe),
  );
  for (const foe of near.length > 0 ? near.slice(0, STORM.forks) : [struck]) {
    tick.emit({ type: "charm", kind: "spark", from: placeOf(struck), ...placeOf(foe) });
    smite(state, foe, damage, tick);
  }
}

function isAmbush(state: State, hero: Hero, foe: Foe): boolean {
  return hero.ambush > 0 || foe.disguise !== null || (roomOf(state).dark && foe.mood !== "chasing");
}

function weightOf(state: State, foe: Foe, weapon: Weapon): number {
  const resting = foe.action === "recover" || foe.action === "dazed" || foe.pinned > 0;
  const wealth = state.kit.piggy ? Math.min(RICHEST, state.coins / state.kit.piggy) : 0;
  return weapon.damage * (resting ? weapon.punish : 1) * (1 + wealth) + state.treats;
}

/** A hero's weapon meets a monster, coming from `from`. */
export function landBlow(state: State, hero: Hero, foe: Foe, from: Point, tick: HauntTick): void {
  const { kit, tuning } = state;
  const weapon = weaponOf(state, hero);
  if (isOutOfReach(state, foe)) {
    tick.emit({ type: "miss", kind: foe.kind, ...placeOf(foe) });
    return;
  }
  const ambush = isAmbush(state, hero, foe);
  if (!ambush && weapon.force < 2 && isGuarding(state, foe) && inArc(foe, AHEAD[foe.facing], Infinity, from)) {
    takeChase(foe, tick);
    if (!weapon.thrown) throwBack(hero, foe, weapon.knockback * REBOUND);
    tick.emit({ type: "block", seat: hero.seat, x: (from.x + foe.x) / 2, y: (from.y + foe.y) / 2 });
    return;
  }
  if (!smite(state, foe, weightOf(state, foe, weapon) + (ambush ? tuning.ambush.damage : 0), tick)) return;
  if (ambush) tick.emit({ type: "ambush", ...placeOf(foe) });
  state.struck = foe.id;
  state.treats = 0;
  const committed = foe.action === "windup" && foe.actionLeft < COMMITTED * foe.actionTicks;
  const light = weapon.force > 0 && !committed && !has(state, foe, "steady");
  if (light || ((ambush || weapon.force > 1) && !isBoss(state, foe))) stagger(state, foe, "reeling", REELING);
  shove(state, foe, from, weapon.knockback);
  if (kit.spark && ++state.blows % STORM.every === 0) storm(state, foe, kit.spark, tick);
}
