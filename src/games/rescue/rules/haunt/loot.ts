import { least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import type { BreedKind } from "../../levels/haunt/puppies.ts";
import { approach, slide } from "../bodies.ts";
import { lengthOf } from "../floor.ts";
import { MAGNET, TOUCH } from "../items.ts";
import { placeOf } from "../state.ts";
import { collect } from "./collect.ts";
import { heal } from "./damage.ts";
import { openPawDoors } from "./doors.ts";
import { isSmall } from "./drops.ts";
import { SKY } from "./ground.ts";
import { draw, waresOf } from "./offers.ts";
import { adopt, PACK } from "./pack.ts";
import { checkFloor, climb } from "./rooms.ts";
import { type HauntTick, type Hero, isFighting, isStanding, type Loot, roomOf, type State } from "./state.ts";

/** Tiles from which a hero is at the shop or at anything large, and at which a hero has walked away again. */
const AT = 1.1;
const AWAY = 2;
/** After a fight, its spoils come flying over everything at this many tiles a second, since walking to each would be dead time. */
const SPOILS = { reach: 4.5, speed: 10 };

function rescue(state: State, hero: Hero, breed: BreedKind, place: Point, tick: HauntTick): void {
  adopt(state, breed, roomOf(state).theme, place);
  tick.emit({ type: "pickup", kind: "puppy", points: state.tuning.points.puppy, ...placeOf(place) });
  tick.emit({ type: "rescue", breed, ...placeOf(place) });
  for (const licked of state.heroes) heal(state, licked, state.tuning.lick, tick);
  openPawDoors(state, tick);
  checkFloor(state, tick);
  if (state.pack.length > PACK && state.party === null) state.offering = { from: "pack", seat: hero.seat };
}

function deny(state: State, { seat }: Hero, reason: string, place: Point, tick: HauntTick): void {
  if (!state.browsing) tick.emit({ type: "denied", reason, seat, ...placeOf(place) });
  state.browsing = true;
}

function open(state: State, hero: Hero, chest: Loot, tick: HauntTick): void {
  if (chest.kind === "strongbox") {
    if (state.keys === 0) {
      deny(state, hero, "It is locked, and you have no key", chest, tick);
      return;
    }
    state.keys--;
    tick.emit({ type: "unlock", ...placeOf(chest) });
  }
  chest.wares = draw(state, 2, chest.kind === "chest" ? hero : null, tick);
  state.offering = { from: "chest", id: chest.id, seat: hero.seat };
}

function take(state: State, hero: Hero, item: Loot, tick: HauntTick): void {
  const room = roomOf(state);
  if (item.kind === "chest" || item.kind === "strongbox") {
    open(state, hero, item, tick);
    return;
  }
  room.items = room.items.filter((other) => other !== item);
  state.stalled = 0;
  if (item.breed) rescue(state, hero, item.breed, item, tick);
  else if (item.kind === "stairs") climb(state, tick);
  else collect(state, hero, item, tick);
  if (item.kind === "bed") state.bed = true;
}

/** A puppy stays caged, and a chest shut, until the fight is won. */
export function isCaged(state: State, item: Loot): boolean {
  return !isSmall(item) && item.kind !== "bed" && isFighting(state);
}

function stepItem(state: State, item: Loot, tick: HauntTick): void {
  const { floor, calm } = roomOf(state);
  if (item.airborne > 0) {
    slide(floor, item);
    item.airborne--;
    return;
  }
  const reach = !isSmall(item) ? AT : calm ? SPOILS.reach : MAGNET.reach;
  for (const hero of state.heroes) {
    if (lengthOf(hero.x - item.x, hero.y - item.y) > reach || !isStanding(hero) || isCaged(state, item)) continue;
    if (!isSmall(item) || distance(hero, item) < TOUCH) take(state, hero, item, tick);
    else approach(SKY, item, hero, calm ? SPOILS.speed : MAGNET.speed);
    return;
  }
}

function browse(state: State, tick: HauntTick): void {
  const { shop, doors, items } = roomOf(state);
  if (state.browsing) {
    const sights = [...(shop ? [shop] : []), ...doors, ...items.filter(({ kind }) => kind === "strongbox")];
    state.browsing = state.heroes.some((hero) => sights.some((sight) => distance(hero, sight) < AWAY));
    return;
  }
  const hero = shop && least(state.heroes, (one) => (distance(one, shop) < AT + 0.3 ? one.seat : Infinity));
  if (!shop || !hero || state.offering) return;
  const offering = { from: "shop", seat: hero.seat } as const;
  if (waresOf(state, offering).length > 0) state.offering = offering;
  else deny(state, hero, shop.wares.length > 0 ? "You cannot afford anything yet" : "Sold out", shop, tick);
  state.browsing = true;
}

export function stepLoot(state: State, tick: HauntTick): void {
  const room = roomOf(state);
  for (const item of room.items) {
    stepItem(state, item, tick);
    if (state.offering || room !== roomOf(state)) return;
  }
  if (room.posts.length === 0) browse(state, tick);
}
