import { at, sum } from "../../../../core/lists.ts";
import { lay, OPEN, WALL } from "../floor.ts";
import { placeOf } from "../state.ts";
import { type Doorway, OPPOSITE } from "./house.ts";
import { type HauntTick, type Room, roomOf, type State } from "./state.ts";

export function isOpenDoor(room: Room, { lock }: Doorway): boolean {
  return lock === "none" && room.posts.length === 0;
}

export function hangDoors(room: Room): void {
  for (const door of room.doors)
    lay(room.floor, Math.floor(door.x), Math.floor(door.y), isOpenDoor(room, door) ? OPEN : WALL);
}

/** Takes the lock off both sides of a door. */
export function unlock(state: State, room: Room, door: Doorway): void {
  const beyond = at(state.rooms, door.to);
  door.lock = "none";
  for (const other of beyond.doors) if (other.side === OPPOSITE[door.side]) other.lock = "none";
  hangDoors(room);
  hangDoors(beyond);
}

export function breach(state: State, door: Doorway, tick: HauntTick): void {
  unlock(state, roomOf(state), door);
  state.stalled = 0;
  tick.emit({ type: "breach", ...placeOf(door) });
}

export function puppiesLeft({ rooms }: State): number {
  return sum(rooms, ({ items }) => sum(items, ({ breed }) => (breed ? 1 : 0)));
}

export function openPawDoors(state: State, tick: HauntTick): void {
  if (puppiesLeft(state) > 0) return;
  for (const room of state.rooms) {
    for (const door of room.doors) {
      if (door.lock !== "paw") continue;
      unlock(state, room, door);
      tick.emit({ type: "unlock", ...placeOf(at(state.heroes, 0)) });
    }
  }
}
