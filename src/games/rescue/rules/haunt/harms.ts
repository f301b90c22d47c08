import { HALF, lengthOf } from "../floor.ts";
import { placeOf } from "../state.ts";
import { announce } from "./announce.ts";
import { hurt, shove, wound } from "./damage.ts";
import { stagger } from "./foes.ts";
import { batterNear } from "./furniture.ts";
import { LEAST_WARNING } from "./rows.ts";
import { type Harm, type HauntTick, type Hero, isStanding, type State } from "./state.ts";

const FIRE = { radius: 1, wait: LEAST_WARNING, lasts: 200, crush: 2 };
/** Ticks for which a chandelier dazes. */
const STARS = 150;
/** Tiles a second. */
const BLAST = 16;

/** It flies level, and is spent on the first hero that it meets. */
export function isShot({ kind }: Pick<Harm, "kind">): boolean {
  return kind === "arrow" || kind === "bolt" || kind === "cog";
}

function isUnderfoot({ kind }: Harm): boolean {
  return kind === "spikes" || kind === "fire";
}

function land(state: State, harm: Harm, tick: HauntTick): void {
  const { kind, radius, x, y } = harm;
  tick.emit({ type: "impact", kind, radius, x, y });
  if (kind === "blast" || kind === "chandelier") batterNear(state, harm, radius, 3, tick);
  if (kind === "pot") announce(state, "fire", "fire", harm, FIRE);
}

function dodge(state: State, hero: Hero, harm: Harm, tick: HauntTick): void {
  if (!hero.roll || hero.roll.struck.includes(harm.id)) return;
  hero.roll.struck.push(harm.id);
  tick.emit({ type: "dodge", seat: hero.seat, ...placeOf(hero) });
  if (isUnderfoot(harm)) return;
  // A blow lingers for a moment, and must not catch the end of the roll that dodged it.
  if (harm.length === 0) hero.safe = Math.max(hero.safe, harm.lasts + 1);
  if (state.kit.hourglass) hero.ambush = Math.floor(state.kit.hourglass);
}

/** Whether it met one. */
function touchHeroes(state: State, harm: Harm, tick: HauntTick): boolean {
  let met = false;
  for (const hero of state.heroes) {
    if (lengthOf(hero.x - harm.x, hero.y - harm.y) > harm.radius || !isStanding(hero)) continue;
    if (hero.roll) dodge(state, hero, harm, tick);
    else if (hero.safe === 0 && !(state.kit.boots && isUnderfoot(harm))) {
      wound(state, hero, harm.damage, harm.cause, harm, tick);
      met = true;
    }
  }
  return met;
}

function touchMonsters(state: State, harm: Harm, tick: HauntTick): void {
  for (const foe of state.monsters) {
    const reach = harm.radius + foe.size - HALF;
    if (lengthOf(foe.x - harm.x, foe.y - harm.y) > reach || foe.id === harm.owner || harm.struck.includes(foe.id))
      continue;
    if (isUnderfoot(harm) && foe.airborne) continue;
    harm.struck.push(foe.id);
    if (!hurt(state, foe, harm.crush, tick)) continue;
    if (harm.kind === "chandelier") stagger(state, foe, "dazed", STARS);
    if (harm.kind === "blast") shove(state, foe, harm, BLAST);
  }
}

function stepHarm(state: State, harm: Harm, tick: HauntTick): void {
  if (harm.wait > 0) {
    if (--harm.wait === 0 && harm.length === 0) land(state, harm, tick);
    return;
  }
  const stride = Math.min(harm.pace, harm.length);
  harm.x += harm.aim.x * stride;
  harm.y += harm.aim.y * stride;
  harm.length -= stride;
  if (harm.crush > 0) touchMonsters(state, harm, tick);
  if (touchHeroes(state, harm, tick) && isShot(harm)) harm.lasts = 0;
  else if (harm.length === 0 && --harm.lasts === 0 && isShot(harm)) {
    tick.emit({ type: "shatter", kind: harm.kind, radius: harm.radius, ...placeOf(harm) });
    batterNear(state, harm, 0.75, 1, tick);
  }
}

export function stepHarms(state: State, tick: HauntTick): void {
  if (state.harms.length === 0) return;
  // One harm may bring on or call off others, so this goes through those that there were.
  let spent = false;
  for (const harm of state.harms.slice()) {
    if (harm.lasts > 0) stepHarm(state, harm, tick);
    spent ||= harm.lasts <= 0;
  }
  if (spent) state.harms = state.harms.filter(({ lasts }) => lasts > 0);
}
