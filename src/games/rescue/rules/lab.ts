import { distance, type Point } from "../../../core/maths.ts";
import { approach } from "./bodies.ts";
import type { LabCommand } from "./commands.ts";
import { facingTowards } from "./facing.ts";
import { HALF, isOpen, lay, nextStop, OPEN, WALL, widthOf } from "./floor.ts";
import { TICKS_PER_SECOND } from "./kinds.ts";
import { doorstep } from "./plan.ts";
import { placeOf, type RescueTick, type Room, roomOf, type Seeker, type State } from "./state.ts";

// The rules keep only how much of the search is on show. Whoever draws it runs the search that far, so a map of a
// million tiles costs a tick nothing.

/** Tiles a second. */
const CREATURE_SPEED = 3.5;
/** Tiles. The creature stops when it has come this near. */
const ARRIVED = 1.05;
/** Ticks between tries while there is no way through. */
const RETRY = 15;

function overlaps(body: Point, centre: Point): boolean {
  return Math.abs(body.x - centre.x) < HALF + 0.5 && Math.abs(body.y - centre.y) < HALF + 0.5;
}

function refuseWall(state: State, room: Room, seeker: Seeker, x: number, y: number, solid: boolean): string | null {
  if (isOpen(room.floor, x, y) !== solid) return solid ? "There is a wall there already" : "There is no wall there";
  const outermost = x === 0 || y === 0 || x === widthOf(room.floor) - 1 || y === room.floor.length - 1;
  if (outermost && room.theme !== "chart") return "The outer wall holds the roof up";
  if (!solid) return null;
  const centre = { x: x + 0.5, y: y + 0.5 };
  if (overlaps(state.hero, centre) || overlaps(seeker, centre)) return "Someone is standing there";
  const barred = [room.back, room.onward].some((door) => door && overlaps(doorstep(door), centre));
  return barred ? "The doorway must stay clear" : null;
}

export function refuseInLab(state: State, command: LabCommand): string | null {
  const room = roomOf(state);
  const { seeker, floor } = room;
  if (!seeker) return "That works only in the A* lab";
  if (command.type === "follow") return seeker.walks ? null : "Only the creature in the maze can follow you";
  if (command.type !== "wall" && command.type !== "place") return null;
  const { x, y } = command;
  if (x >= widthOf(floor) || y >= floor.length) return "That is outside the room";
  if (command.type === "wall") return refuseWall(state, room, seeker, x, y, command.solid);
  return isOpen(floor, x, y) ? null : "There is a wall there";
}

export function applyInLab(state: State, seeker: Seeker, command: LabCommand): void {
  switch (command.type) {
    case "wall":
      lay(roomOf(state).floor, command.x, command.y, command.solid ? WALL : OPEN);
      seeker.edits++;
      seeker.stop = null;
      return;
    case "place":
      Object.assign(command.who === "hero" ? state.hero : seeker, { x: command.x + 0.5, y: command.y + 0.5 });
      seeker.stop = null;
      return;
    case "follow":
      seeker.following = command.on;
      return;
    case "pace":
      seeker.pace = command.tiles;
      return;
    case "step":
      seeker.pace = 0;
      seeker.shown = Math.floor(seeker.shown) + 1;
      return;
    case "restart":
      seeker.shown = 0;
  }
}

export function stepLab(state: State, seeker: Seeker, tick: RescueTick): void {
  const { floor } = roomOf(state);
  const { hero } = state;
  seeker.shown = Math.min(seeker.shown + seeker.pace / TICKS_PER_SECOND, widthOf(floor) * floor.length);
  if (!seeker.following || distance(seeker, hero) <= ARRIVED) return;
  if (!seeker.stop && --seeker.patience <= 0) {
    seeker.stop = nextStop(floor, seeker, hero);
    seeker.patience = seeker.stop ? 0 : RETRY;
  }
  if (!seeker.stop) return;
  seeker.facing = facingTowards(seeker, seeker.stop);
  if (approach(floor, seeker, seeker.stop, CREATURE_SPEED)) seeker.stop = null;
  if (distance(seeker, hero) <= ARRIVED) tick.emit({ type: "caught", ...placeOf(seeker) });
}
