import { least } from "../../../core/lists.ts";
import { type Point, squaredDistance } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import type { Thing } from "../../../stage/scene.ts";
import { shotArtOf } from "../art/buildings.ts";
import type { Missile, RaidLooks } from "../art/looks.ts";
import { troopArt } from "../art/troops.ts";
import { squaredGap } from "../rules/geometry.ts";
import type { RaidView } from "../rules/index.ts";
import { isWall, troopRows } from "../rules/kinds.ts";
import type { BuildingView, FighterView, HeroView, PlayfieldView, TroopView } from "../rules/view.ts";
import { middleOf } from "./camera.ts";

// The view's buildings, fighters and shots as things to be drawn.

export type RaidThing = Thing<RaidLooks>;

/** Tells whether something, such as "building 3", is flinching from a blow. */
export type Flinches = (who: string) => boolean;

/** Troops that share a tile stand up to this far apart, so that a crowd looks like one. */
const CROWDING = 0.9;
/** In tiles: how wide a troop is drawn in a small terminal. */
const BAND_REACH = 2.2;
/** In tiles: how far from the hero a building is sure to be in a close view, and how far the compass floats. */
const SIGHT = { x: 18, y: 9 };
const COMPASS_ORBIT = 3.4;

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function headingOf(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return length === 0 ? { x: 1, y: 0 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

function isWalking({ x, y, from, progress }: FighterView<unknown>): boolean {
  return progress < 1 && (x !== from.x || y !== from.y);
}

function standpoint(troop: TroopView): Point {
  const { x, y } = between(troop.from, troop, troop.progress);
  const spread = troopRows[troop.kind].stats.flies ? 2 * CROWDING : CROWDING;
  return { x: x + 0.5 + spread * (noise(troop.id, 1) - 0.5), y: y + 0.5 + spread * (noise(troop.id, 2) - 0.5) };
}

export function buildingThings(view: RaidView, flinches: Flinches): RaidThing[] {
  const upright = view.buildings.filter(({ health }) => health > 0);
  // A spare column keeps the end of one row from joining the start of the next.
  const stride = view.width + 1;
  const walls = new Set(upright.filter(({ kind }) => isWall(kind)).map(({ x, y }) => y * stride + x));
  const aimOf = (building: BuildingView): Point => {
    const quarry = [view.hero, ...view.troops].find((fighter) => fighter?.id === building.target);
    if (quarry) return headingOf(middleOf(building), middleOf(quarry));
    return { x: 2 * building.x < view.width ? -1 : 1, y: 0 };
  };
  return upright.map((building) => {
    const { id, kind, x, y, width, height } = building;
    const health = building.health / building.maxHealth;
    const flinching = health < 1 && flinches(`building ${id}`);
    if (!isWall(kind)) return { look: "building", x, y, health, flinching, kind, width, height, aim: aimOf(building) };
    const tile = y * stride + x;
    return {
      look: "wall",
      x,
      y,
      health,
      flinching,
      joinsEast: walls.has(tile + 1),
      joinsSouth: walls.has(tile + stride),
    };
  });
}

export function remains({ buildings, troops, hero }: RaidView): RaidThing[] {
  const things: RaidThing[] = [];
  for (const { kind, health, x, y, width, height } of buildings) {
    if (health === 0 && !isWall(kind)) things.push({ look: "rubble", x, y, width, height });
  }
  for (const troop of troops)
    if (troop.health === 0) things.push({ look: "corpse", ...standpoint(troop), kind: troop.kind });
  if (hero?.health === 0) things.push({ look: "corpse", ...middleOf(hero), kind: hero.kind });
  return things;
}

/** The living troops. Each joins the band of the first of its kind that it overlaps, or else leads its own. */
export function troopThings(view: RaidView, flinches: Flinches): RaidThing[] {
  const leaders: Thing<RaidLooks, "troop">[] = [];
  return view.troops.flatMap((troop) => {
    if (troop.health === 0) return [];
    const thing = troopThing(view, troop, flinches);
    const leader = leaders.find(
      (other) => other.kind === thing.kind && squaredDistance(other, thing) < BAND_REACH ** 2,
    );
    if (!leader) leaders.push(thing);
    (leader ?? thing).band++;
    return thing;
  });
}

function troopThing(view: RaidView, troop: TroopView, flinches: Flinches): Thing<RaidLooks, "troop"> {
  const { id, kind, striking, progress, raging } = troop;
  const goal = striking ?? view.buildings[troop.target ?? -1] ?? troop;
  const place = standpoint(troop);
  const flinching = flinches(`fighter ${id}`);
  const facesLeft = troop.x === troop.from.x ? goal.x < troop.x : troop.x < troop.from.x;
  return {
    look: "troop",
    id: `${view.level} ${id}`,
    x: place.x + (flinching ? (facesLeft ? 0.15 : -0.15) : 0),
    y: place.y,
    kind,
    health: troop.health / troop.maxHealth,
    flinching,
    facesLeft,
    walking: isWalking(troop),
    striking: striking !== null && progress <= 0.5,
    raging,
    beat: noise(id, 3) * 2,
    band: 0,
  };
}

export function heroThing(view: RaidView, hero: HeroView, flinches: Flinches): RaidThing {
  const { kind, width, height, pose, raging, facing } = hero;
  return {
    look: "hero",
    id: `${view.level} ${kind}`,
    ...between(hero.from, hero, hero.progress),
    kind,
    width,
    height,
    pose,
    raging,
    health: hero.health / hero.maxHealth,
    flinching: flinches(`fighter ${hero.id}`),
    facesLeft: facing.x === 0 ? 2 * hero.x > view.width : facing.x < 0,
    walking: isWalking(hero),
  };
}

/** A close view can be empty of buildings, above all when only a far hut is left. */
export function compassThings({ hero, buildings }: RaidView): RaidThing[] {
  if (!hero || hero.health === 0) return [];
  const left = buildings.filter(({ kind, health }) => !isWall(kind) && health > 0);
  const nearest = least(left, (building) => squaredGap(hero, building));
  if (!nearest || left.some(({ x, y }) => Math.abs(x - hero.x) < SIGHT.x && Math.abs(y - hero.y) < SIGHT.y)) return [];
  const from = middleOf({ ...hero, ...between(hero.from, hero, hero.progress) });
  const heading = headingOf(from, middleOf(nearest));
  const [x, y] = [from.x + COMPASS_ORBIT * heading.x, from.y - 0.5 + COMPASS_ORBIT * heading.y];
  return [{ look: "compass", id: "compass", x, y, heading }];
}

/** Something `share` of the way along its flight, which rises `arc` tiles at the middle. */
export function flying(kind: Missile, from: Point, to: Point, arc: number, share: number): RaidThing {
  const lift = 0.4 + 4 * arc * share * (1 - share);
  return { look: "missile", ...between(from, to, share), kind, heading: headingOf(from, to), lift };
}

export function shotThing({ id, source, from, zone, progress }: PlayfieldView): RaidThing {
  const { missile, arc, muzzle: raised = 0 } = shotArtOf(source);
  const muzzle = { x: from.x + 0.5, y: from.y + 0.5 - raised };
  return { ...flying(missile, muzzle, middleOf(zone), arc, progress), id: `shot ${id}` };
}

/** A blow from afar lands at once in the rules; its missile is seen to fly until the next. */
export function arrowThings({ troops }: RaidView): RaidThing[] {
  return troops.flatMap((troop) => {
    const { kind, striking, progress } = troop;
    const { missile } = troopArt[kind];
    if (!missile || !striking) return [];
    return flying(missile, standpoint(troop), { x: striking.x + 0.5, y: striking.y + 0.5 }, 0.5, progress * 0.9);
  });
}
