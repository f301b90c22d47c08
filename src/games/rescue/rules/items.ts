import { between } from "../../../core/dice.ts";
import { retain } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { approach, slide } from "./bodies.ts";
import { openOnward } from "./doors.ts";
import { lengthOf } from "./floor.ts";
import { type ItemKind, TICKS_PER_SECOND } from "./kinds.ts";
import { newPuppy } from "./puppies.ts";
import { type Item, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** Ticks for which a dropped item bounces, so that it is seen before it is taken. */
export const BOUNCE = 30;
export const PARTY = 4 * TICKS_PER_SECOND;
export const CHEER_EVERY = 40;
export const TOUCH = 0.8;
/** Small things come to a hero this near, which spares a terminal player the last fiddly step. */
export const MAGNET = { reach: 1.6, speed: 6 };

/** `place` must be somewhere that a body fits. */
export function drop(state: State, kind: ItemKind, place: Point, tick: RescueTick): void {
  const scatter = (): number => (kind === "puppy" ? 0 : between(tick, -14, 14) / 100);
  const drift = { x: scatter(), y: scatter() };
  roomOf(state).items.push({ id: state.nextId++, kind, ...placeOf(place), drift, airborne: BOUNCE });
  tick.emit({ type: "drop", kind, ...placeOf(place) });
}

export function dropCoins(state: State, coins: number, place: Point, tick: RescueTick): void {
  for (let coin = 0; coin < coins; coin++) drop(state, "coin", place, tick);
}

/** Spends a kept heart, if there is one and a wound to spend it on. */
export function mend(state: State, tick: RescueTick): void {
  const { hero } = state;
  if (state.hearts === 0 || hero.health >= state.tuning.hero.health) return;
  state.hearts--;
  hero.health++;
  tick.emit({ type: "heal", ...placeOf(hero) });
}

function savePuppy(state: State, place: Point, tick: RescueTick): void {
  const { hero, tuning } = state;
  const room = roomOf(state);
  if (hero.health < tuning.hero.health) tick.emit({ type: "heal", ...placeOf(hero) });
  hero.health = Math.min(hero.health + tuning.lick, tuning.hero.health);
  state.puppies.push(newPuppy(state.here, place));
  openOnward(room);
  if (room.onward) tick.emit({ type: "unlock", ...placeOf(room.onward) });
  if (state.puppies.length === state.rooms.length) state.party = PARTY;
}

function pickUp(state: State, { kind, x, y }: Item, tick: RescueTick): void {
  const { points, gemCoins } = state.tuning;
  const coins = kind === "coin" ? 1 : kind === "gem" ? gemCoins : 0;
  tick.emit({ type: "pickup", kind, x, y, points: kind === "puppy" ? points.puppy : coins * points.coin });
  state.coins += coins;
  if (kind === "heart") {
    state.hearts++;
    mend(state, tick);
  }
  if (kind === "bed") state.bed = true;
  if (kind === "puppy") savePuppy(state, { x, y }, tick);
  if (kind === "bed" || kind === "puppy") state.stalled = 0;
}

export function stepItems(state: State, tick: RescueTick): void {
  const { floor, items } = roomOf(state);
  retain(items, (item) => {
    slide(floor, item);
    if (item.airborne > 0) {
      item.airborne--;
      return true;
    }
    const gap = lengthOf(item.x - state.hero.x, item.y - state.hero.y);
    if (gap < TOUCH) pickUp(state, item, tick);
    else if (gap < MAGNET.reach && item.kind !== "bed") approach(floor, item, state.hero, MAGNET.speed);
    return gap >= TOUCH;
  });
}
