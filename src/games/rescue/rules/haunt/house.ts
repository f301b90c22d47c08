import { at } from "../../../../core/lists.ts";
import type { Point, Size } from "../../../../core/maths.ts";
import { bossKinds, type FoeKind, foeKinds, foes } from "../../levels/haunt/monsters.ts";
import type { BreedKind } from "../../levels/haunt/puppies.ts";
import { AHEAD, type Facing, facings } from "../facing.ts";
import { type Floor, FURNISHED, OPEN, WALL } from "../floor.ts";
import { FURNITURE, type FurnitureKind, furnitureKinds } from "../kinds.ts";
import { type Door, doorstep } from "../plan.ts";
import { type Slot, type Storey, slots } from "./rows.ts";

/** Every room is this size, walls included. Both are odd, so that each wall has a middle for its door. */
export const ROOM: Size = { width: 19, height: 11 };
export const MIDDLE: Point = { x: ROOM.width / 2, y: ROOM.height / 2 };
/** In a room's tiles, as in its map. */
export const PIT = "_";

/** A room as it is drawn: a template, or a room of somebody's house. */
export interface HouseRoom {
  title: string;
  /** Its column and row on the plan of the floor, from 1. A door leads to the next room that way. */
  x: number;
  y: number;
  theme: Storey;
  dark: boolean;
  /** A string a row, in the letters of `legend`. */
  map: string[];
  /** The breed of its puppy, if the seed is not to choose. */
  puppy?: BreedKind;
  /** The comment lines above it and in it, in its file. */
  comments?: string[];
}

/** One floor of rooms. It is won when every puppy is saved and every boss slain. */
export interface House {
  name: string;
  author?: string;
  rooms: HouseRoom[];
  /** The comment lines of its file that are no room's: those at its head, and those after the last room. */
  comments?: string[];
  afterword?: string[];
}

/** A `paw` door opens once every puppy of the floor is saved. A `hidden` one looks like wall until it is struck. */
export type Lock = "none" | "key" | "paw" | "hidden";
export type HazardKind = "spikes" | "pit" | "chandelier" | "slick" | "sunlight";
export type LootKind = "coin" | "gem" | "heart" | "bed" | "puppy" | "key" | "chest" | "strongbox" | "stairs";

export type Mark =
  | { is: "floor" | "wall" | "start" | "shop" }
  | { is: "door"; kind: Lock }
  | { is: "hazard"; kind: HazardKind; offbeat?: true }
  | { is: "item"; kind: LootKind }
  | { is: "furniture"; kind: FurnitureKind }
  | { is: "monster"; kind: FoeKind }
  | { is: "slot"; kind: Slot };

/** What each letter of a map stands for. A wide piece of furniture is its letter twice. */
export const legend: Readonly<Record<string, Mark>> = {
  [OPEN]: { is: "floor" },
  [WALL]: { is: "wall" },
  "@": { is: "start" },
  $: { is: "shop" },
  "+": { is: "door", kind: "none" },
  "=": { is: "door", kind: "key" },
  "%": { is: "door", kind: "paw" },
  "?": { is: "door", kind: "hidden" },
  [PIT]: { is: "hazard", kind: "pit" },
  "~": { is: "hazard", kind: "slick" },
  "^": { is: "hazard", kind: "spikes" },
  ":": { is: "hazard", kind: "spikes", offbeat: true },
  "!": { is: "hazard", kind: "chandelier" },
  "&": { is: "item", kind: "puppy" },
  "*": { is: "item", kind: "bed" },
  "/": { is: "item", kind: "key" },
  "0": { is: "item", kind: "coin" },
  "{": { is: "item", kind: "gem" },
  "<": { is: "item", kind: "heart" },
  "(": { is: "item", kind: "chest" },
  "[": { is: "item", kind: "strongbox" },
  ...Object.fromEntries(furnitureKinds.map((kind) => [FURNITURE[kind].letter, { is: "furniture", kind }])),
  ...Object.fromEntries(foeKinds.map((kind) => [foes[kind].letter, { is: "monster", kind }])),
  ...Object.fromEntries(slots.map((kind) => [kind, { is: "slot", kind }])),
};

export const OPPOSITE: Readonly<Record<Facing, Facing>> = { up: "down", down: "up", left: "right", right: "left" };

export function doorOn(side: Facing): Door {
  const { x, y } = AHEAD[side];
  return { x: MIDDLE.x + x * (MIDDLE.x - 0.5), y: MIDDLE.y + y * (MIDDLE.y - 0.5), side };
}

export function letterAt(map: readonly string[], { x, y }: Point): string {
  return map[Math.floor(y)]?.[Math.floor(x)] ?? WALL;
}

/** The lock of the door that a room's own map has in that wall. */
export function lockOn({ map }: HouseRoom, side: Facing): Lock | undefined {
  const mark = legend[letterAt(map, doorOn(side))];
  return mark?.is === "door" ? mark.kind : undefined;
}

