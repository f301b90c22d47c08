import { at, least, range } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { Cache } from "../../../stage/cache.ts";
import { CLEAR, type Colour, colour } from "../../../stage/palette.ts";
import { drawSketch, onCells, type Sketch, sketches } from "../../../stage/sketch.ts";
import { cycle, frames, type Legend, outlined, type Sprite } from "../../../stage/sprite.ts";
import type { Pose, Surface } from "../../../stage/surface.ts";
import { legend, quietLegend, terminalLegend } from "./legend.ts";

/** Pixels to a tile: in a picture, and in the smallest terminal. */
export const TILE = 16;
export const SMALL_TILE = 4;
/** From here a small drawing grows by half. A quarter larger would only make it lumpy. */
export const MEDIUM = 6;
/** From this many pixels to a tile, the large drawing made smaller looks better than the small one. */
export const DETAILED = 8;

/** The colour that covers most of each new pixel wins it, with a bias that saves eyes and thin limbs. */
function resample({ width, height, pixels }: Sprite, factor: number): Sprite {
  const [columns, rows] = [Math.round(width * factor), Math.round(height * factor)];
  const result = new Uint8Array(columns * rows).map((_, index) => {
    const votes = new Map<Colour, number>();
    for (let sample = 0; sample < 9; sample++) {
      const x = Math.floor((((index % columns) + ((sample % 3) + 0.5) / 3) * width) / columns);
      const y = Math.floor(((Math.floor(index / columns) + (Math.floor(sample / 3) + 0.5) / 3) * height) / rows);
      const shade = pixels[y * width + x] ?? CLEAR;
      votes.set(shade, (votes.get(shade) ?? 0) + (shade === CLEAR ? 0.55 : shade === colour.ink ? 1.7 : 1));
    }
    return least(votes, ([, count]) => -count)?.[0] ?? CLEAR;
  });
  return { width: columns, height: rows, pixels: result };
}

function ringOf(image: Sprite): Sprite {
  const { width, height, pixels } = outlined(image);
  return { width, height, pixels: pixels.map((shade) => (shade === colour.ink ? shade : CLEAR)) };
}

/** The top of the head of a figure that faces right or ahead: its highest pixels, leaving out the tail. */
function crownOf({ width, pixels }: Sprite): Point {
  const y = Math.floor(pixels.findIndex((shade, index) => shade !== CLEAR && index % width >= width / 2) / width);
  const columns = range(width).filter((x) => x >= width / 5 && pixels[y * width + x] !== CLEAR);
  return { x: Math.round((at(columns, 0) + at(columns, columns.length - 1)) / 2), y };
}

/** The clock for steps, wags and flames. In coarse pixels their full speed is only flicker, and costs output. */
export function beat({ scale, time }: Surface): number {
  return scale.x < DETAILED ? time / 2 : time;
}

/** A share from 0 to 1, rounded up to one of a few steps in a small terminal, to which every change is costly to send. */
export function inSteps({ scale }: Surface, share: number, steps: number): number {
  return scale.x < DETAILED ? Math.ceil(share * steps) / steps : share;
}

/** The frames for tiles smaller than DETAILED; `roomy` from MEDIUM up. */
type Coarse = (roomy: boolean) => Sketch[];

/** Something drawn large and again for small terminals, each as frames side by side. It can be had at any size of tile. */
export class Figure {
  private readonly sizes = new Cache<Sketch[], number>();
  private readonly rings = new Cache<Sprite, Sprite>();

  constructor(
    private readonly large: string,
    private readonly small: string | Coarse,
    private readonly colours: Legend = legend,
    private readonly dyes?: ReadonlyMap<Colour, Colour>,
  ) {}

  /** The same, with some colours in place of others. */
  dyed(dyes: ReadonlyMap<Colour, Colour>): Figure {
    return new Figure(this.large, this.small, this.colours, dyes);
  }

  frame(tile: number, step = 0): Sketch {
    return cycle(
      this.sizes.get(tile, () =>
        this.at(tile).map((one) => ({ ...one, pixels: one.pixels.map((shade) => this.dyes?.get(shade) ?? shade) })),
      ),
      step,
    );
  }

  /** With its feet at the front edge of the surface's tile; `x` and `y` nudge it, in sixteenths of a tile. */
  stand(surface: Surface, step = 0, pose: Pose & { ring?: Colour; hat?: Figure } = {}, x = 0, y = 0): void {
    const tile = surface.scale.x;
    const image = this.frame(tile, step);
    const unit = tile / TILE;
    const left = Math.round(x * unit) - (image.width >> 1);
    const top = onCells(surface, image, Math.round(7 * unit) + Math.round(y * unit) - image.height);
    // A small drawing has no outline of its own, and in a crowd it would melt into its neighbours.
    if (tile < DETAILED && pose.ring)
      surface.stamp(this.rings.get(image, ringOf), left - 1, top - 1, { flip: pose.flip, flash: pose.ring });
    drawSketch(surface, image, left, top, pose);
    if (!pose.hat) return;
    const [hat, crown] = [pose.hat.frame(tile), crownOf(image)];
    // Two outlines lie between a large hat and the head, and neither should show.
    const brim = top + crown.y + (tile >= DETAILED ? 3 : 0);
    const middle = left + (pose.flip ? image.width - 1 - crown.x : crown.x);
    surface.stamp(hat, middle - (hat.width >> 1), brim - hat.height, { flip: pose.flip });
  }

  private at(tile: number): Sketch[] {
    if (tile >= DETAILED) return frames(this.large, this.colours).map((one) => outlined(resample(one, tile / TILE)));
    const roomy = tile >= MEDIUM;
    if (typeof this.small !== "string") return this.small(roomy);
    return frames(this.small, terminalLegend).map((one) => resample(one, roomy ? 1.5 : 1));
  }
}

/** Part of a room, in quiet colours: sketched in cells, and in pixels as well if it must fill a larger tile. */
export function scenery(large: string, cells: string, medium?: string): Figure {
  return new Figure(large, (roomy) => (roomy && medium ? frames(medium, quietLegend) : sketches(cells, quietLegend)));
}

/** Someone whose face would not survive being enlarged, and so is drawn at all three sizes. */
export function actor(large: string, small: string, medium: string): Figure {
  return new Figure(large, (roomy) => frames(roomy ? medium : small, terminalLegend));
}
