import { heading } from "../../../../core/geometry.ts";
import { at } from "../../../../core/lists.ts";
import { clamp, distance } from "../../../../core/maths.ts";
import { listed } from "../../../../core/schema.ts";
import { breeds } from "../../levels/haunt/puppies.ts";
import { facingOf } from "../facing.ts";
import { isAmbushReady } from "../hero.ts";
import { TICKS_PER_SECOND } from "../kinds.ts";
import { SITS_AFTER } from "../puppies.ts";
import { placeOf } from "../state.ts";
import { AIRTIME, attackOf } from "./attacks.ts";
import { reachOf, weaponOf } from "./blows.ts";
import { isGuarding, isOutOfReach, isWarded } from "./foes.ts";
import { REVIVAL, speedOf } from "./heroes.ts";
import { workTicks } from "./pack.ts";
import { missileKinds } from "./rows.ts";
import { isArmed } from "./shots.ts";
import { type Foe, type Harm, type Hero, isStanding, type Puppy, phaseOf, roomOf, type State } from "./state.ts";
import type { FoeView, HauntHeroView, HauntView, MissileView, PackView, PerilView, ThreatView } from "./view-types.ts";

// The part of the view that shows whoever and whatever moves.

export function heroView(state: State, hero: Hero): HauntHeroView {
  const { seat, x, y, facing, stick, health, weapon, swing, roll } = hero;
  const { tuning } = state;
  return {
    seat,
    x,
    y,
    facing,
    walking: (stick.x !== 0 || stick.y !== 0) && isStanding(hero) && state.party === null,
    speed: speedOf(state, hero),
    health,
    maxHealth: state.maxHealth,
    weapon,
    armed: isArmed(state, hero),
    reach: reachOf(state, hero),
    swing: swing && {
      facing: swing.facing,
      progress: Math.min(1, swing.age / weaponOf(state, hero).swing),
      aim: placeOf(swing.aim),
    },
    roll: roll && { aim: placeOf(roll.aim), progress: roll.age / tuning.roll.ticks },
    rollIn: hero.winded,
    safe: hero.safe > 0,
    hidden: hero.hidden !== null,
    ambush: isAmbushReady({ hero, tuning }) && state.monsters.length > 0,
    revival: hero.tended / REVIVAL.ticks,
  };
}

function arch(share: number): number {
  return 4 * share * (1 - share);
}

export function foeView(state: State, foe: Foe, lights: HauntView["lights"]): FoeView {
  const { id, kind, x, y, facing, health, maxHealth, action, landing } = foe;
  const { pattern, radius, missile, minion } = attackOf(state, foe);
  const attacking = action === "windup" || action === "strike";
  const progress = action === "none" ? 0 : 1 - foe.actionLeft / foe.actionTicks;
  return {
    id,
    kind,
    x,
    y,
    facing,
    health: Math.ceil(health),
    maxHealth,
    state: foe.mood,
    action,
    progress,
    aim: placeOf(foe.aim),
    lunge: landing ? distance(foe, landing) : 0,
    reach: missile || minion ? 0 : radius,
    guarding: isGuarding(state, foe),
    flying: isOutOfReach(state, foe),
    missile: false,
    size: foe.size,
    attack: attacking || action === "recover" ? pattern : null,
    height: action === "strike" && pattern === "leap" ? arch(progress) : 0,
    guise: phaseOf(state, foe).guise ?? null,
    lit: !roomOf(state).dark || attacking || lights.some((light) => distance(light, foe) <= light.radius),
    warded: isWarded(state, foe),
    burning: foe.burning > 0,
    chilled: foe.chilled > 0,
    pinned: foe.pinned > 0,
  };
}

/** Nothing, unless the harm is a missile that has left its owner's hand. */
export function missileView(harm: Harm): MissileView | undefined {
  const { id, from, wait } = harm;
  const kind = missileKinds.find((missile) => missile === harm.kind);
  if (!kind || (from ? wait === 0 || wait > AIRTIME : wait > 0)) return undefined;
  const progress = from ? 1 - wait / AIRTIME : 0;
  const { x, y } = from ? { x: from.x + (harm.x - from.x) * progress, y: from.y + (harm.y - from.y) * progress } : harm;
  const aim = from ? heading(from, harm) : placeOf(harm.aim);
  return {
    id,
    kind,
    x,
    y,
    facing: facingOf(aim.x, aim.y),
    health: 1,
    maxHealth: 1,
    state: "chasing",
    action: "strike",
    progress,
    aim,
    lunge: from ? distance({ x, y }, harm) : harm.length,
    reach: harm.radius,
    guarding: false,
    flying: true,
    missile: true,
    hazard: false,
    height: kind === "rubble" ? 1 - progress : arch(progress),
  };
}

/** Nothing, unless the harm is spikes, fire, a blast or a chandelier. */
export function perilView({ id, kind, x, y, aim, radius, wait, warning }: Harm): PerilView | undefined {
  if (kind !== "spikes" && kind !== "fire" && kind !== "blast" && kind !== "chandelier") return undefined;
  return {
    id,
    kind,
    x,
    y,
    facing: "down",
    health: 1,
    maxHealth: 1,
    state: "chasing",
    action: wait > 0 ? "windup" : "strike",
    progress: 1 - wait / warning,
    aim: placeOf(aim),
    lunge: 0,
    reach: radius,
    guarding: false,
    flying: true,
    missile: true,
    hazard: true,
    height: 0,
  };
}

export function threatView({
  id,
  kind,
  cause,
  owner,
  x,
  y,
  radius,
  aim,
  length,
  pace,
  wait,
  warning,
  lasts,
}: Harm): ThreatView {
  return {
    id,
    kind,
    cause,
    owner,
    x,
    y,
    radius,
    aim: placeOf(aim),
    length,
    speed: pace * TICKS_PER_SECOND,
    wait,
    lasts,
    progress: 1 - wait / warning,
  };
}

export function packView(state: State, puppy: Puppy): PackView {
  const { room, breed, x, y, facing, doing, barking, goal, carrying } = puppy;
  const rest = listed(state.breeds, breed).rest / (state.kit.whistle ?? 1);
  return {
    id: room + 1,
    name: breeds[breed].name,
    home: at(state.saved, room).home,
    x,
    y,
    facing,
    trotting: puppy.rested < SITS_AFTER,
    barking,
    breed,
    doing,
    progress: doing === "working" ? puppy.spent / workTicks(state, puppy) : 0,
    goal: goal && placeOf(goal),
    carrying,
    ready: puppy.rest === 0 ? 1 : clamp(1 - puppy.rest / rest, 0, 1),
  };
}
