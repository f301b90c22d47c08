import { least } from "../../../core/lists.ts";
import { CLEAR, type Colour, colour } from "../../../stage/palette.ts";
import { cycle, frames, type Legend, outlined, type Sprite } from "../../../stage/sprite.ts";
import type { Pose, Surface } from "../../../stage/surface.ts";
import { AHEAD } from "../rules/facing.ts";
import { legend, terminalWood } from "./legend.ts";

/** Pixels to a tile: in a picture, and in the smallest terminal. */
export const TILE = 16;
export const SMALL_TILE = 4;
/** From this many pixels to a tile, the large drawing made smaller looks better than the small one. */
const DETAILED = 8;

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

/** Something drawn twice, large and small, each as frames side by side. It can be had at any size of tile. */
export class Figure {
  private readonly sizes = new Map<number, Sprite[]>();

  constructor(
    private readonly large: string,
    private readonly small: string,
    private readonly colours: Legend = legend,
  ) {}

  frame(tile: number, step = 0): Sprite {
    const sized = this.sizes.get(tile) ?? this.at(tile);
    this.sizes.set(tile, sized);
    return cycle(sized, step);
  }

  /** With its feet at the front edge of the surface's tile; `x` and `y` nudge it, in sixteenths of a tile. */
  stand(surface: Surface, step = 0, pose: Pose & { ringed?: boolean } = {}, x = 0, y = 0): void {
    const tile = surface.scale.x;
    const image = this.frame(tile, step);
    const unit = tile / TILE;
    const top = Math.round(7 * unit) + Math.round(y * unit) - image.height;
    const left = Math.round(x * unit) - (image.width >> 1);
    // A small drawing has no outline of its own, and in a crowd it would melt into its neighbours.
    if (tile < DETAILED && pose.ringed) {
      for (const side of Object.values(AHEAD))
        surface.stamp(image, left + side.x, top + side.y, { ...pose, flash: colour.ink });
    }
    surface.stamp(image, left, top, pose);
  }

  private at(tile: number): Sprite[] {
    // A quarter larger would only make a small drawing lumpy.
    const enlargement = tile < 1.5 * SMALL_TILE ? 1 : 1.5;
    if (tile < DETAILED)
      return frames(this.small, { ...this.colours, ...terminalWood }).map((one) => resample(one, enlargement));
    return frames(this.large, this.colours).map((one) => outlined(resample(one, tile / TILE)));
  }
}
