import { heading } from "../../../../core/geometry.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { slide } from "../bodies.ts";
import type { Lean } from "../commands.ts";
import { AHEAD, facingOf } from "../facing.ts";
import { shift, walk } from "../floor.ts";
import { emerge, hide, MENDING, passTime, SWING_PACE, stride } from "../hero.ts";
import { TICKS_PER_SECOND } from "../kinds.ts";
import { placeOf } from "../state.ts";
import { heal, smite, wound } from "./damage.ts";
import { footing, gapFrom, isSlick, withoutPits } from "./ground.ts";
import { letterAt, PIT } from "./house.ts";
import { GLIDE } from "./monsters.ts";
import { type HauntTick, type Hero, isFighting, isStanding, roomOf, type State } from "./state.ts";
import { stepWeapon } from "./weapons.ts";

/** Standing this near a fallen hero, for this many ticks, gives back this many hearts. */
export const REVIVAL = { reach: 1.5, ticks: 75, hearts: 2 };
/** On slick ground, this share of a walk is a push that builds up, in place of a step. */
const SLIP = 0.7;
/** Tiles to either side from which a walk at a wall is led into its door. */
const FUNNEL = 2;
/** Tiles beyond threatened ground to which a tap carries the hero. */
const CLEARANCE = 0.3;
/** The most ticks for which a swing slows a walk: less than any warning, so that a slow weapon still leaves time to step clear. */
const SLOWED = 22;

export function newHero(seat: number, health: number): Hero {
  return {
    seat,
    x: 0,
    y: 0,
    drift: { x: 0, y: 0 },
    facing: "down",
    stick: { x: 0, y: 0, creep: false },
    health,
    weapon: "sword",
    swing: null,
    swingAgain: false,
    roll: null,
    winded: 0,
    tended: 0,
    safe: 0,
    bleeding: 0,
    hidden: null,
    ambush: 0,
  };
}

export function speedOf(state: State, hero: Hero): number {
  const { speed, creep, stroll } = state.tuning.hero;
  // A first key repeat can come later than a blow, so a tap on threatened ground does not wait for it.
  if (hero.stick.creep && !state.harms.some((harm) => gapFrom(harm, hero) < CLEARANCE)) return creep;
  if (hero.swing && hero.swing.age < SLOWED) return speed * Math.min(1, SWING_PACE * (state.kit.boots ?? 1));
  return isFighting(state) ? speed : speed * stroll;
}

export function roll(state: State, hero: Hero, x: Lean, y: Lean, tick: HauntTick): void {
  const { tuning, kit } = state;
  const way =
    x !== 0 || y !== 0 ? { x, y } : hero.stick.x !== 0 || hero.stick.y !== 0 ? hero.stick : AHEAD[hero.facing];
  emerge({ hero, tuning }, tick);
  hero.roll = { age: 0, aim: heading({ x: 0, y: 0 }, way), from: placeOf(hero), struck: [] };
  hero.facing = facingOf(way.x, way.y);
  hero.winded = tuning.roll.ticks + Math.ceil(tuning.roll.rest * (kit.slippers ?? 1));
  hero.swing = null;
  hero.swingAgain = false;
  hero.drift = { x: 0, y: 0 };
  tick.emit({ type: "roll", seat: hero.seat, ...placeOf(hero) });
}

/** A swing goes on from under the bed, or hiding would cut short a weapon's rest. */
export function toggleCover({ tuning }: State, hero: Hero, tick: HauntTick): void {
  const { swing } = hero;
  (hero.hidden === null ? hide : emerge)({ hero, tuning }, tick);
  hero.swing = swing;
}

function endRoll(state: State, hero: Hero, from: Point, tick: HauntTick): void {
  const { floor } = roomOf(state);
  hero.roll = null;
  if (letterAt(floor, hero) !== PIT) {
    Object.assign(hero, footing(floor, hero));
    return;
  }
  tick.emit({ type: "tumble", seat: hero.seat, ...placeOf(hero) });
  Object.assign(hero, from);
  if (hero.safe === 0) wound(state, hero, 1, "pit", hero, tick);
  hero.drift = { x: 0, y: 0 };
}

function stepRoll(state: State, hero: Hero, roll: NonNullable<Hero["roll"]>, tick: HauntTick): void {
  const { ticks, speed } = state.tuning.roll;
  const pace = speed / TICKS_PER_SECOND;
  const bridged = withoutPits(roomOf(state).floor);
  walk(bridged, hero, roll.aim.x * pace, roll.aim.y * pace);
  const { burr } = state.kit;
  for (const foe of burr ? state.monsters : []) {
    if (distance(foe, hero) > foe.size + 0.8 || roll.struck.includes(foe.id)) continue;
    roll.struck.push(foe.id);
    smite(state, foe, burr ?? 0, tick);
  }
  if (++roll.age >= ticks) endRoll(state, hero, roll.from, tick);
}

/** Lining up with a door a tile wide is fiddly with a terminal's keys, so the wall beside it leads the hero in. */
function funnel(state: State, hero: Hero, pace: number): void {
  const { doors, floor } = roomOf(state);
  for (const { x, y, side, lock } of doors) {
    const out = AHEAD[side];
    if (out.x !== hero.stick.x || out.y !== hero.stick.y || lock === "hidden") continue;
    const [depth, aside] = out.x === 0 ? [y - hero.y, x - hero.x] : [x - hero.x, y - hero.y];
    if (Math.abs(depth) > 1.1 || Math.abs(aside) > FUNNEL) continue;
    const step = Math.sign(aside) * Math.min(pace, Math.abs(aside));
    shift(floor, hero, out.x === 0 ? step : 0, out.x === 0 ? 0 : step);
  }
}

function move(state: State, hero: Hero): void {
  const room = roomOf(state);
  const speed = speedOf(state, hero);
  const slipping = isSlick(room, hero) && !state.kit.boots;
  stride(room.floor, hero, slipping ? speed * (1 - SLIP) : speed);
  if (slipping) {
    const push = (speed * SLIP * (1 - GLIDE)) / TICKS_PER_SECOND;
    hero.drift.x += hero.stick.x * push * 1.5;
    hero.drift.y += hero.stick.y * push * 1.5;
  }
  slide(room.floor, hero, slipping ? GLIDE : undefined);
  if (room.posts.length === 0 && (hero.stick.x === 0) !== (hero.stick.y === 0))
    funnel(state, hero, speed / TICKS_PER_SECOND);
}

function lie(state: State, hero: Hero, tick: HauntTick): void {
  const helped = state.heroes.some((other) => isStanding(other) && distance(other, hero) < REVIVAL.reach);
  hero.tended = helped ? hero.tended + 1 : Math.max(0, hero.tended - 1);
  if (hero.tended >= REVIVAL.ticks) heal(state, hero, REVIVAL.hearts, tick);
}

/** Spends a kept heart, if there is one and a wound to spend it on. */
export function mend(state: State, hero: Hero, tick: HauntTick): void {
  if (state.hearts === 0 || hero.health >= state.maxHealth) return;
  state.hearts--;
  heal(state, hero, 1, tick);
}

export function stepHero(state: State, hero: Hero, tick: HauntTick): void {
  if (!isStanding(hero)) {
    lie(state, hero, tick);
    return;
  }
  if (hero.roll) stepRoll(state, hero, hero.roll, tick);
  else move(state, hero);
  if (hero.winded > 0) hero.winded--;
  passTime(hero);
  if (state.wary && hero.hidden) hero.hidden = 0;
  if (hero.bleeding % MENDING === 0 && isStanding(hero)) mend(state, hero, tick);
  stepWeapon(state, hero, tick);
}
