import { least } from "../../../core/lists.ts";
import { type Point, squaredDistance } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import type { Footman, Missile, Player, RaidLooks, TrapKind } from "../art/looks.ts";
import { shotArtOf } from "../art/shots.ts";
import { flies, troopArt } from "../art/troops.ts";
import { squaredGap, tileAt } from "../rules/geometry.ts";
import type { RaidView } from "../rules/index.ts";
import { isStructure } from "../rules/kinds.ts";
import type { BuildingView, FighterView, HeroView, TroopView } from "../rules/view.ts";
import { middleOf } from "./camera.ts";
import { type RaidThing, rubbleThing, type Standing } from "./village.ts";

// The view's buildings, fighters and shots as things to be drawn.

/** Tells whether something, such as "building 3", is flinching from a blow. */
export type Flinches = (who: string) => boolean;

/** Troops that share a tile stand up to this far apart, so that a crowd looks like one. */
const CROWDING = 0.9;
/** In tiles: how wide a troop is drawn in a terminal. */
const BAND_REACH = 1.1;
/** The damage at which a beam is drawn at its fiercest. */
const WHITE_HOT = 14;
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

/** Whoever walks: a troop, a hero or a guard. */
type Walker = Pick<FighterView<unknown>, "id" | "x" | "y" | "from" | "progress">;

function isWalking({ x, y, from, progress }: Walker): boolean {
  return progress < 1 && (x !== from.x || y !== from.y);
}

function standpoint(walker: Walker, kind: Footman): Point {
  const { x, y } = between(walker.from, walker, walker.progress);
  const spread = flies(kind) ? 2 * CROWDING : CROWDING;
  return { x: x + 0.5 + spread * (noise(walker.id, 1) - 0.5), y: y + 0.5 + spread * (noise(walker.id, 2) - 0.5) };
}

export function heroesIn({ hero, partner }: RaidView): HeroView[] {
  return [partner, hero].filter((each) => each !== null);
}

/** Where the troop or hero with this id is drawn. */
function placeOf(view: RaidView, id: number | null | undefined): Point | undefined {
  const hero = heroesIn(view).find((each) => each.id === id);
  if (hero) return middleOf({ ...hero, ...between(hero.from, hero, hero.progress) });
  const troop = id === null ? undefined : view.troops.find((each) => each.id === id);
  return troop && standpoint(troop, troop.kind);
}

export function standingIn(view: RaidView, flinches: Flinches): Standing[] {
  const upright = view.buildings.filter(({ health }) => health > 0);
  return upright.map((building) => {
    const { id, kind, x, y, width, height, target, frozen } = building;
    const health = building.health / building.maxHealth;
    const quarry = target === null ? undefined : placeOf(view, target);
    const heading = quarry ? headingOf(middleOf(building), quarry) : { x: 2 * x < view.width ? -1 : 1, y: 0 };
    return {
      kind,
      x,
      y,
      width,
      height,
      health,
      heading,
      frozen: Boolean(frozen),
      flinching: health < 1 && flinches(`building ${id}`),
    };
  });
}

export function remains(view: RaidView): RaidThing[] {
  const things: RaidThing[] = [];
  for (const building of view.buildings) {
    if (building.health > 0) continue;
    if (isStructure(building.kind)) things.push(rubbleThing(building));
    else if (building.kind === "guard") things.push({ look: "corpse", ...middleOf(building), kind: building.kind });
  }
  for (const troop of view.troops) {
    if (troop.health === 0) things.push({ look: "corpse", ...standpoint(troop, troop.kind), kind: troop.kind });
  }
  for (const hero of heroesIn(view))
    if (hero.health === 0) things.push({ look: "corpse", ...middleOf(hero), kind: hero.kind });
  return things;
}

/** A hidden tower that spies have found is drawn once it has risen. */
export function trapThings({ traps, shots }: RaidView): Thing<RaidLooks, "trap">[] {
  return traps.flatMap((trap) => {
    if (isStructure(trap.kind)) return [];
    const goingOff = shots.some(({ source, from }) => source === trap.kind && from.x === trap.x && from.y === trap.y);
    const state = goingOff ? "sprung" : trap.sprung ? "spent" : "set";
    return { look: "trap", ...middleOf(trap), kind: trap.kind as TrapKind, state } as const;
  });
}

type TroopThing = Thing<RaidLooks, "troop">;

function walkerThing(view: RaidView, walker: Walker, kind: Footman, goal: Point, flinching: boolean): TroopThing {
  const place = standpoint(walker, kind);
  // The goal settles which way somebody faces who is going straight up or down.
  const ahead = { x: walker.x - walker.from.x || goal.x - walker.x, y: walker.y - walker.from.y || goal.y - walker.y };
  const heading = headingOf({ x: 0, y: 0 }, ahead);
  return {
    look: "troop",
    id: `${view.level} ${kind} ${walker.id}`,
    stands: !flies(kind),
    x: place.x - (flinching ? 0.15 * Math.sign(heading.x) : 0),
    y: place.y,
    kind,
    health: 1,
    flinching,
    heading,
    walking: isWalking(walker),
    striking: false,
    raging: false,
    beat: noise(walker.id, 3) * 2,
    band: 0,
  };
}

