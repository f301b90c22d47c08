import { range } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";
import { overwritten } from "../../editor/tiles/tools.ts";
import type { Built } from "../../editor/tiles/workshop.ts";
import { AHEAD, type Facing, facings } from "../rules/facing.ts";
import { OPEN, WALL } from "../rules/floor.ts";
import { doorOn, type House, type HouseRoom, lockOn, neighbourOf, OPPOSITE, ROOM } from "../rules/haunt/house.ts";
import { MOST_ROOMS, PLAN_SIDE } from "../rules/haunt/setup.ts";

// Edits to the plan of a house. A room is known by its place there, which no undo or removal shifts.

export function isAt(room: Point, { x, y }: Point): boolean {
  return room.x === x && room.y === y;
}

export function roomAt({ rooms }: House, place: Point): HouseRoom | undefined {
  return rooms.find((room) => isAt(room, place));
}

export function beyond({ x, y }: Point, side: Facing): Point {
  return { x: x + AHEAD[side].x, y: y + AHEAD[side].y };
}

export function tileOf({ x, y }: Point): Box {
  return { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
}

export function withRoom(house: House, place: Point, change: (room: HouseRoom) => HouseRoom): House {
  return { ...house, rooms: house.rooms.map((room) => (isAt(room, place) ? change(room) : room)) };
}

export function drawn(room: HouseRoom, box: Box, letter: string): HouseRoom {
  return { ...room, map: overwritten(room.map, box, letter) };
}

export function bareRoom({ x, y }: Point, title: string, theme: HouseRoom["theme"]): HouseRoom {
  const solid = range(ROOM.height).map(() => WALL.repeat(ROOM.width));
  const inside = { x: 1, y: 1, width: ROOM.width - 2, height: ROOM.height - 2 };
  return { title, x, y, theme, dark: false, map: overwritten(solid, inside, OPEN) };
}

/** Adds a room on that side of another, in its look, with no door yet. */
export function withRoomBeside(house: House, from: HouseRoom, side: Facing): Built<House> {
  const { rooms } = house;
  const place = beyond(from, side);
  if (roomAt(house, place)) return house;
  if (Math.min(place.x, place.y) < 1 || Math.max(place.x, place.y) > PLAN_SIDE) return "The plan ends at this wall";
  if (rooms.length >= MOST_ROOMS) return `A house has at most ${MOST_ROOMS} rooms`;
  let number = rooms.length + 1;
  while (rooms.some(({ title }) => title === `Room ${number}`)) number++;
  return { ...house, rooms: [...rooms, bareRoom(place, `Room ${number}`, from.theme)] };
}

/** A door is drawn in both of its rooms, or one would overrule the other. A wall's letter takes it away. */
export function withDoor(house: House, place: Point, side: Facing, letter: string): House {
  const near = withRoom(house, place, (room) => drawn(room, tileOf(doorOn(side)), letter));
  return withRoom(near, beyond(place, side), (room) => drawn(room, tileOf(doorOn(OPPOSITE[side])), letter));
}

/** Walls up the doors that have no room behind them. */
function walledUp(house: House, rooms: HouseRoom[]): House {
  const tidied = (room: HouseRoom): HouseRoom =>
    facings
      .filter((side) => lockOn(room, side) && neighbourOf(rooms, room, side) < 0)
      .reduce((each, side) => drawn(each, tileOf(doorOn(side)), WALL), room);
  return { ...house, rooms: rooms.map(tidied) };
}

export function withoutRoom(house: House, place: Point): Built<House> {
  const rooms = house.rooms.filter((room) => !isAt(room, place));
  return rooms.length > 0 ? walledUp(house, rooms) : "A house needs one room at least";
}

/** If there is a room at the new place, the two change places. */
export function withRoomMoved(house: House, from: Point, to: Point): House {
  const moved = (room: HouseRoom): HouseRoom => {
    const { x, y } = isAt(room, from) ? to : isAt(room, to) ? from : room;
    return { ...room, x, y };
  };
  return isAt(from, to) ? house : walledUp(house, house.rooms.map(moved));
}
