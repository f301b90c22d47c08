import { heading } from "../../../../core/geometry.ts";
import { NOWHERE } from "../../../../core/grid-search.ts";
import { at } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { centreOf, grounds, TILE, tileAt } from "../land.ts";
import { CITY_RADIUS } from "../setup.ts";
import type { City, State, Troop } from "../state.ts";
import { indoors, wayIn } from "./country.ts";
import type { Trail, War } from "./state.ts";
import { lengthOn, nextOn } from "./ways.ts";

/** A rank is a little narrower than a tile, so that it fits on a bridge. */
const RANK_WIDTH = TILE - 3;
/** Ticks between looks at the ground underfoot: a fraction of a tile. */
const FOOTING = 3;
const WOODS = grounds.woods.letter.charCodeAt(0);

function goalOf(state: State, troop: Troop): Point {
  return troop.to === null ? { x: troop.goalX, y: troop.goalY } : at(state.cities, troop.to);
}

function wayFor(war: War, goal: Point): string {
  return wayIn(war.country, tileAt(goal.x, goal.y));
}

/** Ground that is joined to the cities all year round. */
export function canCamp({ war, cities }: State, { x, y }: Point): boolean {
  if (!war) return true;
  const tile = tileAt(x, y);
  return nextOn(war.mainland, tile) !== tile || tile === tileAt(at(cities, 0).x, at(cities, 0).y);
}

/** Starts the stretch to the next turn of the way, or after the last to the goal itself. */
function turn(war: War, troop: Troop, trail: Trail, goal: Point): void {
  const next = nextOn(wayFor(war, goal), trail.tile);
  const isLast = next === trail.tile;
  trail.tile = isLast ? NOWHERE : next;
  if (isLast) {
    trail.laneX = 0;
    trail.laneY = 0;
  }
  const { x, y } = isLast ? goal : centreOf(next);
  trail.x = x + trail.laneX;
  trail.y = y + trail.laneY;
  const across = trail.x - troop.x;
  const down = trail.y - troop.y;
  trail.away = Math.sqrt(across * across + down * down);
  trail.wayX = across / (trail.away || 1);
  trail.wayY = down / (trail.away || 1);
}

/** The ground that counts is under the middle of the rank, so that the rank keeps together. */
function feelGround({ country }: War, troop: Troop, trail: Trail): void {
  const tile = tileAt(troop.x - trail.laneX, troop.y - trail.laneY);
  // A barrier is underfoot only on a level that no check has passed. Troops then wade, and are not stuck.
  trail.pace = 1 / (country.costs[tile] || 1);
  trail.covered = country.letters.charCodeAt(tile) === WOODS;
}

/** Finds a troop's way afresh, from wherever it stands. Its place within its tile becomes its lane. */
export function reroute(state: State, troop: Troop): void {
  const { war } = state;
  if (!war) return;
  const goal = goalOf(state, troop);
  const tile = tileAt(troop.x, troop.y);
  const { x, y } = centreOf(tile);
  const { costs } = war.country;
  const left = lengthOn(wayFor(war, goal), costs, tile) - (troop.to === null ? 0 : indoors(costs, goal));
  troop.trail = {
    x,
    y,
    tile,
    wayX: 0,
    wayY: 0,
    away: 0,
    laneX: troop.x - x,
    laneY: troop.y - y,
    left,
    pace: 1,
    covered: false,
    doomed: troop.trail?.doomed ?? false,
  };
  feelGround(war, troop, troop.trail);
  turn(war, troop, troop.trail, goal);
}

function advance(state: State, war: War, troop: Troop, trail: Trail, length: number): void {
  let rest = length;
  while (trail.away <= rest) {
    rest -= trail.away;
    trail.away = 0;
    troop.x = trail.x;
    troop.y = trail.y;
    if (trail.tile === NOWHERE) return;
    turn(war, troop, trail, goalOf(state, troop));
  }
  trail.away -= rest;
  troop.x += trail.wayX * rest;
  troop.y += trail.wayY * rest;
}

/** Puts a troop outside whichever gate its way leaves by. `file` is its place in the rank, from -0.5 to 0.5. */
export function setOut(state: State, war: War, troop: Troop, city: City, file: number): void {
  const tile = tileAt(city.x, city.y);
  const middle = centreOf(tile);
  const ahead = heading(middle, centreOf(nextOn(wayFor(war, goalOf(state, troop)), tile)));
  troop.x = middle.x - ahead.y * file * RANK_WIDTH;
  troop.y = middle.y + ahead.x * file * RANK_WIDTH;
  reroute(state, troop);
  if (!troop.trail) return;
  advance(state, war, troop, troop.trail, CITY_RADIUS);
  troop.trail.left -= indoors(war.country.costs, city);
}

/** One tick's march. */
export function follow(state: State, war: War, troop: Troop, stride: number, haste: number): void {
  const { trail } = troop;
  if (!trail) return;
  if (state.elapsed % FOOTING === 0) feelGround(war, troop, trail);
  trail.left -= stride * haste;
  advance(state, war, troop, trail, stride * haste * trail.pace);
}
