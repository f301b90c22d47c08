import { at, sum } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { foes } from "../../levels/haunt/monsters.ts";
import { AHEAD, facings } from "../facing.ts";
import { FURNISHED, lay, OPEN, WALL } from "../floor.ts";
import { doorstep } from "../plan.ts";
import { CROWD } from "./foes.ts";
import { footing } from "./ground.ts";
import {
  type Doorway,
  doorwaysOf,
  entranceOf,
  type House,
  type HouseRoom,
  letterAt,
  misdrawn,
  PIT,
  type Placed,
  ROOM,
  signOf,
  startIn,
  survey,
} from "./house.ts";
import { MOST_PUPPIES } from "./setup.ts";

/** Something that stops a house from being won. `room` is an index, and `tile` a column and a row from 0. */
export interface Fault {
  message: string;
  room: number;
  tile: Point;
}

/** The widest pit that a roll clears, in tiles. */
const LEAP = 2;
/** Every order of opening them is tried, so they are limited. */
const MOST_LOCKS = 12;

interface Surveyed {
  index: number;
  plan: HouseRoom;
  doors: Doorway[];
  floor: string[];
  marks: Placed[];
}

function fault({ index, plan }: Pick<Surveyed, "index" | "plan">, { x, y }: Point, message: string): Fault {
  return {
    message: `${plan.title || `Room ${index + 1}`} ${message}.`,
    room: index,
    tile: { x: Math.floor(x), y: Math.floor(y) },
  };
}

function marksOf({ marks }: Surveyed, is: Placed["is"], kind: string): Placed[] {
  return marks.filter((mark) => mark.is === is && "kind" in mark && mark.kind === kind);
}

/** The first tile that cannot be reached by walking, smashing and rolling. A curtain is never smashed. */
function walledOff(room: Surveyed): Point | undefined {
  const ground = room.floor.map((row) => row.replaceAll(FURNISHED, OPEN));
  for (const { x, y } of marksOf(room, "furniture", "curtain")) lay(ground, Math.floor(x), Math.floor(y), WALL);
  if (!room.floor.some((row) => row.includes(OPEN))) return startIn(room.plan);
  const [door] = room.doors;
  const reached = [door ? doorstep(door) : footing(room.floor, startIn(room.plan))];
  const unseen = [...ground];
  for (const from of reached) {
    lay(unseen, Math.floor(from.x), Math.floor(from.y), WALL);
    for (const side of facings) {
      const step = (tiles: number): Point => ({ x: from.x + AHEAD[side].x * tiles, y: from.y + AHEAD[side].y * tiles });
      let tiles = 1;
      while (tiles <= LEAP && letterAt(ground, step(tiles)) === PIT) tiles++;
      const to = step(tiles);
      if (letterAt(unseen, to) !== OPEN || (tiles > 1 && letterAt(room.floor, to) !== OPEN)) continue;
      lay(unseen, Math.floor(to.x), Math.floor(to.y), WALL);
      reached.push(to);
    }
  }
  const tile = unseen.join("").indexOf(OPEN);
  return tile < 0 ? undefined : { x: tile % ROOM.width, y: Math.floor(tile / ROOM.width) };
}

function faultsInRoom(room: Surveyed): Fault[] {
  const faults: Fault[] = [];
  const tile = walledOff(room);
  if (tile) faults.push(fault(room, tile, "has floor that is walled off"));
  const monsters = room.marks.filter((mark) => mark.is === "monster");
  const extra = monsters[CROWD];
  if (extra) faults.push(fault(room, extra, `has more than ${CROWD} monsters`));
  const misty = monsters.find(({ kind }) => foes[kind].phases.some(({ guise }) => guise === "mist"));
  if (misty && !marksOf(room, "furniture", "curtain").some(({ y }) => y < 2)) {
    faults.push(fault(room, misty, "needs a curtain on its top wall, since only sunlight can catch the vampire"));
  }
  return faults;
}

/** A door's name, the same from both sides. */
function nameOf(from: number, { to }: Doorway): string {
  return `${Math.min(from, to)} ${Math.max(from, to)}`;
}

