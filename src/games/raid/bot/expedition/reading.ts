import type { Dice } from "../../../../core/dice.ts";
import { least, range, sum } from "../../../../core/lists.ts";
import { type Point, squaredDistance } from "../../../../core/maths.ts";
import { canHit, inRange } from "../../rules/aim.ts";
import { pointOf, squaredGap, tileAt, tilesOf } from "../../rules/geometry.ts";
import { NO_DROP } from "../../rules/ground.ts";
import type { RaidView } from "../../rules/index.ts";
import { isWall } from "../../rules/kinds.ts";
import { GRASS, isBarrier } from "../../rules/map.ts";
import { beeline } from "../../rules/routes.ts";
import type { Weapon } from "../../rules/stats.ts";
import type { BuildingView } from "../../rules/view.ts";
import { standing } from "../sight.ts";

// What can be told from looking at a village.

export type Defence = BuildingView & { weapon: Weapon };

/** Where to attack from. */
export interface Front {
  /** Tiles to drop on, the best first. */
  spots: Point[];
  /** The walls on the straight way from there to the goal. */
  walls: BuildingView[];
}

/** The shots that a beam gets at one target, on the whole. */
const BEAM_SHOTS = 10;
const FRONT_TILES = 12;
/** In steps: what it costs to get through a wall, or round water. */
const WALL_STEPS = 1 / 80;
const BARRIER_STEPS = 4;
/** Damage a second that makes a step twice as dear. */
const BEARABLE = 40;

export function defencesIn(view: RaidView): Defence[] {
  return view.buildings.filter((building): building is Defence => building.health > 0 && building.weapon !== null);
}

/** Damage a second, counting those who stand beside the target. */
export function menace({ damage, reload, splash, growth = 0 }: Weapon): number {
  return ((damage + growth * BEAM_SHOTS) * (1 + 1.5 * splash)) / reload;
}

/** The tiles of the landing ground that lie next to the village. */
export function shoreOf({ noDrop, width, height }: RaidView): Point[] {
  const isShore = ({ x, y }: Point): boolean =>
    noDrop[y]?.[x] === GRASS &&
    [noDrop[y]?.[x - 1], noDrop[y]?.[x + 1], noDrop[y - 1]?.[x], noDrop[y + 1]?.[x]].includes(NO_DROP);
  return range(width * height)
    .map((tile) => pointOf({ width, height }, tile))
    .filter(isShore);
}

/** What has to fall next for the hall to fall: any wardstones, and then the hall itself. */
export function keysOf(view: RaidView): BuildingView[] {
  return standing(view).filter(({ kind }) => kind === "wardstone" || kind === "hall");
}

/** The side from which the way to one of these buildings is least guarded and least walled, and passes the most gold. */
export function chooseFront(view: RaidView, goals: BuildingView[], dice: Dice): Front {
  const guns = defencesIn(view).filter(({ weapon }) => canHit(weapon, false));
  const stores = standing(view).filter(({ gold }) => gold);
  const walls = new Map<number, BuildingView>();
  for (const wall of view.buildings)
    if (wall.health > 0 && isWall(wall.kind)) for (const tile of tilesOf(view, wall)) walls.set(tile, wall);
  const wayFrom = (spot: Point): Point[] => {
    const way = [spot];
    const goal = least(goals, (each) => squaredGap(tileAt(spot), each));
    for (let place = spot; goal && squaredGap(tileAt(place), goal) > 2; way.push(place)) place = beeline(place, goal);
    return way;
  };
  const wallsOn = (way: Point[]): BuildingView[] => way.flatMap(({ x, y }) => walls.get(y * view.width + x) ?? []);
  const fireAt = (place: Point): number => {
    const tile = tileAt(place);
    return sum(guns, (gun) => (inRange(gun, gun.weapon, tile) ? menace(gun.weapon) : 0));
  };
  const costFrom = (spot: Point): number => {
    const way = wayFrom(spot);
    // The army meets the defences a few at a time if it comes in where few can reach.
    const welcome = sum(way.slice(0, 5), fireAt) / BEARABLE;
    const terrain = sum(way, ({ x, y }) => (isBarrier(view.ground[y]?.[x] ?? GRASS) ? BARRIER_STEPS : 0.3));
    const gold = sum(stores, (store) => (squaredGap(store, tileAt(spot)) < 40 ? 1 : 0));
    return welcome + terrain + WALL_STEPS * sum(wallsOn(way), ({ health }) => health) - gold + dice.roll(20) / 10;
  };

  const shore = shoreOf(view);
  const best = least(shore, costFrom);
  if (!best) return { spots: [], walls: [] };
  const spots = shore.sort((one, other) => squaredDistance(one, best) - squaredDistance(other, best));
  return { spots: spots.slice(0, FRONT_TILES), walls: wallsOn(wayFrom(best)) };
}
