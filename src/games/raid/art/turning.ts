import { range } from "../../../core/lists.ts";
import type { Point, Size } from "../../../core/maths.ts";
import type { Art } from "../../../stage/scene.ts";
import type { Brush } from "../../../stage/surface.ts";
import { mapValues, type RaidLooks, TILE } from "./looks.ts";

// On an upright phone a village is turned a quarter, with its west at the foot. The painter moves things to their
// places, and here their own fields are turned, so that no look has to know.

type Sprites = Art<RaidLooks>["sprites"];

/** Every field of a look that has a direction. */
type Oriented = Partial<Size & Pick<RaidLooks["land"], "plan" | "noDrop" | "gates">> & {
  heading?: Point;
  to?: Point;
  joins?: boolean[];
};

function turnedWay({ x, y }: Point): Point {
  return { x: y, y: -x };
}

function turnedRows(rows: readonly string[]): string[] {
  return range(rows[0]?.length ?? 0)
    .map((x) => rows.map((row) => row.charAt(x)).join(""))
    .reverse();
}

function turned({ width, height, plan, noDrop, gates, heading, to, joins }: Oriented): Oriented {
  return {
    width: height,
    height: width,
    plan: plan && turnedRows(plan),
    noDrop: noDrop && turnedRows(noDrop),
    gates: gates?.map(({ x, y }) => ({ x: y, y: (width ?? 0) - 1 - x })),
    heading: heading && turnedWay(heading),
    to: to && turnedWay(to),
    joins: joins && [...joins.slice(1), ...joins.slice(0, 1)],
  };
}

export function turnable(sprites: Sprites): Sprites {
  const draws = sprites as Record<keyof Sprites, (brush: Brush, thing: Oriented) => void>;
  return mapValues(draws, (draw) => (brush: Brush, thing: Oriented) => {
    // What was a box's top left corner has become its bottom left.
    if (brush.turned) brush.moveTo(-brush.visible.x, -brush.visible.y - TILE * (thing.width ?? 0));
    draw(brush, brush.turned ? { ...thing, ...turned(thing) } : thing);
  }) as Sprites;
}
