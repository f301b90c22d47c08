import { clamp, distance, type Point } from "../../../../core/maths.ts";
import { approach } from "../bodies.ts";
import { type Floor, fits, HALF, isClear, nearestOpen, nextStop, OPEN, WALL } from "../floor.ts";
import { letterAt, PIT, ROOM } from "./house.ts";
import type { Harm, Room } from "./state.ts";

/** Tiles between two looks along a line. */
const PROBE = 0.25;
/** Ticks between two searches for a way. */
const REPLAN = 24;

/** The inside of any room, as whatever flies knows it. */
export const SKY: Floor = Array.from({ length: ROOM.height }, (_, row) =>
  row === 0 || row === ROOM.height - 1 ? WALL.repeat(ROOM.width) : WALL + OPEN.repeat(ROOM.width - 2) + WALL,
);

export function ahead(from: Point, aim: Point, length: number): Point {
  return { x: from.x + aim.x * length, y: from.y + aim.y * length };
}

/** How far a body can go along a line, up to `most`. */
export function runway(floor: Floor, from: Point, aim: Point, most: number): number {
  for (let length = PROBE; length < most + PROBE; length += PROBE) {
    const step = Math.min(length, most);
    if (!fits(floor, from.x + aim.x * step, from.y + aim.y * step)) return length - PROBE;
  }
  return most;
}

export function stopsMissiles(floor: Floor, x: number, y: number): boolean {
  const tile = floor[Math.floor(y)]?.[Math.floor(x)];
  return tile !== OPEN && tile !== PIT;
}

/** How far a missile flies before it meets a wall or furniture, up to `most`. */
export function flight(floor: Floor, from: Point, aim: Point, most: number): number {
  for (let length = PROBE; length < most; length += PROBE) {
    if (stopsMissiles(floor, from.x + aim.x * length, from.y + aim.y * length)) return length;
  }
  return most;
}

export function isInSight(floor: Floor, from: Point, to: Point): boolean {
  const gap = distance(from, to);
  return gap === 0 || flight(floor, from, { x: (to.x - from.x) / gap, y: (to.y - from.y) / gap }, gap) === gap;
}

/** From the edge of all the ground that a harm will cover. */
export function gapFrom(
  { x, y, aim, length, radius }: Pick<Harm, "x" | "y" | "aim" | "length" | "radius">,
  place: Point,
): number {
  const along = clamp((place.x - x) * aim.x + (place.y - y) * aim.y, 0, length);
  const across = place.x - x - aim.x * along;
  const down = place.y - y - aim.y * along;
  return Math.sqrt(across * across + down * down) - radius;
}

/** The floor as a roll knows it. */
export function withoutPits(floor: Floor): Floor {
  return floor.some((row) => row.includes(PIT)) ? floor.map((row) => row.replaceAll(PIT, OPEN)) : floor;
}

/** The nearest place where a body fits. */
export function footing(floor: Floor, { x, y }: Point): Point {
  if (fits(floor, x, y)) return { x, y };
  if (letterAt(floor, { x, y }) !== OPEN) return nearestOpen(floor, { x, y });
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return { x: clamp(x, column + HALF, column + 1 - HALF), y: clamp(y, row + HALF, row + 1 - HALF) };
}

export function isSlick({ slick }: Room, place: Point): boolean {
  return slick !== null && letterAt(slick, place) === "~";
}

/** One tick's walk to a goal: straight if the way is clear, and else along the A* path. */
export function travel(
  floor: Floor,
  body: Point & { stop: Point | null; patience: number },
  goal: Point,
  speed: number,
): void {
  if (--body.patience <= 0) {
    body.stop = isClear(floor, body, goal) ? null : nextStop(floor, body, goal);
    body.patience = REPLAN;
  }
  if (approach(floor, body, body.stop ?? goal, speed) && body.stop) body.patience = 0;
}