/** The index of the room on that side of a place on the plan; -1 if there is none. */
export function neighbourOf(rooms: readonly Point[], { x, y }: Point, side: Facing): number {
  return rooms.findIndex((other) => other.x === x + AHEAD[side].x && other.y === y + AHEAD[side].y);
}

export interface Doorway extends Door {
  /** The index of the room behind it. */
  to: number;
  lock: Lock;
}

/** A door that is drawn in either of two rooms joins both, and a lock on either side holds for both. */
export function doorwaysOf(rooms: readonly HouseRoom[], room: HouseRoom): Doorway[] {
  return facings.flatMap((side) => {
    const to = neighbourOf(rooms, room, side);
    const other = rooms[to];
    const drawn = other ? [lockOn(room, side), lockOn(other, OPPOSITE[side])] : [];
    const lock = (["paw", "key", "hidden", "none"] as const).find((kind) => drawn.includes(kind));
    return lock ? [{ ...doorOn(side), to, lock }] : [];
  });
}

/** A mark, at the middle of all the tiles that it covers. */
export type Placed = Mark & Point;

/** A room's ground, with its doors shut, and all that is on it. The tile inside each door is cleared. */
export function survey(map: readonly string[], doors: readonly Door[]): { floor: Floor; marks: Placed[] } {
  const letters = map.map((line) => [...line]);
  const marks: Placed[] = [];
  const steps = doors.map(doorstep);
  const isStep = (x: number, y: number): boolean => steps.some((step) => step.x === x + 0.5 && step.y === y + 0.5);
  const floor = letters.map((line, y) => {
    for (let x = 0; x < line.length; x++) {
      const letter = line[x] ?? WALL;
      const mark = legend[letter];
      if (!mark || mark.is === "floor") continue;
      const wide = mark.is === "furniture" && FURNITURE[mark.kind].width > 1;
      const obstacle = mark.is === "furniture" || mark.is === "wall" || mark.is === "hazard";
      const whole = !wide || (line[x + 1] === letter && !isStep(x + 1, y));
      if (!whole || (obstacle && isStep(x, y))) line[x] = OPEN;
      else if (mark.is === "wall" || mark.is === "door") line[x] = WALL;
      else {
        marks.push({ ...mark, x: x + (wide ? 1 : 0.5), y: y + 0.5 });
        line[x] = mark.is === "furniture" ? FURNISHED : letter === PIT ? PIT : OPEN;
        if (wide) line[++x] = FURNISHED;
      }
    }
    return line.join("");
  });
  return { floor, marks };
}

/** What a room is for, as the sign over a door to it says. */
export type Sign = "boss" | "puppy" | "shop" | "key" | "fight" | "treasure" | "secret" | "start" | "empty";

const SIGNS: readonly (readonly [Sign, string])[] = [
  ["boss", bossKinds.map((kind) => foes[kind].letter).join("")],
  ["puppy", "&"],
  ["shop", "$"],
  ["key", "/"],
  ["fight", [...slots, ...foeKinds.map((kind) => foes[kind].letter)].join("")],
  ["treasure", "(["],
  ["secret", "{"],
  ["start", "@"],
];

export function signOf({ map }: Pick<HouseRoom, "map">): Sign {
  const text = map.join("");
  return SIGNS.find(([, letters]) => [...letters].some((letter) => text.includes(letter)))?.[0] ?? "empty";
}

/** Where a room is entered if not by a door: at its mark, or else as near to the middle as may be. */
export function startIn({ map }: HouseRoom): Point {
  const row = map.findIndex((line) => line.includes("@"));
  return row < 0 ? MIDDLE : { x: at(map, row).indexOf("@") + 0.5, y: row + 0.5 };
}

/** The index of the room with the `@`, or else of the first. */
export function entranceOf(rooms: readonly HouseRoom[]): number {
  return Math.max(
    0,
    rooms.findIndex(({ map }) => map.some((row) => row.includes("@"))),
  );
}

/** Why a map is not that of a room, and where; null if it is one. The message finishes "The room ...". */
export function misdrawn(map: readonly string[]): { message: string; tile: Point } | null {
  const { width, height } = ROOM;
  for (const [y, line] of map.entries()) {
    const letters = [...line];
    for (const [x, letter] of letters.entries()) {
      const mark = legend[letter];
      const tile = { x, y };
      if (!mark) return { message: `has ${JSON.stringify(letter)}, which stands for nothing`, tile };
      if (letters.length !== width || map.length !== height) continue;
      const outermost = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      const doorway = outermost && (x + 0.5 === MIDDLE.x || y + 0.5 === MIDDLE.y);
      if (mark.is === "door" && !doorway)
        return { message: "has a door that is not in the middle of an outer wall", tile };
      if (outermost && mark.is !== "door" && mark.is !== "wall")
        return { message: "has a gap in its outer wall", tile };
    }
    if (letters.length !== width)
      return { message: `has a row of ${letters.length} tiles, not ${width}`, tile: { x: 0, y } };
  }
  return map.length === height ? null : { message: `has ${map.length} rows, not ${height}`, tile: { x: 0, y: 0 } };
}
