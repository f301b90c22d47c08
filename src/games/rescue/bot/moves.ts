import { least } from "../../../core/lists.ts";
import { distance, type Point } from "../../../core/maths.ts";
import type { Lean } from "../rules/commands.ts";
import { AHEAD, facingTowards } from "../rules/facing.ts";
import { isOpen, nextStop, walk } from "../rules/floor.ts";
import { peril } from "../rules/peril.ts";
import type { RescueView } from "../rules/view.ts";

/** What the bot does with its hands until its next decision. */
export interface Move {
  x: Lean;
  y: Lean;
  creep?: true;
  press?: "strike" | "hide";
}

export const STAND: Move = { x: 0, y: 0 };

const STRIDES: readonly Move[] = ([-1, 0, 1] as const).flatMap((x) => ([-1, 0, 1] as const).map((y) => ({ x, y })));
/** In steps: smashing through is worth a detour of about this length. */
const FURNITURE_COST = 6;

/** Where a stride ends: the hero covers about a tile between two decisions. */
function landing({ room, hero }: RescueView, { x, y }: Move): Point {
  const body = { x: hero.x, y: hero.y };
  const pace = x !== 0 && y !== 0 ? 0.177 : 0.25;
  for (let part = 0; part < 4; part++) walk(room.tiles, body, x * pace, y * pace);
  return body;
}

function bestStride(view: RescueView, cost: (end: Point) => number): Move {
  return least(STRIDES, (stride) => cost(landing(view, stride))) ?? STAND;
}

export function face({ hero }: RescueView, target: Point): Move {
  const { x, y } = AHEAD[facingTowards(hero, target)];
  return { x: x as Lean, y: y as Lean, creep: true };
}

export function strikeAt(view: RescueView, target: Point): Move {
  return { ...face(view, target), press: "strike" };
}

export function goTo(view: RescueView, goal: Point): Move {
  const { tiles } = view.room;
  const stop = nextStop(tiles, view.hero, goal, FURNITURE_COST) ?? goal;
  if (!isOpen(tiles, Math.floor(stop.x), Math.floor(stop.y)) && distance(view.hero, stop) < 1.4) {
    return strikeAt(view, stop);
  }
  return bestStride(view, (end) => (distance(end, view.hero) < 0.1 ? Infinity : distance(end, stop)));
}

/** Out of every blow, but no farther from the quarry than need be. */
export function dodge(view: RescueView, quarry: Point): Move {
  return bestStride(view, (end) => {
    return view.monsters.reduce((cost, monster) => cost + 20 * peril(monster, end), distance(end, quarry));
  });
}
