import { at } from "../../../core/lists.ts";
import { AHEAD, facingTowards } from "./facing.ts";
import { lay, OPEN } from "./floor.ts";
import { TICKS_PER_SECOND } from "./kinds.ts";
import { type Door, doorstep } from "./plan.ts";
import { newPuppy } from "./puppies.ts";
import { type Hero, placeOf, type RescueTick, type Room, roomOf, type State } from "./state.ts";

/** Ticks after a door in which nothing hurts. */
export const GRACE = TICKS_PER_SECOND + 15;

export function unlock(room: Room, door: Door | null): void {
  if (door) lay(room.floor, Math.floor(door.x), Math.floor(door.y), OPEN);
}

export function openOnward(room: Room): void {
  room.saved = true;
  unlock(room, room.onward);
}

function enter(state: State, index: number, tick: RescueTick): void {
  const { hero } = state;
  // A room stands still while the hero is away, so no blow may be left hanging in it.
  for (const monster of roomOf(state).monsters) {
    monster.action = "none";
    monster.mood = "idle";
  }
  const room = at(state.rooms, index);
  // The setup's schema sees to it that neighbouring rooms have their doors.
  const door = (index > state.here ? room.back : room.onward) as Door;
  state.here = index;
  Object.assign(hero, doorstep(door));
  hero.drift = { x: 0, y: 0 };
  hero.facing = facingTowards(door, hero);
  hero.swing = null;
  hero.hidden = null;
  hero.safe = GRACE;
  state.puppies = state.puppies.map((puppy) => newPuppy(puppy.room, door));
  state.stalled = 0;
  tick.emit({ type: "enter", ...placeOf(hero) });
}

/** It takes a step of the hero's own: being knocked into a doorway is not leaving. */
export function isLeavingBy(door: Door | null, hero: Hero): boolean {
  if (!door || Math.abs(door.x - hero.x) >= 0.5 || Math.abs(door.y - hero.y) >= 0.5) return false;
  return AHEAD[door.side].x * hero.stick.x + AHEAD[door.side].y * hero.stick.y > 0;
}

export function stepDoors(state: State, tick: RescueTick): void {
  const { back, onward } = roomOf(state);
  if (isLeavingBy(onward, state.hero)) enter(state, state.here + 1, tick);
  else if (isLeavingBy(back, state.hero)) enter(state, state.here - 1, tick);
}

export function skipToBoss(state: State, tick: RescueTick): void {
  const last = state.rooms.length - 1;
  state.rooms.slice(0, last).forEach((room, index) => {
    if (!room.saved) state.puppies.push(newPuppy(index, state.hero));
    openOnward(room);
    room.monsters = [];
    room.items = room.items.filter(({ kind }) => kind !== "puppy" && kind !== "bed");
  });
  state.bed = true;
  state.hero.health = state.tuning.hero.health;
  state.skipped = true;
  enter(state, last, tick);
}