/** The rooms that can be reached with these locks undone. Paw doors open once no puppy is left outside them. */
function explore(rooms: Surveyed[], entrance: number, undone: string[], paws = false): Set<number> {
  const reached = new Set([entrance]);
  for (const index of reached) {
    for (const door of at(rooms, index).doors) {
      if (door.lock === "key" ? undone.includes(nameOf(index, door)) : door.lock !== "paw" || paws)
        reached.add(door.to);
    }
  }
  const freed = rooms.every((room) => reached.has(room.index) || marksOf(room, "item", "puppy").length === 0);
  return freed && !paws ? explore(rooms, entrance, undone, true) : reached;
}

/** The most rooms that can be reached, with the keys spent in the best order. */
function farthest(rooms: Surveyed[], entrance: number): Set<number> {
  const keys = rooms.map((room) => marksOf(room, "item", "key").length);
  const tries = new Map<string, string[]>([["", []]]);
  let best = new Set<number>();
  for (const undone of tries.values()) {
    const reached = explore(rooms, entrance, undone);
    if (reached.size > best.size) best = reached;
    if (best.size === rooms.length) break;
    if (sum(reached, (index) => at(keys, index)) <= undone.length) continue;
    for (const index of reached) {
      for (const door of at(rooms, index).doors) {
        const more = [...undone, nameOf(index, door)].sort();
        if (door.lock === "key" && !reached.has(door.to)) tries.set(more.join(), more);
      }
    }
  }
  return best;
}

function faultsInPlan(rooms: Surveyed[], entrance: number): Fault[] {
  const locks = rooms.flatMap((room) =>
    room.doors.filter(({ lock, to }) => lock === "key" && to > room.index).map((door) => ({ room, door })),
  );
  const extra = locks[MOST_LOCKS];
  if (extra) return [fault(extra.room, extra.door, `has a locked door too many: a house has at most ${MOST_LOCKS}`)];
  const reached = farthest(rooms, entrance);
  const beyond = rooms.filter(({ index }) => !reached.has(index));
  const faults = beyond.flatMap((room) => {
    const door = room.doors.find(({ to }) => reached.has(to));
    if (!door) return [];
    const sought = door.lock === "key" ? "key" : "puppy";
    const behind = new Set([room]);
    for (const { doors } of behind) for (const { to } of doors) if (!reached.has(to)) behind.add(at(rooms, to));
    for (const holder of behind) {
      const [mark] = marksOf(holder, "item", sought);
      if (mark)
        return [
          fault(
            holder,
            mark,
            door.lock === "key"
              ? "has a key that is behind its own lock"
              : "has a puppy behind a door that opens only once every puppy is saved",
          ),
        ];
    }
    return door.lock === "key" ? [fault(room, door, "is locked, and there is no key for it")] : [];
  });
  const joined = new Set([entrance]);
  for (const index of joined) for (const { to } of at(rooms, index).doors) joined.add(to);
  const apart = rooms.filter(({ index }) => !joined.has(index));
  return [
    ...faults,
    ...apart.map((room) => fault(room, startIn(room.plan), "has no door that leads to it from the start")),
  ];
}

/** All that stops a house from being won; none if it can be. Every room and tile has to be within reach. */
export function faultsIn({ rooms: plans }: Pick<House, "rooms">): Fault[] {
  const drawing = plans.flatMap((plan, index) => {
    const slip = misdrawn(plan.map);
    return slip ? [fault({ index, plan }, slip.tile, slip.message)] : [];
  });
  if (drawing.length > 0 || plans.length === 0) return drawing;
  const rooms = plans.map((plan, index): Surveyed => {
    const doors = doorwaysOf(plans, plan);
    return { index, plan, doors, ...survey(plan.map, doors) };
  });
  const entrance = at(rooms, entranceOf(plans));
  const puppies = rooms.flatMap((room) => marksOf(room, "item", "puppy").map((mark) => ({ room, mark })));
  const extra = puppies[MOST_PUPPIES];
  const aimless = puppies.length === 0 && !plans.some((plan) => signOf(plan) === "boss");
  return [
    ...(aimless ? [fault(entrance, startIn(entrance.plan), "starts a house that has no puppy to save")] : []),
    ...(extra ? [fault(extra.room, extra.mark, `has a puppy too many: a house has at most ${MOST_PUPPIES}`)] : []),
    ...rooms.flatMap(faultsInRoom),
    ...faultsInPlan(rooms, entrance.index),
  ];
}
