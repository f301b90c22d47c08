import { at } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { listed } from "../../../../core/schema.ts";
import type { BreedKind } from "../../levels/haunt/puppies.ts";
import { facingTowards } from "../facing.ts";
import { lengthOf, shift } from "../floor.ts";
import { doorstep } from "../plan.ts";
import { BARK_EVERY, SITS_AFTER } from "../puppies.ts";
import { placeOf } from "../state.ts";
import { smiteAround } from "./damage.ts";
import { travel } from "./ground.ts";
import { jobs } from "./jobs.ts";
import { RESTLESS } from "./monsters.ts";
import type { Storey } from "./rows.ts";
import {
  type Doing,
  type HauntTick,
  type Hero,
  isFighting,
  isStanding,
  type Puppy,
  roomOf,
  type State,
} from "./state.ts";

/** How many go with the heroes. */
export const PACK = 3;
/** Tiles a second. */
const SPRINT = 11;
const TROT = 6;
/** Tiles behind its leader at which a puppy sets off, and at which it sprints. */
const LEAD = 2.2;
const LEFT_BEHIND = 3.2;
/** Tiles: it stops this near its leader, and edges away from anyone nearer than `ELBOW`, at `EDGING` a tick. */
const HEEL = 1.5;
const ELBOW = 1.2;
const EDGING = 0.035;
/** Ticks: between two looks for work, and after which a puppy gives up a run. */
const THINK = 6;
const GIVE_UP = 150;
/** Ticks. A rest of no more than this passes anywhere. */
const NAP = 720;
/** Tiles from the hero within which a puppy smells a mimic, and from a puppy within which its collar strikes. */
const NOSE = 4;
const STUDS = 1.6;
/** Damage that treats can store up. */
const MOST_TREATS = 3;

export function newPuppy(room: number, breed: BreedKind, { x, y }: Point): Puppy {
  return {
    room,
    x,
    y,
    facing: "down",
    rested: SITS_AFTER,
    stop: null,
    barking: false,
    breed,
    doing: "following",
    spent: 0,
    rest: 0,
    quarry: 0,
    goal: null,
    patience: 0,
    carrying: null,
  };
}

/** A puppy's `room` is its place among the saved. */
export function adopt(state: State, breed: BreedKind, home: Storey, place: Point): void {
  state.pack.push(newPuppy(state.saved.length, breed, place));
  state.saved.push({ breed, home, deeds: 0 });
}

export function bringPack(state: State, place: Point): void {
  state.pack = state.pack.map(({ room, breed, rest }) => Object.assign(newPuppy(room, breed, place), { rest }));
}

function turnTo(puppy: Puppy, doing: Doing, goal: Point | null): void {
  Object.assign(puppy, { doing, spent: 0, patience: 0, barking: false, goal: goal && placeOf(goal) });
}

export function workTicks(state: State, { breed }: Puppy): number {
  return jobs[breed].ticks ?? listed(state.breeds, breed).strength;
}

function run(state: State, puppy: Puppy, goal: Point, speed: number): void {
  if (puppy.rested > 1 || state.clock % THINK === 0) puppy.facing = facingTowards(puppy, goal);
  puppy.rested = 0;
  travel(roomOf(state).floor, puppy, goal, speed);
}

/** Keeps its goal on its quarry. False if that is gone. */
function track({ monsters, rooms, here }: State, puppy: Puppy): boolean {
  const { quarry, goal } = puppy;
  if (quarry === 0 || !goal) return true;
  const thing = monsters.find(({ id }) => id === quarry) ?? at(rooms, here).items.find(({ id }) => id === quarry);
  goal.x = thing?.x ?? goal.x;
  goal.y = thing?.y ?? goal.y;
  return thing !== undefined;
}

function work(state: State, puppy: Puppy, hero: Hero, tick: HauntTick): void {
  const { breed, goal } = puppy;
  const { rest, strength } = listed(state.breeds, breed);
  const { collar, treat, whistle = 1 } = state.kit;
  jobs[breed].deed({ state, puppy, hero, strength, tick });
  turnTo(puppy, "working", goal);
  puppy.rest = Math.ceil(rest / whistle);
  at(state.saved, puppy.room).deeds++;
  tick.emit({ type: "job", breed, ...placeOf(puppy) });
  if (treat) state.treats = Math.min(MOST_TREATS, state.treats + treat);
  if (collar) smiteAround(state, puppy, STUDS, collar, tick);
}

function lookForWork(state: State, puppy: Puppy, hero: Hero, tick: HauntTick): void {
  const job = jobs[puppy.breed];
  const quarry = job.find({ state, puppy, hero, strength: listed(state.breeds, puppy.breed).strength, tick });
  if (!quarry) return;
  turnTo(puppy, "running", quarry);
  puppy.quarry = quarry.id;
  puppy.facing = facingTowards(puppy, quarry);
  if (distance(puppy, quarry) <= job.reach) work(state, puppy, hero, tick);
}