function troopThing(view: RaidView, troop: TroopView, flinches: Flinches): TroopThing {
  const { id, kind, striking, progress, raging, patient } = troop;
  const goal = striking ?? view.buildings[troop.target ?? -1] ?? troop;
  return Object.assign(walkerThing(view, troop, kind, goal, flinches(`fighter ${id}`)), {
    health: troop.health / troop.maxHealth,
    striking: (striking !== null || (patient !== undefined && !isWalking(troop))) && progress <= 0.5,
    raging,
  });
}

function guardThing(view: RaidView, guard: BuildingView, flinches: Flinches): TroopThing {
  const { id, x, y, from = guard, progress = 1, target } = guard;
  const goal = placeOf(view, target) ?? guard;
  return Object.assign(walkerThing(view, { id, x, y, from, progress }, "guard", goal, flinches(`building ${id}`)), {
    health: guard.health / guard.maxHealth,
    striking: target !== null && view.seconds % 1 < 0.4,
    frozen: Boolean(guard.frozen),
  });
}

/** The living troops and guards. Each joins the band of the first of its kind that it overlaps, or else leads its own. */
export function troopThings(view: RaidView, flinches: Flinches): TroopThing[] {
  const things = [
    ...view.troops.filter(({ health }) => health > 0).map((troop) => troopThing(view, troop, flinches)),
    ...view.buildings
      .filter(({ kind, health }) => kind === "guard" && health > 0)
      .map((guard) => guardThing(view, guard, flinches)),
  ];
  const leaders: TroopThing[] = [];
  for (const thing of things) {
    const leader = leaders.find(
      (other) => other.kind === thing.kind && squaredDistance(other, thing) < BAND_REACH ** 2,
    );
    if (!leader) leaders.push(thing);
    (leader ?? thing).band++;
  }
  return things;
}

export function heroThing(view: RaidView, hero: HeroView, flinches: Flinches, player?: Player): RaidThing {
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
    heading: { x: facing.x || Math.sign(view.width - 2 * hero.x), y: facing.y || Math.sign(view.height - 2 * hero.y) },
    walking: isWalking(hero),
    player,
  };
}

export function ray(from: Point, to: Point, shade: Colour, power: number | null = null): Thing<RaidLooks, "ray"> {
  return { look: "ray", x: from.x, y: from.y, to: { x: to.x - from.x, y: to.y - from.y }, colour: shade, power };
}

/** Each defence's line to whoever it has picked, which comes before its first shot, and each healer's to its patient. */
export function rayThings(view: RaidView): Thing<RaidLooks, "ray">[] {
  if (view.phase !== "fighting") return [];
  const aiming = view.buildings.filter(({ target }) => target !== null);
  const aims = aiming.flatMap((building) => {
    const { id, kind, target, frozen, heat } = building;
    const quarry = !frozen && isStructure(kind) && placeOf(view, target);
    if (!quarry) return [];
    const { colour: shade, missile, muzzle = 0 } = shotArtOf(kind);
    const from = middleOf(building);
    const flashing =
      !missile && view.shots.some((shot) => shot.source === kind && squaredGap(tileAt(shot.from), building) === 0);
    const power = heat === undefined ? (flashing ? 0.2 : null) : Math.min(1, heat / WHITE_HOT);
    return { ...ray({ x: from.x, y: from.y - (power === null ? 0 : muzzle) }, quarry, shade, power), id: `aim ${id}` };
  });
  const cures = view.troops.flatMap((troop) => {
    const patient = troop.patient !== undefined && !isWalking(troop) && placeOf(view, troop.patient);
    return patient ? ray(standpoint(troop, troop.kind), patient, colour.aqua) : [];
  });
  return [...aims, ...cures];
}

/** A close view can be empty of buildings, above all when only a far hut is left. */
export function compassThings({ hero, buildings }: RaidView): RaidThing[] {
  if (!hero || hero.health === 0) return [];
  const left = buildings.filter(({ kind, health }) => isStructure(kind) && health > 0);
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

export function shotThings({ shots }: RaidView): RaidThing[] {
  return shots.flatMap(({ id, source, from, zone, progress }) => {
    const { missile, arc = 0, muzzle: raised = 0 } = shotArtOf(source);
    const muzzle = { x: from.x + 0.5, y: from.y + 0.5 - raised };
    return missile ? { ...flying(missile, muzzle, middleOf(zone), arc, progress), id: `shot ${id}` } : [];
  });
}

/** A blow from afar lands at once in the rules; its missile is seen to fly until the next. */
export function arrowThings({ troops }: RaidView): RaidThing[] {
  return troops.flatMap((troop) => {
    const { kind, striking, progress } = troop;
    const { missile } = troopArt[kind];
    if (!missile || !striking) return [];
    return flying(missile, standpoint(troop, kind), { x: striking.x + 0.5, y: striking.y + 0.5 }, 0.5, progress * 0.9);
  });
}
