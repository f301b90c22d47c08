import { at, range } from "../core/lists.ts";
import { clamp } from "../core/maths.ts";
import type { Kinds } from "../core/rules.ts";

// What a learning program needs of a game: a view as a fixed list of numbers, and a fixed list of actions. Each list is
// made of named arrays, laid end to end with the last axis running fastest.

export interface Axis {
  name: string;
  size: number;
  /** Absent where its places are just counted. */
  labels?: string[];
}

export interface NamedArray {
  name: string;
  about: string;
  axes: Axis[];
}

export interface Part<View> extends NamedArray {
  /** Writes numbers from -1 to 1 over the zeros that begin at `start`. */
  write(view: View, numbers: Float32Array, start: number): void;
}

export interface ActionGroup<View, Command> extends NamedArray {
  /** The commands of each action, or null if it means nothing just now. The rules say whether they can be obeyed. */
  actions: ((view: View) => Command[] | null)[];
}

export interface Encoding<K extends Kinds = Kinds> {
  parts: Part<K["view"]>[];
  /** The first action of all does nothing. */
  groups: ActionGroup<K["view"], K["command"]>[];
  /** The id of every option that the mode can offer. Each gets a number in the observation, and an action. */
  options: readonly string[];
  /** Why the game that opens with this view cannot be an environment; null if it can. */
  refuse?(view: K["view"]): string | null;
}

/** `mode` is "custom" for a level that somebody made, unless it names the mode whose rules it has. */
export type Encoder = (mode: string) => Encoding;

export function sizeOf({ axes }: NamedArray): number {
  return axes.reduce((size, axis) => size * axis.size, 1);
}

type Reading<Item, View> = (item: Item, view: View) => number | boolean;

/** A column for each label, with 1 in those that hold. */
interface Flags<Item> {
  labels: readonly string[];
  read(item: Item): string | readonly string[] | null | undefined;
}

type Columns<Item, View> = Record<string, Reading<Item, View> | Flags<Item>>;

export function flags<Item>(labels: readonly string[], read: Flags<Item>["read"]): Flags<Item> {
  return { labels, read };
}

function columnAxis<Item, View>(columns: Columns<Item, View>): Axis {
  const labels = Object.entries(columns).flatMap(([name, column]) =>
    typeof column === "function" ? name : column.labels.map((label) => `${name}.${label}`),
  );
  return { name: "column", size: labels.length, labels };
}

function writeRow<Item, View>(
  columns: Columns<Item, View>[string][],
  item: Item,
  view: View,
  numbers: Float32Array,
  start: number,
): void {
  let place = start;
  for (const column of columns) {
    if (typeof column === "function") {
      numbers[place++] = clamp(Number(column(item, view)), -1, 1);
      continue;
    }
    const held = column.read(item) ?? [];
    for (const label of typeof held === "string" ? [held] : held) {
      const index = column.labels.indexOf(label);
      if (index >= 0) numbers[place + index] = 1;
    }
    place += column.labels.length;
  }
}

/** One row of figures. */
export function figures<View>(name: string, about: string, columns: Columns<View, View>): Part<View> {
  const readings = Object.values(columns);
  return {
    name,
    about,
    axes: [columnAxis(columns)],
    write: (view, numbers, start) => writeRow(readings, view, view, numbers, start),
  };
}

/** A row for each of the first `rows` items. Its first column, `present`, tells it from the zeros of a spare row. */
export function table<View, Item>(
  name: string,
  about: string,
  rows: number,
  itemsOf: (view: View) => readonly Item[],
  columns: Columns<NoInfer<Item>, NoInfer<View>>,
): Part<View> {
  const all: Columns<Item, View> = { present: () => 1, ...columns };
  const [across, readings] = [columnAxis(all), Object.values(all)];
  return {
    name,
    about,
    axes: [{ name: "row", size: rows }, across],
    write(view, numbers, start): void {
      const items = itemsOf(view);
      for (let row = 0; row < Math.min(rows, items.length); row++) {
        writeRow(readings, at(items, row), view, numbers, start + row * across.size);
      }
    },
  };
}

