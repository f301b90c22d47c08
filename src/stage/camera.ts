import { clamp, type Point, type Size } from "../core/maths.ts";
import type { Scene } from "./scene.ts";

/** Where a world lies on a surface: `x` and `y` are the pixel of the world's origin. */
export interface Camera extends Point {
  scale: Point;
}

/** Centres a world that fits; otherwise follows the focus, without looking past the world's edge. */
function offset(world: number, room: number, focus: number): number {
  return world <= room ? Math.floor((room - world) / 2) : Math.round(clamp(room / 2 - focus, room - world, 0));
}

export function aimCamera(scene: Scene, room: Size, scale: Point): Camera {
  const focus = scene.focus ?? { x: scene.width / 2, y: scene.height / 2 };
  return {
    x: offset(scene.width * scale.x, room.width, focus.x * scale.x),
    y: offset(scene.height * scale.y, room.height, focus.y * scale.y),
    scale,
  };
}

export function toWorld(camera: Camera, pixel: Point): Point {
  return { x: (pixel.x - camera.x) / camera.scale.x, y: (pixel.y - camera.y) / camera.scale.y };
}
