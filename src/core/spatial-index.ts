import type { Point } from "./maths.ts";

/** Twice the usual collision distance, so that looking for a collision touches four cells. */
const CELL = 12;
/** Cells to a row: more than the field has, and odd, so that rows spread evenly over the buckets. */
const STRIDE = 101;
/** Walking a short list is quicker than building the table. */
const FEWEST_TO_HASH = 64;

interface Table {
  /** For each bucket, the last thing put in it; then for each thing, the one before it. Counted from 1. */
  links: Int32Array;
  /** Each thing's x and y, side by side: following a crowd of objects about memory would miss the cache. */
  places: Float64Array;
}

/** A hashed grid. Its size follows the number of things and not the field's, so it is cheap to build every tick. */
export class SpatialIndex<T extends Point> {
  private table: Table | null = null;
  private readonly buckets: number;

  constructor(private readonly things: readonly T[]) {
    this.buckets = 1 << (33 - Math.clz32(things.length));
  }

  /** The thing within `radius` that `rank` puts lowest, the earliest in a tie. Infinity passes a thing over. */
  find({ x, y }: Point, radius: number, rank: (thing: T, squaredDistance: number) => number): T | undefined {
    const { things, buckets } = this;
    const left = Math.floor((x - radius) / CELL);
    const right = Math.floor((x + radius) / CELL);
    const top = Math.floor((y - radius) / CELL);
    const bottom = Math.floor((y + radius) / CELL);
    let best = -1;
    let lowest = Infinity;

    if (things.length < Math.max(FEWEST_TO_HASH, (right - left + 1) * (bottom - top + 1))) {
      for (let index = 0; index < things.length; index++) {
        const thing = things[index] as T;
        const squared = (thing.x - x) * (thing.x - x) + (thing.y - y) * (thing.y - y);
        const place = squared <= radius * radius ? rank(thing, squared) : Infinity;
        if (place >= lowest) continue;
        best = index;
        lowest = place;
      }
      return best < 0 ? undefined : things[best];
    }

    const { links, places } = this.table ?? this.build();
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        let link = links[(row * STRIDE + column) & (buckets - 1)] as number;
        for (; link > 0; link = links[buckets + link] as number) {
          const across = (places[2 * link] as number) - x;
          const down = (places[2 * link + 1] as number) - y;
          const squared = across * across + down * down;
          if (squared > radius * radius) continue;
          const place = rank(things[link - 1] as T, squared);
          if (place > lowest || (place === lowest && link - 1 > best)) continue;
          best = link - 1;
          lowest = place;
        }
      }
    }
    return best < 0 ? undefined : things[best];
  }

  private build(): Table {
    const { things, buckets } = this;
    const links = new Int32Array(buckets + things.length + 1);
    const places = new Float64Array(2 * things.length + 2);
    for (let link = 1; link <= things.length; link++) {
      const { x, y } = things[link - 1] as T;
      const bucket = (Math.floor(y / CELL) * STRIDE + Math.floor(x / CELL)) & (buckets - 1);
      links[buckets + link] = links[bucket] as number;
      links[bucket] = link;
      places[2 * link] = x;
      places[2 * link + 1] = y;
    }
    this.table = { links, places };
    return this.table;
  }
}
