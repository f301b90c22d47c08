import { heading } from "../../../../core/geometry.ts";
import { least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import type { Lean, RescueCommand } from "../../rules/commands.ts";
import { AHEAD, facingTowards } from "../../rules/facing.ts";
import { type Floor, fits, walk } from "../../rules/floor.ts";
import { ahead, isInSight } from "../../rules/haunt/ground.ts";
import { letterAt, PIT } from "../../rules/haunt/house.ts";
import type { HauntView } from "../../rules/haunt/view-types.ts";
import type { Aim } from "./errands.ts";
import type { Router } from "./route.ts";

/** Ticks between two decisions. */
export const BEAT = 12;

/** Tiles. A blow from this near needs no clear line. */
const SHORT = 3;

interface Way {
  x: Lean;
  y: Lean;
}

/** What a bot does with its hands until its next decision. */
export interface Move extends Way {
  creep?: true;
  press?: "strike" | "roll";
}

export const STAND: Move = { x: 0, y: 0 };
export const WAYS: readonly Way[] = ([0, -1, 1] as const).flatMap((x) => ([0, -1, 1] as const).map((y) => ({ x, y })));

/** Where going `length` tiles that way ends. */
export function after(floor: Floor, from: Point, { x, y }: Point, length: number): Point {
  const body = { x: from.x, y: from.y };
  if (x === 0 && y === 0) return body;
  const share = length / Math.sqrt(x * x + y * y);
  const end = { x: body.x + x * share, y: body.y + y * share };
  if (length <= 1.5 && fits(floor, end.x, end.y) && fits(floor, (body.x + end.x) / 2, (body.y + end.y) / 2)) return end;
  const parts = Math.ceil(length / 0.4);
  const pace = share / parts;
  for (let part = 0; part < parts; part++) walk(floor, body, x * pace, y * pace);
  return body;
}

function towards(from: Point, to: Point): Way {
  return AHEAD[facingTowards(from, to)] as Way;
}

/** How it would go about an aim if nothing threatened: a move that has to be made, or how bad each place is to be. */
export function approachTo(
  view: HauntView,
  router: Router,
  me: Point,
  aim: Aim | undefined,
): Move | ((end: Point) => number) {
  if (!aim) return (end) => distance(end, me);
  const gap = distance(me, aim);
  if (aim.push && gap < 1.1) return aim.push as Way;
  const { tiles } = view.room;
  // A pit does not block the sight of a monster, but it may keep a blade just short of it.
  const open =
    aim.within <= SHORT
      ? gap <= aim.within + 0.2 ||
        (isInSight(tiles, me, aim) && letterAt(tiles, ahead(me, heading(me, aim), 1)) !== PIT)
      : isInSight(tiles, me, aim);
  if (gap <= aim.within + 1 && aim.within > 0.5 && open) return (end) => Math.abs(distance(end, aim) - aim.within);
  const leg = router.next(view, me, aim);
  if (leg.by === "smashing") return { ...towards(me, leg), creep: true, press: "strike" };
  if (leg.by === "rolling") return { ...towards(me, leg), ...(view.hero.rollIn <= BEAT && { press: "roll" }) };
  // Standing still must not look best just because every stride overshoots a corner.
  return (end) => distance(end, leg) + (gap > aim.within + 0.4 && distance(end, me) < 0.2 ? 2 : 0);
}

export function bestWay(floor: Floor, me: Point, length: number, cost: (end: Point) => number): Way {
  return least(WAYS, (way) => cost(after(floor, me, way, length))) ?? STAND;
}

export function commandsFor({ press, ...stick }: Move, held: Move): RescueCommand[] {
  const same = stick.x === held.x && stick.y === held.y && stick.creep === held.creep;
  return [...(same ? [] : [{ type: "steer", ...stick } as const]), ...(press ? [{ type: press }] : [])];
}
