// Typed arrays are indexed with `as number` here: every index is a tile of the grid, and this loop is hot.

/** Tiles are numbered row by row: `y * width + x`. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** What a straight step onto each tile costs: 1 for open ground, more for an obstacle, BLOCKED for none at all. */
  readonly costs: ArrayLike<number>;
  /** Eight directions instead of four. A diagonal never cuts the corner of a tile that is not open ground. */
  readonly diagonals: boolean;
}

export const BLOCKED = 0;
export const NOWHERE = -1;

type TileStatus = "unseen" | "frontier" | "examined";

const UNSEEN = 0;
const EXAMINED = -1;

/**
 * A* over a grid, a tile at a time if wanted. With no goal it floods the grid, and `parentOf` then leads from any tile
 * to the nearest source: one flood from a target serves everyone who is bound for it.
 */
export class GridSearch {
  /** Tiles examined since `begin`. */
  expanded = 0;
  private goal = NOWHERE;
  protected goalX = 0;
  protected goalY = 0;
  private readonly spent: Float64Array;
  private readonly parents: Int32Array;
  /** UNSEEN, EXAMINED, or the tile's place in the heap, which counts from 1. */
  private readonly places: Int32Array;
  /** The frontier fills it from the front. The examined tiles are listed from the back, and the two never meet. */
  private readonly heap: Int32Array;
  private readonly estimates: Float64Array;
  private size = 0;

  constructor(readonly grid: Grid) {
    const tiles = grid.width * grid.height;
    // On a small grid, getting a buffer costs more than a search, so the five lists share one.
    const slots = tiles + 1;
    const memory = new ArrayBuffer(28 * slots);
    this.spent = new Float64Array(memory, 0, tiles);
    this.estimates = new Float64Array(memory, 8 * slots, slots);
    this.parents = new Int32Array(memory, 16 * slots, tiles);
    this.places = new Int32Array(memory, 20 * slots, tiles);
    this.heap = new Int32Array(memory, 24 * slots, slots);
  }

  begin(sources: Iterable<number>, goal = NOWHERE): this {
    const { width } = this.grid;
    this.forget();
    this.size = 0;
    this.expanded = 0;
    this.goal = goal;
    this.goalX = goal % width;
    this.goalY = Math.floor(goal / width);
    for (const source of sources) this.reach(source, source % width, Math.floor(source / width), NOWHERE, 0);
    return this;
  }

  get done(): boolean {
    return this.size === 0 || (this.goal !== NOWHERE && this.places[this.goal] === EXAMINED);
  }

  /** Examines the most promising tile of the frontier, and returns it; NOWHERE once the search is done. */
  step(): number {
    if (this.done) return NOWHERE;
    const { width } = this.grid;
    const tile = this.takeBest();
    this.heap[this.heap.length - ++this.expanded] = tile;
    const x = tile % width;
    this.spread(tile, x, (tile - x) / width, this.spent[tile] as number);
    return tile;
  }

  finish(): this {
    while (!this.done) this.step();
    return this;
  }

  status(tile: number): TileStatus {
    const place = this.places[tile];
    return place === UNSEEN ? "unseen" : place === EXAMINED ? "examined" : "frontier";
  }

  /** The cost of the best way found from a source to the tile; Infinity if none has been. */
  costTo(tile: number): number {
    return this.places[tile] === UNSEEN ? Infinity : (this.spent[tile] as number);
  }

  /** The next tile on the way back to a source; NOWHERE at a source or an unseen tile. */
  parentOf(tile: number): number {
    return this.places[tile] === UNSEEN ? NOWHERE : (this.parents[tile] as number);
  }

  /** The tiles from a source to this one, both included; empty if it has not been reached. */
  pathTo(tile: number): number[] {
    const path: number[] = [];
    if (this.places[tile] === UNSEEN) return path;
    for (let next = tile; next !== NOWHERE; next = this.parents[next] as number) path.push(next);
    return path.reverse();
  }

