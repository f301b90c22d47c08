import { range } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { ALIEN, BARRIER, BRICK, WIDTH } from "./field.ts";

export interface Barrier {
  /** Its left edge. */
  x: number;
  /** Row by row: 2 whole, 1 cracked, 0 gone. */
  bricks: number[];
}

const shape = "022222220" + "222222222" + "222222222" + "222000222";
const SPAN = BARRIER.columns * BRICK;

export function raiseBarriers(count: number): Barrier[] {
  return range(count).map((index) => {
    const centre = (WIDTH * (2 * index + 1)) / (2 * count);
    return { x: Math.floor((centre - SPAN / 2) / BRICK) * BRICK, bricks: [...shape].map(Number) };
  });
}

/** Knocks out the brick at a point and cracks those beside it. Returns whether there was a brick. */
export function chip(barriers: Barrier[], { x, y }: Point): boolean {
  if (y < BARRIER.y || y >= BARRIER.y + BARRIER.rows * BRICK) return false;
  const barrier = barriers.find((each) => x >= each.x && x < each.x + SPAN);
  if (!barrier) return false;
  const { bricks } = barrier;
  const column = Math.floor((x - barrier.x) / BRICK);
  const brick = Math.floor((y - BARRIER.y) / BRICK) * BARRIER.columns + column;
  if (!bricks[brick]) return false;

  bricks[brick] = 0;
  for (const side of [-1, 1]) {
    const strength = bricks[brick + side];
    if (strength && column + side >= 0 && column + side < BARRIER.columns) bricks[brick + side] = strength - 1;
  }
  return true;
}

/** Lays one brick anew, the lowest first. */
export function patch({ bricks }: Barrier): void {
  const brick = bricks.findLastIndex((strength, index) => strength < Number(shape[index]));
  if (brick >= 0) bricks[brick] = Number(shape[brick]);
}

/** An alien eats the bricks that it marches through. */
export function trample(barriers: Barrier[], alien: Point): void {
  if (alien.y + ALIEN.height / 2 <= BARRIER.y) return;
  for (const { x, bricks } of barriers) {
    bricks.forEach((_, brick) => {
      const across = x + ((brick % BARRIER.columns) + 0.5) * BRICK - alien.x;
      const down = BARRIER.y + (Math.floor(brick / BARRIER.columns) + 0.5) * BRICK - alien.y;
      if (Math.abs(across) < ALIEN.width / 2 && Math.abs(down) < ALIEN.height / 2) bricks[brick] = 0;
    });
  }
}
