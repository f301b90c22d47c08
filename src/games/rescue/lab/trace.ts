import { GridSearch, NOWHERE } from "../../../core/grid-search.ts";
import { gridOf, tileAt } from "../rules/floor.ts";
import type { RescueView, SeekerView } from "../rules/view.ts";

export type Marking = "unseen" | "frontier" | "examined" | "route";

/** The lab's search as it stands in a view. It goes on from the last view where it can, so big maps stay smooth. */
export class Trace {
  /** From the seeker to the hero; empty until the search has found the way. */
  route: number[] = [];
  private search: GridSearch | null = null;
  private walls = "";
  private source = NOWHERE;
  private goal = NOWHERE;
  private onRoute = new Set<number>();

  follow({ room, hero }: RescueView, seeker: SeekerView): void {
    const walls = `${room.number} ${seeker.edits}`;
    const [source, goal] = [tileAt(room.tiles, seeker), tileAt(room.tiles, hero)];
    const search = this.search && walls === this.walls ? this.search : new GridSearch(gridOf(room.tiles));
    const stale = search !== this.search || source !== this.source || goal !== this.goal;
    const restarted = stale || search.expanded > seeker.shown;
    if (restarted) search.begin([source], goal);
    Object.assign(this, { search, walls, source, goal });

    const before = search.expanded;
    while (search.expanded < seeker.shown && !search.done) search.step();
    if (!restarted && search.expanded === before) return;
    this.route = search.done ? search.pathTo(goal) : [];
    this.onRoute = new Set(this.route);
  }

  get expanded(): number {
    return this.search?.expanded ?? 0;
  }

  get done(): boolean {
    return this.search?.done ?? false;
  }

  /** In tiles; null until a route is found. */
  get length(): number | null {
    return this.search && this.route.length > 0 ? this.search.costTo(this.goal) : null;
  }

  marking(tile: number): Marking {
    return this.onRoute.has(tile) ? "route" : (this.search?.status(tile) ?? "unseen");
  }
}