/** For a table that may run out of rows, so that what it leaves out matters least. */
export function nearestFirst<Item>(items: readonly Item[], gap: (item: Item) => number): readonly Item[] {
  return items.length < 2 ? items : items.toSorted((a, b) => gap(a) - gap(b));
}

/** As the items of a table of one row. */
export function ifAny<Item>(item: Item | null): Item[] {
  return item === null ? [] : [item];
}

/** One layer of a grid, with values from 0 to 1. It rounds places down, and ignores those beyond its edges. */
class Plane {
  numbers: Float32Array = new Float32Array();
  start = 0;

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {}

  /** Keeps the greatest value that a cell is given. */
  mark(column: number, row: number, value = 1): void {
    const cell = this.cellAt(column, row);
    if (cell >= 0 && value > (this.numbers[cell] ?? 0)) this.numbers[cell] = Math.min(1, value);
  }

  add(column: number, row: number, value: number): void {
    const cell = this.cellAt(column, row);
    if (cell >= 0) this.numbers[cell] = Math.min(1, (this.numbers[cell] ?? 0) + value);
  }

  /** Marks each cell that has one of `letters` in a map, which is stretched to fit. */
  trace(map: readonly string[], letters: string): void {
    const [across, down] = [this.columns / (map[0]?.length ?? 1), this.rows / map.length];
    for (const [y, line] of map.entries()) {
      for (let x = 0; x < line.length; x++) if (letters.includes(line.charAt(x))) this.mark(x * across, y * down);
    }
  }

  private cellAt(column: number, row: number): number {
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside ? this.start + Math.floor(row) * this.columns + Math.floor(column) : -1;
  }
}

/** A picture with a plane for each label. */
export function grid<View, const Label extends string>(
  name: string,
  about: string,
  { planes: labels, rows, columns }: { planes: readonly Label[]; rows: number; columns: number },
  paint: (view: View, planes: Record<Label, Plane>) => void,
): Part<View> {
  const planes = labels.map(() => new Plane(rows, columns));
  const named = Object.fromEntries(labels.map((label, index) => [label, at(planes, index)])) as Record<Label, Plane>;
  return {
    name,
    about,
    axes: [
      { name: "plane", size: labels.length, labels: [...labels] },
      { name: "row", size: rows },
      { name: "column", size: columns },
    ],
    write(view, numbers, start): void {
      let next = start;
      for (const plane of planes) {
        plane.numbers = numbers;
        plane.start = next;
        next += rows * columns;
      }
      paint(view, named);
    },
  };
}

/** Each axis is a list of labels, or a number of places. */
type Axes = Record<string, readonly string[] | number>;
type Picked<Of extends Axes> = { [Name in keyof Of]: Of[Name] extends readonly (infer Label)[] ? Label : number };

/** An action for each way to pick one value from every axis. */
export function actions<View, Command, const Of extends Axes>(
  name: string,
  about: string,
  axes: Of,
  commandsOf: (view: View, picked: Picked<Of>) => Command[] | null,
): ActionGroup<View, Command> {
  let picks: object[] = [{}];
  for (const [axis, values] of Object.entries(axes)) {
    const listed: readonly unknown[] = typeof values === "number" ? range(values) : values;
    picks = picks.flatMap((picked) => listed.map((value) => ({ ...picked, [axis]: value })));
  }
  return {
    name,
    about,
    axes: Object.entries(axes).map(([axis, values]) =>
      typeof values === "number"
        ? { name: axis, size: values }
        : { name: axis, size: values.length, labels: [...values] },
    ),
    actions: picks.map((picked) => (view) => commandsOf(view, picked as Picked<Of>)),
  };
}

/** For a game whose walker goes eight ways. */
// biome-ignore format: a table
export const ways = {
  still: { x: 0, y: 0 },
  up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 },
  upLeft: { x: -1, y: -1 }, upRight: { x: 1, y: -1 }, downLeft: { x: -1, y: 1 }, downRight: { x: 1, y: 1 },
} as const;
export const wayNames = Object.keys(ways) as (keyof typeof ways)[];

/** Checks an encoding against the view and commands of its mode, and hides their types. */
export function defineEncoding<K extends Kinds>(encoding: Encoding<K>): Encoding {
  // Safe, because it is only ever shown views of the mode that it was asked for.
  return encoding as unknown as Encoding;
}
