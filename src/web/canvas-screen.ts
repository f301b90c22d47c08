import type { Point, Size } from "../core/maths.ts";
import { type Display, frameFor } from "../pixels/framing.ts";
import { PixelPainter } from "../pixels/painter.ts";
import { type Camera, toWorld } from "../stage/camera.ts";
import type { Palette } from "../stage/palette.ts";
import type { Playfield } from "../stage/playfield.ts";

/** In CSS pixels to a picture's pixel. Below this, the page suggests turning the phone. */
const SHRUNK = 0.75;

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

  get turned(): boolean {
    return Boolean(this.camera?.turned);
  }

  dispose(): void {
    this.observer.disconnect();
  }

  show(playfield: Playfield, palette: Palette, manner: Pick<Display, "close" | "byTouch" | "covered">): void {
    if (this.room.width < 1 || this.room.height < 1) return;
    const { canvas, backing } = this;
    const { width, height } = this.room;
    const framing = frameFor(playfield, { ...manner, width, height, pixelRatio: devicePixelRatio });
    const { painter, image, scale } = this.fit(framing.scale);
    this.camera = painter.paint(playfield, palette, framing);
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

  /** `scale` is in device pixels to a picture's pixel. */
  private fit(scale: number): NonNullable<CanvasScreen["fitted"]> {
    const { canvas, backing } = this;
    const room = { width: this.room.width * devicePixelRatio, height: this.room.height * devicePixelRatio };
    const size = { width: Math.ceil(room.width / scale - 1e-6), height: Math.ceil(room.height / scale - 1e-6) };
    const key = `${size.width} ${size.height} ${scale} ${devicePixelRatio}`;
    if (this.fitted?.key === key) return this.fitted;

    const whole = Number.isInteger(scale);
    const up = whole ? 1 : Math.ceil(scale);
    Object.assign(backing, size);
    canvas.dataset.scale = String(scale / devicePixelRatio);
    canvas.toggleAttribute("data-shrunk", scale / devicePixelRatio < SHRUNK);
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