/** A hidden door once the fight is won, or a mimic that the hero is near. */
function scent(state: State, hero: Hero): Point | undefined {
  const { doors, posts } = roomOf(state);
  if (posts.length > 0) return state.monsters.find((foe) => foe.disguise && distance(foe, hero) < NOSE);
  const door = doors.find(({ lock }) => lock === "hidden");
  return door && doorstep(door);
}

function point(state: State, puppy: Puppy, goal: Point, tick: HauntTick): void {
  const { doors, posts } = roomOf(state);
  puppy.barking = distance(puppy, goal) < (posts.length > 0 ? 2 : 0.7);
  if (!puppy.barking) run(state, puppy, goal, SPRINT);
  if (!puppy.barking) return;
  const door = posts.length === 0 && doors.find(({ lock, found }) => lock === "hidden" && !found);
  if (door) {
    door.found = true;
    puppy.facing = door.side;
    tick.emit({ type: "found", ...placeOf(door) });
  }
  if (door || state.clock % BARK_EVERY === 0) tick.emit({ type: "bark", ...placeOf(puppy) });
}

function follow(state: State, puppy: Puppy, leader: Puppy | Hero): void {
  const gap = lengthOf(puppy.x - leader.x, puppy.y - leader.y);
  // Once under way it runs a little farther, or it would stop and start on every tick.
  if (gap > (puppy.rested > 1 ? LEAD : HEEL)) run(state, puppy, leader, gap > LEFT_BEHIND ? SPRINT : TROT);
  else puppy.carrying = null;
}

/** Puppies never push back, so they are never in the way. */
function spreadOut(state: State, puppy: Puppy, hero: Hero): void {
  let across = puppy.x - hero.x;
  let down = puppy.y - hero.y;
  for (const other of state.pack) {
    if (other === puppy || lengthOf(across, down) < ELBOW) break;
    across = puppy.x - other.x;
    down = puppy.y - other.y;
  }
  const gap = lengthOf(across, down);
  if (gap < ELBOW)
    shift(
      roomOf(state).floor,
      puppy,
      gap === 0 ? EDGING : (across * EDGING) / gap,
      gap === 0 ? 0 : (down * EDGING) / gap,
    );
}

/** With nothing to do, the first of the pack sniffs out secrets. */
function idle(state: State, puppy: Puppy, index: number, hero: Hero, tick: HauntTick): void {
  const thinking = (state.clock + index) % THINK === 0;
  if (index === 0 && thinking) {
    const smell = scent(state, hero);
    if ((smell !== undefined) !== (puppy.doing === "pointing"))
      turnTo(puppy, smell ? "pointing" : "following", smell ?? null);
  }
  const before = index > 0 ? state.pack[index - 1] : undefined;
  if (puppy.doing === "pointing" && puppy.goal) point(state, puppy, puppy.goal, tick);
  else {
    const leader = before?.doing === "following" ? before : hero;
    follow(state, puppy, leader);
    if (puppy.rested > 0) spreadOut(state, puppy, hero);
  }
  // A fall has to be answered on its own tick, or the game would be over.
  if (puppy.rest === 0 && (thinking || !isStanding(hero))) lookForWork(state, puppy, hero, tick);
}

/** A long rest passes only while blows are landing, or any wound could be waited out in an empty room. */
function isResting(state: State, { rest }: Puppy): boolean {
  return rest > 0 && (rest <= NAP || (isFighting(state) && state.stalled < RESTLESS));
}

function stepPuppy(state: State, puppy: Puppy, index: number, hero: Hero, tick: HauntTick): void {
  const { doing, goal } = puppy;
  puppy.spent++;
  puppy.rested++;
  if (doing !== "working" && isResting(state, puppy)) puppy.rest--;
  if (doing === "following" || doing === "pointing" || !goal) idle(state, puppy, index, hero, tick);
  else if (doing === "working") {
    track(state, puppy);
    if (puppy.spent >= workTicks(state, puppy)) turnTo(puppy, "following", null);
  } else if (!track(state, puppy) || puppy.spent > GIVE_UP) turnTo(puppy, "following", null);
  else if (distance(puppy, goal) <= jobs[puppy.breed].reach) work(state, puppy, hero, tick);
  else run(state, puppy, goal, SPRINT);
}

/** With two heroes, the puppies take turns as to whom they follow. */
export function stepPack(state: State, tick: HauntTick): void {
  const { pack, heroes } = state;
  let index = 0;
  for (const puppy of pack) {
    const own = heroes[index % heroes.length] as Hero;
    stepPuppy(state, puppy, index++, isStanding(own) ? own : (heroes.find(isStanding) ?? own), tick);
  }
}
