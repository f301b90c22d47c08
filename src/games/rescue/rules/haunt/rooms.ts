import { chance, shuffled } from "../../../../core/dice.ts";
import { at, least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { type BreedKind, breedKinds } from "../../levels/haunt/puppies.ts";
import { GRACE, isLeavingBy } from "../doors.ts";
import { AHEAD, facingTowards } from "../facing.ts";
import { lay, OPEN, openPlaces } from "../floor.ts";
import { PARTY } from "../items.ts";
import { doorstep } from "../plan.ts";
import { placeOf } from "../state.ts";
import { heal } from "./damage.ts";
import { hangDoors, isOpenDoor, openPawDoors, puppiesLeft, unlock } from "./doors.ts";
import { drop } from "./drops.ts";
import { sturdiness } from "./furniture.ts";
import { footing } from "./ground.ts";
import { BEAT } from "./hazards.ts";
import {
  type Doorway,
  doorOn,
  doorwaysOf,
  type HouseRoom,
  MIDDLE,
  OPPOSITE,
  type Placed,
  signOf,
  startIn,
  survey,
} from "./house.ts";
import { draw } from "./offers.ts";
import { bringPack } from "./pack.ts";
import { type HauntTick, type Hero, isStanding, type Room, roomOf, type State } from "./state.ts";
import { bringWave, startFight } from "./waves.ts";

function nextPuppy(state: State, wanted: BreedKind | undefined): BreedKind {
  const breed = wanted ?? state.litter[0] ?? (breedKinds.find((kind) => state.breeds[kind]) as BreedKind);
  state.litter = [...state.litter.filter((other) => other !== breed), breed];
  return breed;
}

function put(state: State, room: Room, mark: Placed, wanted: BreedKind | undefined): void {
  const { x, y } = mark;
  const id = state.nextId++;
  if (mark.is === "furniture")
    room.furniture.push({ id, kind: mark.kind, x, y, health: sturdiness(mark.kind), mending: 0 });
  else if (mark.is === "monster" || mark.is === "slot") room.posts.push({ kind: mark.kind, x, y });
  else if (mark.is === "shop") room.shop = { x, y, wares: [] };
  else if (mark.is === "hazard" && (mark.kind === "spikes" || mark.kind === "chandelier")) {
    room.hazards.push({
      id,
      kind: mark.kind,
      x,
      y,
      timer: mark.kind === "spikes" ? GRACE + (mark.offbeat ? BEAT / 2 : 0) : 0,
    });
  } else if (mark.is === "item" && mark.kind === "puppy") {
    const breed = nextPuppy(state, room.puppy ? undefined : wanted);
    room.puppy ??= breed;
    room.items.push({ id, kind: "puppy", x, y, drift: { x: 0, y: 0 }, airborne: 0, breed });
  } else if (mark.is === "item" && !(mark.kind === "bed" && state.bed)) {
    room.items.push({ id, kind: mark.kind, x, y, drift: { x: 0, y: 0 }, airborne: 0 });
  }
}

function furnish(state: State, plans: readonly HouseRoom[], plan: HouseRoom): Room {
  const { title, x, y, theme, dark, map } = plan;
  const doors = doorwaysOf(plans, plan).map((door) => ({ ...door, found: false }));
  const { floor, marks } = survey(map, doors);
  // A room that is drawn solid still needs somewhere to stand.
  if (openPlaces(floor).length === 0) lay(floor, Math.floor(MIDDLE.x), Math.floor(MIDDLE.y), OPEN);
  const slick = map.some((row) => row.includes("~")) ? [...map] : null;
  const room: Room = {
    title,
    x,
    y,
    theme,
    sign: signOf(plan),
    dark,
    puppy: null,
    floor,
    slick,
    doors,
    cameFrom: null,
    posts: [],
    calm: false,
    furniture: [],
    hazards: [],
    items: [],
    shop: null,
  };
  for (const mark of marks) put(state, room, mark, plan.puppy);
  hangDoors(room);
  return room;
}

export function enter(state: State, index: number, place: Point, tick: HauntTick): void {
  const room = at(state.rooms, index);
  if (room.shop && room.cameFrom === null)
    room.shop.wares = [...draw(state, 2, at(state.heroes, 0), tick), "heart", "heart", "key"];
  room.cameFrom ??= index === state.here ? -1 : state.here;
  Object.assign(state, {
    here: index,
    monsters: [],
    waves: [],
    harms: [],
    shots: [],
    wary: false,
    stalled: 0,
    browsing: false,
    buried: false,
  });
  for (const hero of state.heroes) {
    Object.assign(hero, footing(room.floor, place), {
      swing: null,
      swingAgain: false,
      roll: null,
      hidden: null,
      ambush: 0,
      safe: GRACE,
    });
    hero.drift = { x: 0, y: 0 };
    hero.facing = distance(hero, MIDDLE) > 1 ? facingTowards(hero, MIDDLE) : "down";
    const beside = { x: hero.x + AHEAD[hero.facing].y * hero.seat, y: hero.y + AHEAD[hero.facing].x * hero.seat };
    Object.assign(hero, footing(room.floor, beside));
  }
  const first = at(state.heroes, 0);
  bringPack(state, first);
  tick.emit({ type: "enter", ...placeOf(first) });
  if (room.posts.length === 0) return;
  tick.emit({ type: "shut", ...placeOf(first) });
  startFight(state, tick);
}

export function beginFloor(state: State, plans: HouseRoom[], start: number, tick: HauntTick): void {
  const named = plans.flatMap(({ puppy }) => puppy ?? []);
  state.litter = [...state.litter.filter((breed) => !named.includes(breed)), ...named];
  state.recipe = at(state.recipes, state.climbed);
  state.newcomers = shuffled(tick, state.recipe.newcomers);
  state.fights = 0;
  state.rooms = plans.map((plan) => furnish(state, plans, plan));
  state.here = start;
  enter(state, start, startIn(at(plans, start)), tick);
  openPawDoors(state, tick);
}

export function climb(state: State, tick: HauntTick): void {
  const plans = state.above.shift();
  if (!plans) return;
  state.climbed++;
  for (const hero of state.heroes) heal(state, hero, state.tuning.landing, tick);
  beginFloor(state, plans, 0, tick);
  tick.emit({ type: "climb", ...placeOf(at(state.heroes, 0)) });
}

/** A floor is done once its puppies are saved and its bosses slain: the stairs appear, or the party begins. */
export function checkFloor(state: State, tick: HauntTick): void {
  if (puppiesLeft(state) > 0 || state.rooms.some(({ sign, posts }) => sign === "boss" && posts.length > 0)) return;
  if (state.rooms.some(({ items }) => items.some(({ kind }) => kind === "stairs"))) return;
  if (state.above.length === 0) state.party = PARTY;
  else drop(state, "stairs", awayFromHeroes(state, { x: MIDDLE.x, y: 1.5 }), tick);
}

/** So that nobody takes what appears there by mistake. */
function awayFromHeroes(state: State, place: Point): Point {
  const crowded = (spot: Point): boolean => state.heroes.some((hero) => distance(hero, spot) < 2.5);
  return least(openPlaces(roomOf(state).floor), (spot) => distance(spot, place) + (crowded(spot) ? 99 : 0)) ?? place;
}

function winFight(state: State, tick: HauntTick): void {
  const room = roomOf(state);
  const first = at(state.heroes, 0);
  room.posts = [];
  room.calm = true;
  // A keg that is already lit still goes off, but nothing is gained by an arrow that outlives the fight.
  state.harms = state.harms.filter(({ kind }) => kind === "blast");
  state.buried = true;
  state.stalled = 0;
  hangDoors(room);
  for (const hero of state.heroes) if (!isStanding(hero)) heal(state, hero, 1, tick);
  tick.emit({ type: "cleared", ...placeOf(first) });
  if (chance(tick, state.tuning.heartChance)) drop(state, "heart", MIDDLE, tick);
  if (room.sign !== "boss") return;
  checkFloor(state, tick);
  if (state.party === null) drop(state, "chest", awayFromHeroes(state, { x: MIDDLE.x, y: MIDDLE.y + 2 }), tick);
}

export function stepFight(state: State, tick: HauntTick): void {
  if (state.monsters.length > 0 || !state.heroes.some(isStanding)) return;
  const wave = state.waves.shift();
  if (wave) {
    tick.emit({ type: "wave", ...MIDDLE });
    bringWave(state, wave, tick);
  } else winFight(state, tick);
}

function tryLock(state: State, hero: Hero, door: Doorway, tick: HauntTick): void {
  const out = AHEAD[door.side];
  if (distance(hero, door) > 1.1 || out.x * hero.stick.x + out.y * hero.stick.y <= 0) return;
  if (door.lock === "key" && state.keys > 0) {
    state.keys--;
    unlock(state, roomOf(state), door);
    tick.emit({ type: "unlock", ...placeOf(door) });
  } else if (door.lock !== "hidden" && !state.browsing) {
    const reason =
      door.lock === "key" ? "It is locked, and you have no key" : "It opens once every puppy of this floor is safe";
    state.browsing = true;
    tick.emit({ type: "denied", reason, seat: hero.seat, ...placeOf(door) });
  }
}

/** Either hero takes both through a door. */
export function stepDoors(state: State, tick: HauntTick): void {
  const room = roomOf(state);
  for (const hero of state.heroes) {
    for (const door of room.doors) {
      if (!isOpenDoor(room, door)) tryLock(state, hero, door, tick);
      else if (isLeavingBy(door, hero)) {
        enter(state, door.to, doorstep(doorOn(OPPOSITE[door.side])), tick);
        return;
      }
    }
  }
}
