import type { Point } from "../core/maths.ts";
import { type Camera, project } from "./camera.ts";
import type { Effects } from "./effects.ts";
import type { Art, Mark, Scene, Thing } from "./scene.ts";
import { cycle } from "./sprite.ts";
import { linePoints, ringPoints, type Surface } from "./surface.ts";

/** All that a painter needs for one frame. */
export interface Playfield {
  scene: Scene;
  art: Art;
  effects: Effects;
}

/** What differs between the two painters. */
interface Renderer {
  surface: Surface;
  draw(thing: Thing): void;
  /** Draws a mark's outline, given in pixels. */
  trace(points: Point[], mark: Mark): void;
  /** Pixels that a floating text rises in its life. */
  rise: number;
}

function outline(mark: Mark, camera: Camera): Point[] {
  const { scale } = camera;
  const pixel = (place: Point): Point => project(camera, place);
  if (mark.shape === "line") return linePoints(pixel(mark.from), pixel(mark.to));
  const near = pixel(mark);
  if (mark.shape === "ring") {
    return ringPoints(mark.radius * scale.x, mark.radius * scale.y).map(({ x, y }) => ({
      x: near.x + x,
      y: near.y + y,
    }));
  }
  // The far edges are drawn just inside, so that a box of whole tiles stays on its tiles.
  const far = pixel({ x: mark.x + mark.width - 1e-6, y: mark.y + mark.height - 1e-6 });
  const corners = [near, { x: far.x, y: near.y }, far, { x: near.x, y: far.y }];
  return corners.flatMap((corner, index) => linePoints(corner, cycle(corners, index + 1)).slice(1));
}

/** In a turned world the left edge is the front. */
function turnedOrder(things: Thing[]): Thing[] {
  const standing = things.filter(({ stands }) => stands).sort((a, b) => a.x - b.x);
  return things.map((thing) => (thing.stands && standing.pop()) || thing);
}

/** Paints all that stands on the ground, from back to front. */
export function paintThings({ scene, effects }: Playfield, camera: Camera, renderer: Renderer): void {
  const { surface } = renderer;
  const moveTo = (place: Point): void => {
    const { x, y } = project(camera, place);
    surface.moveTo(camera.x + x, camera.y + y);
  };
  const paintMarks = (over: boolean): void => {
    surface.moveTo(camera.x, camera.y);
    for (const mark of scene.marks ?? []) if (over === Boolean(mark.over)) renderer.trace(outline(mark, camera), mark);
  };

  paintMarks(false);
  for (const thing of (camera.turned ? turnedOrder(scene.things) : scene.things).concat(effects.things)) {
    moveTo(thing);
    renderer.draw(thing);
  }
  paintMarks(true);
  for (const particle of effects.particles) {
    const age = effects.age(particle);
    moveTo(effects.place(particle));
    surface.spark(cycle(particle.colours, age * particle.colours.length), 1 - age);
  }
  for (const float of effects.floats) {
    moveTo(float);
    surface.label(0, -renderer.rise * Math.sqrt(effects.age(float)), float.text, float.colour);
  }
}
