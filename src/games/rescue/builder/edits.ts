import { least } from "../../../core/lists.ts";
import { type Box, contains, type Point } from "../../../core/maths.ts";
import { tilesIn } from "../../editor/tiles/tools.ts";
import type { Built, Piece } from "../../editor/tiles/workshop.ts";
import { type Facing, facings } from "../rules/facing.ts";
import { OPEN, WALL } from "../rules/floor.ts";
import {
  doorOn,
  doorwaysOf,
  type House,
  type HouseRoom,
  legend,
  letterAt,
  OPPOSITE,
  ROOM,
} from "../rules/haunt/house.ts";
import { doorstep } from "../rules/plan.ts";
import { brushOf, doorBrushOf, type HouseBrush, PUPPY, START } from "./brushes.ts";
import { beyond, drawn, isAt, tileOf, withDoor, withRoom, withRoomBeside } from "./rooms.ts";

// Edits to one room of a house.

type HousePiece = Piece<HouseBrush>;

const INSIDE: Box = { x: 1, y: 1, width: ROOM.width - 2, height: ROOM.height - 2 };

export function isDoor({ letter }: HouseBrush): boolean {
  return legend[letter]?.is === "door";
}

function isObstacle({ letter }: HouseBrush): boolean {
  return ["wall", "furniture", "hazard"].includes(legend[letter]?.is ?? "");
}

export function nearestWall(tile: Point): Facing {
  const { x, y } = tile;
  const gaps = { up: y, down: ROOM.height - 1 - y, left: x, right: ROOM.width - 1 - x };
  return least(facings, (side) => gaps[side]) ?? "up";
}

function contentsAt({ map, puppy }: HouseRoom, tile: Point): HousePiece | undefined {
  if (!contains(INSIDE, tile)) return undefined;
  const letter = letterAt(map, tile);
  const isFirstPuppy = map.join("").indexOf(PUPPY) === tile.y * ROOM.width + tile.x;
  const brush = brushOf(letter, isFirstPuppy ? puppy : undefined);
  if (!brush) return undefined;
  // A run of wide pieces is read in pairs, from its left.
  const width = brush.size?.width ?? 1;
  let first = tile.x;
  while (letterAt(map, { x: first - 1, y: tile.y }) === letter && first > 1) first--;
  const x = tile.x - ((tile.x - first) % width);
  const isWhole = letterAt(map, { x: x + width - 1, y: tile.y }) === letter;
  return { brush, box: { x, y: tile.y, width: isWhole ? width : 1, height: 1 } };
}

export function pieceAt({ rooms }: House, room: HouseRoom, tile: Point): HousePiece | undefined {
  const door = doorwaysOf(rooms, room).find((each) => isAt(tileOf(each), tile));
  const brush = door && doorBrushOf(door.lock);
  return brush ? { brush, box: tileOf(tile) } : contentsAt(room, tile);
}

function without(room: HouseRoom, piece: HousePiece | undefined): HouseRoom {
  if (!piece) return room;
  const { puppy: _puppy, ...unnamed } = room;
  return drawn(piece.brush.breed ? unnamed : room, piece.box, OPEN);
}

export function erase(house: House, place: Point, piece: HousePiece): House {
  if (isDoor(piece.brush)) return withDoor(house, place, nearestWall(piece.box), WALL);
  return withRoom(house, place, (room) => without(room, piece));
}

function withClearDoorstep(house: House, place: Point, side: Facing): House {
  return withRoom(house, place, (room) => {
    const piece = contentsAt(room, tileOf(doorstep(doorOn(side))));
    return piece && isObstacle(piece.brush) ? without(room, piece) : room;
  });
}

/** It adds the room behind it, if there is none. */
export function hangDoor(house: House, room: HouseRoom, side: Facing, letter: string): Built<House> {
  const larger = withRoomBeside(house, room, side);
  if (typeof larger === "string") return larger;
  const joined = withClearDoorstep(withDoor(larger, room, side, letter), room, side);
  return withClearDoorstep(joined, beyond(room, side), OPPOSITE[side]);
}

function withoutStart(room: HouseRoom): HouseRoom {
  return { ...room, map: room.map.map((row) => row.replaceAll(START, OPEN)) };
}

/** It takes the place of whatever is there, but for the start. */
export function build(house: House, room: HouseRoom, { brush, box }: HousePiece): Built<House> {
  const { letter, breed } = brush;
  const found = pieceAt(house, room, box);
  if (found?.brush === brush && found.box.x === box.x) return house;
  if (isDoor(brush)) return hangDoor(house, room, nearestWall(box), letter);
  const tiles = tilesIn(box);
  if (!tiles.every((tile) => contains(INSIDE, tile))) return "Only doors go in the outer wall";
  if (tiles.some((tile) => letterAt(room.map, tile) === START)) return "The hero starts there";
  if (isObstacle(brush) && doorwaysOf(house.rooms, room).some((door) => contains(box, doorstep(door))))
    return "That would block the door";
  const cleared = tiles.reduce<HouseRoom>((each, tile) => without(each, contentsAt(each, tile)), room);
  const hasPuppy = cleared.map.some((row) => row.includes(PUPPY));
  if (letter === PUPPY && hasPuppy && (breed ?? cleared.puppy))
    return "A puppy of a chosen breed needs a room to itself";
  const { puppy, ...unnamed } = cleared;
  const named = letter === PUPPY ? breed : puppy;
  const others = letter === START ? { ...house, rooms: house.rooms.map(withoutStart) } : house;
  const next = drawn(letter === START ? withoutStart(unnamed) : unnamed, box, letter);
  return withRoom(others, room, () => ({ ...next, ...(named && { puppy: named }) }));
}
