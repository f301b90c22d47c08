import { BLOCKED, GridSearch } from "../../../../core/grid-search.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { centreOf, FURNISHED, gridOf, isClear, OPEN, tileAt } from "../../rules/floor.ts";
import { letterAt, PIT } from "../../rules/haunt/house.ts";
import type { HauntView } from "../../rules/haunt/view-types.ts";

/** In steps: the detour that each is worth. */
const COSTS = { furniture: 6, spikes: 3, pit: 14 };

/** The next place to make for, and what has to be done about the tile there. */
interface Leg extends Point {
  by: "walking" | "smashing" | "rolling";
}

/** Finds ways through a room. It keeps its search for as long as the room's tiles stay the same. */
export class Router {
  private known: { tiles: string[]; search: GridSearch } | undefined;

  next(view: HauntView, from: Point, to: Point): Leg {
    const { tiles } = view.room;
    if (isClear(tiles, from, to)) return { x: to.x, y: to.y, by: "walking" };
    const goal = tileAt(tiles, to);
    const path = this.searchOf(view)
      .begin([tileAt(tiles, from)], goal)
      .finish()
      .pathTo(goal);
    const [first = to, second] = path.slice(1, 3).map((tile) => centreOf(tiles, tile));
    const ground = letterAt(tiles, first);
    if (ground === PIT) return { ...first, by: "rolling" };
    if (ground === FURNISHED) return { ...first, by: distance(from, first) < 1.4 ? "smashing" : "walking" };
    // A stride is longer than a tile, so a bot that made for a corner close by would pace to and fro across it.
    const cuts =
      second && letterAt(tiles, second) === OPEN && (distance(from, first) < 0.9 || isClear(tiles, from, second));
    return { ...(cuts ? second : first), by: "walking" };
  }

  private searchOf({ room: { tiles }, hazards, furniture }: HauntView): GridSearch {
    if (this.known?.tiles.every((row, index) => row === tiles[index])) return this.known.search;
    const grid = gridOf(tiles, COSTS.furniture);
    const costs = Uint8Array.from(grid.costs);
    for (const hazard of hazards)
      if (hazard.kind === "pit" || hazard.kind === "spikes") costs[tileAt(tiles, hazard)] = COSTS[hazard.kind];
    for (const piece of furniture) if (piece.kind === "curtain") costs[tileAt(tiles, piece)] = BLOCKED;
    this.known = { tiles, search: new GridSearch({ ...grid, costs }) };
    return this.known.search;
  }
}
