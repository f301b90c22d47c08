import type { Point } from "../../../core/maths.ts";
import { slide, throwBack } from "./bodies.ts";
import type { Lean } from "./commands.ts";
import { facingOf } from "./facing.ts";
import { type Floor, walk } from "./floor.ts";
import { mend } from "./items.ts";
import { TICKS_PER_SECOND } from "./kinds.ts";
import type { Tuning } from "./setup.ts";
import { type Hero, placeOf, type RescueTick, roomOf, type SharedTick, type State } from "./state.ts";

/** The share of walking speed that is kept during a swing. */
export const SWING_PACE = 0.5;
/** Ticks from a wound until a kept heart mends it: long enough to see both happen. */
export const MENDING = 30;

/** A hero of any mode, with the rules of the bed. */
interface Actor {
  hero: Hero;
  tuning: Pick<Tuning, "ambush">;
}

export function isAmbushReady({ hero, tuning }: Actor): boolean {
  return hero.hidden === null ? hero.ambush > 0 : hero.hidden >= tuning.ambush.wait;
}

export function emerge(state: Actor, tick: SharedTick): void {
  const { hero } = state;
  if (hero.hidden === null) return;
  hero.ambush = isAmbushReady(state) ? state.tuning.ambush.window : 0;
  hero.hidden = null;
  tick.emit({ type: "emerge", ...placeOf(hero) });
}

export function hide({ hero }: Actor, tick: SharedTick): void {
  hero.hidden = 0;
  hero.stick = { x: 0, y: 0, creep: false };
  hero.swing = null;
  hero.swingAgain = false;
  tick.emit({ type: "hide", ...placeOf(hero) });
}

export function steer(state: Actor, x: Lean, y: Lean, creep: boolean, tick: SharedTick): void {
  const { hero } = state;
  // On a diagonal the hero faces the way that was added last.
  if (x !== 0 && (y === 0 || x !== hero.stick.x)) hero.facing = facingOf(x, 0);
  else if (y !== 0 && (x === 0 || y !== hero.stick.y)) hero.facing = facingOf(0, y);
  // A creep is the tail of an earlier key press, not a decision to leave cover.
  if (creep && hero.hidden !== null) return;
  hero.stick = { x, y, creep };
  if (x !== 0 || y !== 0) emerge(state, tick);
}

export function wound(state: State, damage: number, from: Point, tick: RescueTick): void {
  const { hero, tuning } = state;
  if (hero.safe > 0) return;
  emerge(state, tick);
  hero.health = Math.max(0, hero.health - damage);
  hero.safe = tuning.hero.blink;
  hero.bleeding = 0;
  throwBack(hero, from, tuning.knockback);
  tick.emit({ type: "hurt", ...placeOf(hero) });
}

/** One tick's walk the way that the stick leans, at `speed` tiles a second. */
export function stride(floor: Floor, hero: Hero, speed: number): void {
  const { x, y } = hero.stick;
  if (x === 0 && y === 0) return;
  const pace = (speed / TICKS_PER_SECOND) * (x !== 0 && y !== 0 ? Math.SQRT1_2 : 1);
  walk(floor, hero, x * pace, y * pace);
}

export function passTime(hero: Hero): void {
  if (hero.safe > 0) hero.safe--;
  if (hero.ambush > 0) hero.ambush--;
  if (hero.hidden !== null) hero.hidden++;
  hero.bleeding++;
}

export function stepHero(state: State, tick: RescueTick): void {
  const { hero, tuning } = state;
  const { floor } = roomOf(state);
  stride(floor, hero, (hero.stick.creep ? tuning.hero.creep : tuning.hero.speed) * (hero.swing ? SWING_PACE : 1));
  slide(floor, hero);
  passTime(hero);
  if (hero.bleeding % MENDING === 0) mend(state, tick);
}
