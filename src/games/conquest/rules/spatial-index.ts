import type { Point } from "../../../core/maths.ts";

/** Twice the usual collision distance, so that looking for a collision touches four cells. */
const CELL = 12;
/** Cells to a row: more than the field has, and odd, so that rows spread evenly over the buckets. */
const STRIDE = 101;
/** Walking a short list is quicker than building the table. */
const FEWEST_TO_HASH = 24;

/** A hashed grid. Its size follows the number of things and not the field's, so it is cheap to build every tick. */
export class SpatialIndex<T extends Point> {
  /** For each bucket, the last thing put in it; then for each thing, the one before it. Counted from 1. */
  private links: Int32Array | null = null;
  private readonly buckets: number;

  constructor(private readonly things: readonly T[]) {
    this.buckets = 1 << (33 - Math.clz32(things.length));
  }

  /** The thing within `radius` that `rank` puts lowest, the earliest in a tie. Infinity passes a thing over. */
  find(centre: Point, radius: number, rank: (thing: T, squaredDistance: number) => number): T | undefined {
    const { things, buckets } = this;
    const { x, y } = centre;
    const reach = radius * radius;
    const left = Math.floor((x - radius) / CELL);
    const right = Math.floor((x + radius) / CELL);
    const top = Math.floor((y - radius) / CELL);
    const bottom = Math.floor((y + radius) / CELL);
    let best = -1;
    let lowest = Infinity;

    // The two loops repeat their test because a shared closure costs a third of the tick.
    if (things.length < Math.max(FEWEST_TO_HASH, (right - left + 1) * (bottom - top + 1))) {
      for (let index = 0; index < things.length; index++) {
        const thing = things[index] as T;
        const squared = (thing.x - x) * (thing.x - x) + (thing.y - y) * (thing.y - y);
        if (squared > reach) continue;
        const place = rank(thing, squared);
        if (place < lowest) [best, lowest] = [index, place];
      }
      return best < 0 ? undefined : things[best];
    }

    const links = this.links ?? this.build();
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        let link = links[(row * STRIDE + column) & (buckets - 1)] as number;
        for (; link > 0; link = links[buckets + link] as number) {
          const thing = things[link - 1] as T;
          const squared = (thing.x - x) * (thing.x - x) + (thing.y - y) * (thing.y - y);
          if (squared > reach) continue;
          const place = rank(thing, squared);
          if (place < lowest || (place === lowest && link - 1 < best)) [best, lowest] = [link - 1, place];
        }
      }
    }
    return best < 0 ? undefined : things[best];
  }

  private build(): Int32Array {
    const { things, buckets } = this;
    const links = new Int32Array(buckets + things.length + 1);
    for (let link = 1; link <= things.length; link++) {
      const { x, y } = things[link - 1] as T;
      const bucket = (Math.floor(y / CELL) * STRIDE + Math.floor(x / CELL)) & (buckets - 1);
      links[buckets + link] = links[bucket] as number;
      links[bucket] = link;
    }
    this.links = links;
    return links;
  }
}
