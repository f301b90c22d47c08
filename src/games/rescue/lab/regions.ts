import { BLOCKED, type Grid } from "../../../core/grid-search.ts";

/** Each set of tiles that can reach one another, listed from near to far from its first. No diagonal joins two sets. */
export function* regionsOf({ width, costs }: Grid): Generator<Int32Array> {
  const unseen = new Uint8Array(costs).map((cost) => Number(cost !== BLOCKED));
  const queue = new Int32Array(unseen.length);
  let end = 0;
  const enter = (tile: number): void => {
    if (unseen[tile] !== 1) return;
    unseen[tile] = 0;
    queue[end++] = tile;
  };
  for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
    const start = end;
    enter(first);
    for (let next = start; next < end; next++) {
      const tile = queue[next] as number;
      const column = tile % width;
      enter(tile - width);
      enter(tile + width);
      if (column > 0) enter(tile - 1);
      if (column < width - 1) enter(tile + 1);
    }
    yield queue.subarray(start, end);
  }
}
