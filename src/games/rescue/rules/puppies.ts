import { heading } from "../../../core/geometry.ts";
import { distance, type Point } from "../../../core/maths.ts";
import { approach } from "./bodies.ts";
import { facingTowards } from "./facing.ts";
import { type Floor, isClear, lengthOf, nextStop, shift } from "./floor.ts";
import { type Puppy, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** Tiles. A puppy follows whoever is ahead of it from this far, and edges away from anyone nearer than `ELBOW`. */
const LEAD = 1.6;
const ELBOW = 1.4;
/** Tiles a tick. */
const EDGING = 0.035;
/** The share of the hero's speed: a little more, to catch up. */
const TROT = 1.1;
/** Ticks at rest. Without them a puppy that keeps catching up would sit and rise on every other tick. */
export const SITS_AFTER = 12;
/** Tiles from which a puppy smells a secret, and ticks between its barks. */
const NOSE = 2.2;
export const BARK_EVERY = 50;

export function newPuppy(room: number, { x, y }: Point): Puppy {
  return { room, x, y, facing: "down", rested: SITS_AFTER, stop: null, barking: false };
}

function follow(floor: Floor, puppy: Puppy, leader: Point, speed: number): void {
  const lagging = lengthOf(puppy.x - leader.x, puppy.y - leader.y) > LEAD;
  puppy.rested = lagging ? 0 : puppy.rested + 1;
  if (!lagging || isClear(floor, puppy, leader)) puppy.stop = null;
  else puppy.stop ??= nextStop(floor, puppy, leader);
  if (!lagging) return;
  const goal = puppy.stop ?? leader;
  puppy.facing = facingTowards(puppy, goal);
  if (approach(floor, puppy, goal, speed)) puppy.stop = null;
}

/** Puppies never push back, so they are never in the way. */
function makeRoom(floor: Floor, puppy: Puppy, other: Point): void {
  const across = puppy.x - other.x;
  const down = puppy.y - other.y;
  if (Math.abs(across) >= ELBOW || Math.abs(down) >= ELBOW) return;
  const crowding = Math.min(EDGING, ELBOW - lengthOf(across, down));
  if (crowding <= 0) return;
  const away = heading(other, puppy);
  shift(floor, puppy, away.x * crowding, away.y * crowding);
}

function sniff(state: State, tick: RescueTick): void {
  const secret = roomOf(state).furniture.find((piece) => piece.secret);
  for (const puppy of state.puppies) {
    puppy.barking = secret !== undefined && distance(puppy, secret) < NOSE;
    if (puppy.barking) tick.emit({ type: "bark", ...placeOf(puppy) });
  }
}

export function stepPuppies(state: State, tick: RescueTick): void {
  const { hero, puppies, tuning } = state;
  const { floor } = roomOf(state);
  puppies.forEach((puppy, index) => {
    follow(floor, puppy, index === 0 ? hero : (puppies[index - 1] as Puppy), TROT * tuning.hero.speed);
    makeRoom(floor, puppy, hero);
    for (let ahead = 0; ahead < index; ahead++) makeRoom(floor, puppy, puppies[ahead] as Puppy);
  });
  if (tick.number % BARK_EVERY === 0) sniff(state, tick);
}
