import type { Size } from "../core/maths.ts";
import { aimCamera, type Camera } from "../stage/camera.ts";
import { colour, type Palette, tinted } from "../stage/palette.ts";
import { type Playfield, paintThings } from "../stage/playfield.ts";
import type { Thing } from "../stage/scene.ts";
import { Picture } from "./picture.ts";

const SHAKE_PIXELS = 4;
const DASH_PIXELS = 3;

/** The smallest picture that shows all that the shot wants shown. */
export function wantedSize({ scene, art }: Playfield): Size {
  const { width, height } = scene.span ?? scene;
  const density = art.density(scene);
  return { width: Math.round(width * density), height: Math.round(height * density) };
}

/** How a playfield is fitted to a phone. */
export interface Framing {
  turned: boolean;
  /** How many times its own height the world is drawn. */
  stretch: number;
  /** Rows of pixels at the foot that the camera does not count on. */
  covered: number;
  textZoom: number;
}

const PLAIN: Framing = { turned: false, stretch: 1, covered: 0, textZoom: 1 };

/** Paints shots into one picture, frame after frame. */
export class PixelPainter {
  readonly picture: Picture;
  private ground = { key: "", pixels: new Uint8Array() };

  constructor({ width, height }: Size) {
    this.picture = new Picture(width, height);
  }

  /** Returns the camera that it used, to make sense of the pointer. */
  paint(playfield: Playfield, palette: Palette, { turned, stretch, covered, textZoom } = PLAIN): Camera {
    const { picture } = this;
    const { scene, art, effects } = playfield;
    const density = art.density(scene);
    const room = { width: picture.width, height: picture.height - covered };
    const camera = aimCamera(scene, room, { x: density, y: density * stretch }, turned);
    const draw = (thing: Thing): void => art.sprites[thing.look]?.(picture, thing);
    picture.scale = camera.scale;
    picture.turned = turned;
    picture.textZoom = textZoom;
    picture.time = effects.time;
    picture.palette = tinted(tinted(palette, scene.tint), effects.flash);

    const key = JSON.stringify([scene.ground, camera]);
    if (key === this.ground.key) {
      picture.pixels.set(this.ground.pixels);
    } else {
      picture.pixels.fill(colour.ink);
      picture.moveTo(camera.x, camera.y);
      draw(scene.ground);
      this.ground = { key, pixels: picture.pixels.slice() };
    }

    paintThings(playfield, camera, {
      surface: picture,
      draw,
      rise: 12,
      trace(points, mark): void {
        points.forEach(({ x, y }, index) => {
          if (!mark.dashed || index % (2 * DASH_PIXELS) < DASH_PIXELS) picture.dot(x, y, mark.colour);
        });
      },
    });
    this.shake(effects.shake * SHAKE_PIXELS, effects.time);
    return camera;
  }

  /** Slides the finished picture, which leaves the kept ground good. */
  private shake(reach: number, time: number): void {
    const { pixels, width } = this.picture;
    const shift = Math.round(reach * Math.sin(time * 71)) * width + Math.round(reach * Math.cos(time * 93));
    if (shift > 0) pixels.copyWithin(shift, 0);
    else if (shift < 0) pixels.copyWithin(0, -shift);
  }
}