  /** Clears only the tiles that the last search saw, so that a short search is cheap on a large grid. */
  private forget(): void {
    const { heap, places } = this;
    for (let place = 1; place <= this.size; place++) places[heap[place] as number] = UNSEEN;
    for (let place = heap.length - this.expanded; place < heap.length; place++) places[heap[place] as number] = UNSEEN;
  }

  /** Reaches the tiles that can follow this one. */
  protected spread(tile: number, x: number, y: number, spent: number): void {
    const { width, height, costs, diagonals } = this.grid;
    const west = x > 0 ? (costs[tile - 1] as number) : BLOCKED;
    const east = x < width - 1 ? (costs[tile + 1] as number) : BLOCKED;
    const north = y > 0 ? (costs[tile - width] as number) : BLOCKED;
    const south = y < height - 1 ? (costs[tile + width] as number) : BLOCKED;
    if (west !== BLOCKED) this.reach(tile - 1, x - 1, y, tile, spent + west);
    if (east !== BLOCKED) this.reach(tile + 1, x + 1, y, tile, spent + east);
    if (north !== BLOCKED) this.reach(tile - width, x, y - 1, tile, spent + north);
    if (south !== BLOCKED) this.reach(tile + width, x, y + 1, tile, spent + south);
    if (!diagonals) return;
    if (north === 1 && west === 1) this.slant(x - 1, y - 1, tile, spent);
    if (north === 1 && east === 1) this.slant(x + 1, y - 1, tile, spent);
    if (south === 1 && west === 1) this.slant(x - 1, y + 1, tile, spent);
    if (south === 1 && east === 1) this.slant(x + 1, y + 1, tile, spent);
  }

  private slant(x: number, y: number, parent: number, spent: number): void {
    const tile = y * this.grid.width + x;
    const cost = this.grid.costs[tile] as number;
    if (cost !== BLOCKED) this.reach(tile, x, y, parent, spent + cost * Math.SQRT2);
  }

  protected reach(tile: number, x: number, y: number, parent: number, spent: number): void {
    const place = this.places[tile] as number;
    if (place === EXAMINED || (place !== UNSEEN && spent >= (this.spent[tile] as number))) return;
    this.spent[tile] = spent;
    this.parents[tile] = parent;
    this.rise(tile, spent + this.remaining(x, y), place === UNSEEN ? ++this.size : place);
  }

  private remaining(x: number, y: number): number {
    if (this.goal === NOWHERE) return 0;
    const across = Math.abs(x - this.goalX);
    const down = Math.abs(y - this.goalY);
    const saved = this.grid.diagonals ? (2 - Math.SQRT2) * Math.min(across, down) : 0;
    // The slight excess breaks ties towards the goal. It is far too small to make a longer path look shorter.
    return (across + down - saved) * (1 + 1e-9);
  }

  private rise(tile: number, estimate: number, from: number): void {
    const { heap, estimates } = this;
    let place = from;
    while (place > 1 && (estimates[place >> 1] as number) > estimate) {
      this.put(heap[place >> 1] as number, estimates[place >> 1] as number, place);
      place >>= 1;
    }
    this.put(tile, estimate, place);
  }

  private takeBest(): number {
    const { heap, estimates } = this;
    const best = heap[1] as number;
    const last = heap[this.size] as number;
    const estimate = estimates[this.size] as number;
    const size = --this.size;
    let place = 1;
    for (let child = 2; child <= size; child = place * 2) {
      if (child < size && (estimates[child + 1] as number) < (estimates[child] as number)) child++;
      if ((estimates[child] as number) >= estimate) break;
      this.put(heap[child] as number, estimates[child] as number, place);
      place = child;
    }
    this.put(last, estimate, place);
    this.places[best] = EXAMINED;
    return best;
  }

  private put(tile: number, estimate: number, place: number): void {
    this.heap[place] = tile;
    this.estimates[place] = estimate;
    this.places[tile] = place;
  }
}
