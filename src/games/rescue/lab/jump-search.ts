// Typed arrays are indexed with `as number` here, as in the plain search: every index is a tile of the grid.
import { BLOCKED, type Grid, GridSearch, NOWHERE } from "../../../core/grid-search.ts";

interface Direction {
  across: number;
  down: number;
  /** By tile: the steps to the next jump point this way or, where there is none, minus the steps that can be taken. */
  jumps: Int16Array;
}

/** Fills a table from the far side of the grid, so that each tile takes its answer from the one ahead of it. */
function survey(
  { width, height, costs }: Grid,
  across: number,
  down: number,
  isJumpPoint: (tile: number, x: number, y: number) => boolean,
): Direction {
  const jumps = new Int16Array(width * height);
  const stride = down * width + across;
  for (let row = Math.abs(down); row < height; row++) {
    const y = down > 0 ? height - 1 - row : row;
    for (let column = Math.abs(across); column < width; column++) {
      const x = across > 0 ? width - 1 - column : column;
      const tile = y * width + x;
      const ahead = tile + stride;
      if (costs[ahead] === BLOCKED || costs[tile + across] === BLOCKED || costs[ahead - across] === BLOCKED) continue;
      const further = jumps[ahead] as number;
      jumps[tile] = isJumpPoint(ahead, x + across, y + down) ? 1 : further > 0 ? further + 1 : further - 1;
    }
  }
  return { across, down, jumps };
}

/** A straight run stops where a wall beside it ends, since a shortest route may turn round that corner. */
function straight(grid: Grid, across: number, down: number): Direction {
  const { width, height, costs } = grid;
  const stride = down * width + across;
  const wallEndsAt = (beside: number): boolean => costs[beside] !== BLOCKED && costs[beside - stride] === BLOCKED;
  return survey(grid, across, down, (tile, x, y) =>
    across === 0
      ? (x > 0 && wallEndsAt(tile - 1)) || (x < width - 1 && wallEndsAt(tile + 1))
      : (y > 0 && wallEndsAt(tile - width)) || (y < height - 1 && wallEndsAt(tile + width)),
  );
}

/** A diagonal run stops where either of the straight runs that it is made of would come to a jump point. */
function diagonal(grid: Grid, level: Direction, upright: Direction): Direction {
  const leadsOn = (tile: number): boolean => (level.jumps[tile] as number) > 0 || (upright.jumps[tile] as number) > 0;
  return survey(grid, level.across, upright.down, leadsOn);
}

/**
 * Jump point search (Harabor and Grastien), with every jump worked out beforehand. Of all the equally short routes over
 * open ground it follows only the one that takes its diagonals first, so it examines only the tiles where that may turn.
 * The grid has diagonals, never changes, and has no costs but 1 and BLOCKED. `pathTo` gives the turns, not every tile.
 */
export class JumpSearch extends GridSearch {
  private readonly directions: Direction[];

  constructor(grid: Grid) {
    super(grid);
    const levels = [straight(grid, -1, 0), straight(grid, 1, 0)];
    const uprights = [straight(grid, 0, -1), straight(grid, 0, 1)];
    const diagonals = levels.flatMap((level) => uprights.map((upright) => diagonal(grid, level, upright)));
    this.directions = [...levels, ...uprights, ...diagonals];
  }

  protected override spread(tile: number, x: number, y: number, spent: number): void {
    const { width } = this.grid;
    const parent = this.parentOf(tile);
    const cameAcross = parent === NOWHERE ? 0 : x - (parent % width);
    const cameDown = parent === NOWHERE ? 0 : y - Math.floor(parent / width);
    for (const { across, down, jumps } of this.directions) {
      // A shortest route never doubles back along either axis at a jump point.
      if (across * cameAcross < 0 || down * cameDown < 0) continue;
      const jump = jumps[tile] as number;
      const toGoal = this.stepsToGoal(x, y, across, down);
      const steps = toGoal > 0 && toGoal <= Math.abs(jump) ? toGoal : jump;
      if (steps <= 0) continue;
      const length = across === 0 || down === 0 ? steps : steps * Math.SQRT2;
      this.reach(tile + steps * (down * width + across), x + steps * across, y + steps * down, tile, spent + length);
    }
  }

  /** Straight to the goal, or along a diagonal to its row or column. Not above 0 if the goal does not lie that way. */
  private stepsToGoal(x: number, y: number, across: number, down: number): number {
    const right = this.goalX - x;
    const below = this.goalY - y;
    if (down === 0) return below === 0 ? right * across : 0;
    if (across === 0) return right === 0 ? below * down : 0;
    return Math.min(right * across, below * down);
  }
}
