import { at } from "../../../core/lists.ts";
import { distance, type Point } from "../../../core/maths.ts";
import { type Facing, facingTowards } from "./facing.ts";
import { placeOf, type RescueTick, roomOf, type State } from "./state.ts";

// Puppies trot along the hero's own trail, so they need no paths, and can never be stuck or left behind.

/** Tiles between one puppy and the next, and between the marks of the trail. */
const GAP = 1.2;
const STRIDE = 0.15;
/** Tiles a tick at which a new puppy falls back to its place. */
const FALLING_IN = 0.06;
/** Tiles from which a puppy smells a secret, and ticks between its barks. */
const NOSE = 2.2;
const BARK_EVERY = 50;

export function alongTrail({ hero, trail }: State, lag: number): Point & { facing: Facing } {
  let ahead: Point = hero;
  let facing = hero.facing;
  let left = lag;
  for (const mark of trail) {
    const gap = distance(ahead, mark);
    if (gap > 0) facing = facingTowards(mark, ahead);
    if (gap > left) {
      const share = left / gap;
      return { x: ahead.x + (mark.x - ahead.x) * share, y: ahead.y + (mark.y - ahead.y) * share, facing };
    }
    left -= gap;
    ahead = mark;
  }
  return { ...placeOf(ahead), facing };
}

function sniff(state: State, tick: RescueTick): void {
  const secret = roomOf(state).furniture.find((piece) => piece.secret);
  for (const puppy of state.puppies) {
    const place = alongTrail(state, puppy.lag);
    puppy.barking = secret !== undefined && distance(place, secret) < NOSE;
    if (puppy.barking) tick.emit({ type: "bark", ...placeOf(place) });
  }
}

export function stepPuppies(state: State, tick: RescueTick): void {
  const { hero, trail, puppies } = state;
  if (distance(hero, at(trail, 0)) >= STRIDE) {
    trail.unshift(placeOf(hero));
    if (trail.length > ((puppies.length + 1) * GAP) / STRIDE) trail.pop();
  }
  puppies.forEach((puppy, index) => {
    puppy.lag = Math.min(puppy.lag + FALLING_IN, (index + 1) * GAP);
  });
  if (tick.number % BARK_EVERY === 0) sniff(state, tick);
}
