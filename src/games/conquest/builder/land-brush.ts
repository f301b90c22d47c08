import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import type { History } from "../../../stage/history.ts";
import { linePoints } from "../../../stage/surface.ts";
import type { Symmetry } from "../levels/layout.ts";
import { columnOf, type Ground, grounds, LAND, openLand, rowOf, tileAt } from "../rules/land.ts";
import type { Level } from "../rules/setup.ts";

const OPEN = grounds.open.letter;
/** In tiles a side. */
const WIDTHS = [1, 2, 3];

/** Land that is all open is no land at all, so a level that is wiped clean is played by the older rules again. */
function withLand(level: Level, rows: string[]): Level {
  return { ...level, land: rows.join("") === openLand().join("") ? undefined : rows };
}

/** Fills open ground with whatever lies opposite. */
export function mirroredLand(level: Level, symmetry: Symmetry): Level {
  const { land = openLand() } = level;
  const rows = land.map((row, y) => {
    const opposite = at(land, symmetry === "turn" ? LAND.rows - 1 - y : y);
    return [...row].map((letter, x) => (letter === OPEN ? opposite.charAt(LAND.columns - 1 - x) : letter)).join("");
  });
  return withLand(level, rows);
}

/** Paints a level's land. A stroke, from putting the brush down to lifting it, undoes as one. */
export class LandBrush {
  ground: Ground = "river";
  width = 1;
  /** While the brush is down: the tile that it last painted, and with what. */
  private stroke: { at: Point; ground: Ground } | null = null;

  constructor(private readonly history: History<Level>) {}

  get isDown(): boolean {
    return this.stroke !== null;
  }

  widen(): void {
    this.width = at(WIDTHS, this.width % WIDTHS.length);
  }

  /** The top left tile of those that it covers at a place on the field. */
  cornerAt({ x, y }: Point): Point {
    const [tile, back] = [tileAt(x, y), (this.width - 1) >> 1];
    return { x: columnOf(tile) - back, y: rowOf(tile) - back };
  }

  putDown(place: Point, ground = this.ground): void {
    this.stroke = { at: this.cornerAt(place), ground };
    this.moveTo(place);
  }

  /** Paints the whole way there, with no gap at a corner that troops could slip through or fail to cross. */
  moveTo(place: Point): void {
    const { stroke, history, width } = this;
    if (!stroke) return;
    const rows = (history.present.land ?? openLand()).map((row) => [...row]);
    const dab = (left: number, top: number): void => {
      for (const row of rows.slice(Math.max(0, top), top + width)) {
        row.fill(grounds[stroke.ground].letter, Math.max(0, left), left + width);
      }
    };
    for (const point of linePoints(stroke.at, this.cornerAt(place))) {
      const next = { x: Math.round(point.x), y: Math.round(point.y) };
      dab(next.x, stroke.at.y);
      dab(next.x, next.y);
      stroke.at = next;
    }
    const painted = withLand(
      history.present,
      rows.map((row) => row.join("")),
    );
    if (String(painted.land) !== String(history.present.land)) history.change(painted, "paint");
  }

  lift(): void {
    this.stroke = null;
    this.history.endGesture();
  }
}
