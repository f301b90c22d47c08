import { clamp, type Point, type Size } from "../core/maths.ts";
import type { Scene } from "./scene.ts";

/** How lengths in a world become pixels. */
interface Projection {
  scale: Point;
  /** By a quarter, so that the world's left edge is at the foot. */
  turned?: boolean;
}

/** Where a world lies on a surface: `x` and `y` are the pixel of the world's origin. */
export interface Camera extends Point, Projection {}

/** A place in the world, as pixels from the world's origin. */
export function project({ scale, turned }: Projection, { x, y }: Point): Point {
  return turned ? { x: y * scale.y, y: -x * scale.x } : { x: x * scale.x, y: y * scale.y };
}

export function unproject({ scale, turned }: Projection, { x, y }: Point): Point {
  return turned ? { x: -y / scale.x, y: x / scale.y } : { x: x / scale.x, y: y / scale.y };
}

/** Centres a world that fits; otherwise follows the focus, without looking past the world's edge. */
function offset(world: number, room: number, focus: number): number {
  return world <= room ? Math.floor((room - world) / 2) : Math.round(clamp(room / 2 - focus, room - world, 0));
}

export function aimCamera(scene: Scene, room: Size, scale: Point, turned = false): Camera {
  const focus = scene.focus ?? { x: scene.width / 2, y: scene.height / 2 };
  const along = offset(scene.width * scale.x, turned ? room.height : room.width, focus.x * scale.x);
  const down = offset(scene.height * scale.y, turned ? room.width : room.height, focus.y * scale.y);
  return turned ? { x: down, y: room.height - along, scale, turned } : { x: along, y: down, scale };
}

/** How far the focus may stray from the middle, as a share of the room, before a lazy camera moves. */
const SLACK = 0.2;

/** A camera that moves in rare jumps, each axis by itself, for a screen on which every move is costly. */
export function lagCamera(last: Camera | null, wanted: Camera, scene: Scene, room: Size): Camera {
  if (!last || last.scale.x !== wanted.scale.x || last.scale.y !== wanted.scale.y) return wanted;
  const lag = (axis: "x" | "y", extent: "width" | "height"): number => {
    const farthest = Math.round(room[extent] - scene[extent] * wanted.scale[axis]);
    const focus = (scene.focus?.[axis] ?? 0) * wanted.scale[axis] + last[axis];
    const strayed = Math.abs(focus - room[extent] / 2) > SLACK * room[extent];
    const outOfBounds = last[axis] > 0 || last[axis] < farthest - 1;
    return !scene.focus || farthest >= 0 || outOfBounds || strayed ? wanted[axis] : last[axis];
  };
  return { x: lag("x", "width"), y: lag("y", "height"), scale: wanted.scale };
}

export function toWorld(camera: Camera, pixel: Point): Point {
  return unproject(camera, { x: pixel.x - camera.x, y: pixel.y - camera.y });
}
