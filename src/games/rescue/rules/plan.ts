import { GridSearch } from "../../../core/grid-search.ts";
import type { Point } from "../../../core/maths.ts";
import { Problem } from "../../../core/problem.ts";
import { AHEAD, type Facing } from "./facing.ts";
import { type Floor, FURNISHED, gridOf, isOpen, OPEN, tileAt, WALL, widthOf } from "./floor.ts";
import {
  FURNITURE,
  type FurnitureKind,
  furnitureKinds,
  isBoss,
  type MonsterKind,
  monsterKinds,
  monsterRows,
} from "./kinds.ts";

/** The centre of a doorway, and the way that one walks to leave by it. */
export interface Door extends Point {
  side: Facing;
}

/** A room's map, read. Places are tile centres; for wide furniture, that of its left tile. */
export interface Plan {
  /** With both doors shut. */
  floor: Floor;
  start: Point;
  back: Door | null;
  onward: Door | null;
  bed: Point | null;
  /** Where the lab's search starts: a lamp, or a creature that can walk. */
  seeker: (Point & { walks: boolean }) | null;
  monsters: (Point & { kind: MonsterKind })[];
  furniture: (Point & { kind: FurnitureKind })[];
}

/** A room in which anything finds its own way is kept small, so that every tick is quick. */
const MAX_LIVELY_TILES = 1200;
const MAX_MONSTERS = 16;

export function doorstep(door: Door): Point {
  return { x: door.x - AHEAD[door.side].x, y: door.y - AHEAD[door.side].y };
}

function doorAt(map: readonly string[], column: number, row: number, width: number): Door {
  const edges = { up: row === 0, down: row === map.length - 1, left: column === 0, right: column === width - 1 };
  const [side, second] = (Object.keys(edges) as Facing[]).filter((edge) => edges[edge]);
  if (!side || second) throw new Problem(`has a door in row ${row + 1} that is not in a side of the room`);
  return { x: column + 0.5, y: row + 0.5, side };
}

function readMarks(map: readonly string[], floor: Floor): Omit<Plan, "start"> & { start: Point | null } {
  const width = widthOf(floor);
  const marks: ReturnType<typeof readMarks> = {
    floor,
    start: null,
    back: null,
    onward: null,
    bed: null,
    seeker: null,
    monsters: [],
    furniture: [],
  };
  map.forEach((line, row) => {
    if (line.length !== width) throw new Problem(`has ${line.length} tiles in row ${row + 1}, but ${width} in row 1`);
    for (let column = 0; column < width; column++) {
      const letter = line.charAt(column);
      if (letter === OPEN || letter === WALL) continue;
      const place = { x: column + 0.5, y: row + 0.5 };
      const monster = monsterKinds.find((kind) => monsterRows[kind].letter === letter);
      const piece = furnitureKinds.find((kind) => FURNITURE[kind].letter === letter);
      if (letter === "<") marks.back = doorAt(map, column, row, width);
      else if (letter === ">") marks.onward = doorAt(map, column, row, width);
      else if (letter === "@") marks.start = place;
      else if (letter === "*") marks.bed = place;
      else if (letter === "A" || letter === "W") marks.seeker = { ...place, walks: letter === "W" };
      else if (monster) marks.monsters.push({ ...place, kind: monster });
      else if (piece && line.startsWith(letter.repeat(FURNITURE[piece].width), column)) {
        marks.furniture.push({ ...place, kind: piece });
        column += FURNITURE[piece].width - 1;
      } else throw new Problem(`has a stray ${JSON.stringify(letter)} in row ${row + 1}`);
      if (marks.furniture.length > MAX_LIVELY_TILES || marks.monsters.length > MAX_MONSTERS) {
        throw new Problem(`is overcrowded: a room holds up to ${MAX_MONSTERS} monsters`);
      }
    }
  });
  return marks;
}

/** Throws a Problem that finishes the sentence "The map ...". */
export function readPlan(map: readonly string[]): Plan {
  const floor = map.map((line) =>
    line
      .replace(/[<>]/g, WALL)
      .replace(/[a-z]/g, FURNISHED)
      .replace(/[A-Z@*]/g, OPEN),
  );
  const marks = readMarks(map, floor);
  const start = marks.start ?? (marks.back && doorstep(marks.back));
  if (!start) throw new Problem("has no way in: it needs an @ or a <");
  for (const step of [marks.back, marks.onward].flatMap((door) => (door ? [doorstep(door)] : []))) {
    if (!isOpen(floor, Math.floor(step.x), Math.floor(step.y))) throw new Problem("has a door that is blocked");
  }
  return { ...marks, start };
}

function checkSize({ floor }: Plan): void {
  if (widthOf(floor) * floor.length > MAX_LIVELY_TILES) throw new Problem(`has more than ${MAX_LIVELY_TILES} tiles`);
}

export function checkLabPlan(plan: Plan): void {
  if (!plan.seeker) throw new Problem("has nowhere for the search to start: it needs an A or a W");
  if (plan.monsters.length + plan.furniture.length > 0) throw new Problem("has monsters or furniture, but is a lab");
  if (plan.seeker.walks) checkSize(plan);
}

/** All furniture can be smashed, so a room that passes can always be cleared. */
export function checkStoryPlan(plan: Plan): void {
  checkSize(plan);
  if (plan.monsters.length === 0) throw new Problem("has no monster to guard its puppy");
  const twin = plan.monsters
    .filter(isBoss)
    .find(({ kind }, index, bosses) => bosses.findIndex((boss) => boss.kind === kind) < index);
  if (twin) throw new Problem(`has two ${twin.kind}s`);
  const grid = gridOf(plan.floor, 1);
  const flood = new GridSearch(grid).begin([tileAt(plan.floor, plan.start)]).finish();
  for (let tile = 0; tile < grid.costs.length; tile++) {
    if (!grid.costs[tile]) continue;
    const [column, row] = [tile % grid.width, Math.floor(tile / grid.width)];
    const outermost = column === 0 || row === 0 || column === grid.width - 1 || row === grid.height - 1;
    if (outermost) throw new Problem(`has a gap in its outer wall in row ${row + 1}`);
    if (flood.status(tile) === "unseen") throw new Problem(`has a tile in row ${row + 1} that is walled off`);
  }
}
