import { clamp, type Point, type Size } from "../core/maths.ts";
import { PixelPainter, wantedSize } from "../pixels/painter.ts";
import { type Camera, toWorld } from "../stage/camera.ts";
import type { Palette } from "../stage/palette.ts";
import type { Playfield } from "../stage/playfield.ts";

/** A whole number of device pixels is used if it fills this much of the room. */
const GOOD_FILL = 0.86;
/** In CSS pixels to a picture's pixel. Any smaller, and the camera follows the action instead. */
const SMALLEST_READABLE = 1.15;
/** The same, for a scene that has a narrow span. */
const COMFORTABLE = 2;

/** Device pixels to a picture's pixel. */
function pixelScale(wanted: Size, room: Size, least: number): number {
  const fit = Math.max(least, Math.min(room.width / wanted.width, room.height / wanted.height));
  return Math.floor(fit) / fit >= GOOD_FILL ? Math.floor(fit) : fit;
}

/** CSS pixels to a picture's pixel. */
function leastScale(playfield: Playfield, room: Size): number {
  const { scene, art } = playfield;
  if (!scene.narrowSpan) return scene.focus ? SMALLEST_READABLE : 0;
  const fit = Math.min(room.width / scene.narrowSpan / art.density(scene), room.height / wantedSize(playfield).height);
  return clamp(fit, SMALLEST_READABLE, COMFORTABLE);
}

/** Shows playfields on a canvas that fills its parent, with crisp pixels at any size. */
export class CanvasScreen {
  private room: Size = { width: 0, height: 0 };
  private readonly observer: ResizeObserver;
  private fitted: { key: string; painter: PixelPainter; image: ImageData; scale: number } | null = null;
  private readonly backing = document.createElement("canvas");
  private camera: Camera | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.observer = new ResizeObserver(([entry]) => {
      if (entry) this.room = entry.contentRect;
    });
    if (canvas.parentElement) this.observer.observe(canvas.parentElement);
  }

  dispose(): void {
    this.observer.disconnect();
  }

  /** With `close`, it shows the part round the focus instead of a very small whole. */
  show(playfield: Playfield, palette: Palette, close: boolean): void {
    if (this.room.width < 1 || this.room.height < 1) return;
    const { canvas, backing } = this;
    const { painter, image, scale } = this.fit(playfield, close);
    this.camera = painter.paint(playfield, palette);
    painter.picture.develop(image.data);
    const context = canvas.getContext("2d", { alpha: false });
    if (Number.isInteger(scale)) {
      context?.putImageData(image, 0, 0);
    } else if (context) {
      // Up by a whole number here; the browser then takes it smoothly down.
      backing.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
      context.imageSmoothingEnabled = false;
      context.drawImage(backing, 0, 0, canvas.width, canvas.height);
    }
  }

  /** A place on the page in the scene's world, and `slack` CSS pixels in its units. */
  worldAt({ clientX, clientY }: MouseEvent, slack: number): (Point & { slack: number }) | null {
    const { camera, fitted } = this;
    if (!camera || !fitted) return null;
    const { left, top } = this.canvas.getBoundingClientRect();
    const size = fitted.scale / devicePixelRatio;
    return {
      ...toWorld(camera, { x: (clientX - left) / size, y: (clientY - top) / size }),
      slack: slack / size / camera.scale.x,
    };
  }

  private fit(playfield: Playfield, close: boolean): NonNullable<CanvasScreen["fitted"]> {
    const { canvas, backing } = this;
    const room = { width: this.room.width * devicePixelRatio, height: this.room.height * devicePixelRatio };
    const least = close ? 1 : leastScale(playfield, this.room);
    const scale = pixelScale(wantedSize(playfield), room, least * devicePixelRatio);
    const size = { width: Math.ceil(room.width / scale - 1e-6), height: Math.ceil(room.height / scale - 1e-6) };
    const key = `${size.width} ${size.height} ${scale} ${devicePixelRatio}`;
    if (this.fitted?.key === key) return this.fitted;

    const whole = Number.isInteger(scale);
    const up = whole ? 1 : Math.ceil(scale);
    Object.assign(backing, size);
    canvas.dataset.scale = String(scale / devicePixelRatio);
    Object.assign(canvas, { width: size.width * up, height: size.height * up });
    Object.assign(canvas.style, {
      width: `${(size.width * scale) / devicePixelRatio}px`,
      height: `${(size.height * scale) / devicePixelRatio}px`,
      imageRendering: whole ? "pixelated" : "auto",
    });
    this.fitted = { key, painter: new PixelPainter(size), image: new ImageData(size.width, size.height), scale };
    return this.fitted;
  }
}
