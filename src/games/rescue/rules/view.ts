import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { lengthOf } from "./actions.ts";
import type { Facing } from "./facing.ts";
import { isAmbushReady } from "./hero.ts";
import { hintFor } from "./hints.ts";
import { BOUNCE, PARTY } from "./items.ts";
import {
  FURNITURE,
  type FurnitureKind,
  type ItemKind,
  isFlying,
  type MonsterKind,
  monsterRows,
  type Theme,
  TICKS_PER_SECOND,
} from "./kinds.ts";
import { isGuarding } from "./monsters.ts";
import type { Door } from "./plan.ts";
import { SITS_AFTER } from "./puppies.ts";
import { scoreOf, secondsLeft, type Tally, tallyOf } from "./score.ts";
import { type Action, type Monster, type Mood, placeOf, roomOf, type Seeker, type State } from "./state.ts";

// Every `x` and `y` is the middle of a thing, in tiles from the top left corner of the room.

export interface HeroView extends Point {
  facing: Facing;
  walking: boolean;
  /** In hearts. */
  health: number;
  maxHealth: number;
  /** How far the sword reaches, in tiles from middle to middle. */
  reach: number;
  /** The swing under way; `progress` runs from 0 to 1. */
  swing: { facing: Facing; progress: number } | null;
  /** Nothing hurts just now: after a hit or a door. */
  safe: boolean;
  /** Under the bed. */
  hidden: boolean;
  /** The next blow is an ambush: heavy, and past any shield. */
  ambush: boolean;
}

export interface MonsterView extends Point {
  id: number;
  kind: MonsterKind;
  facing: Facing;
  /** In sword blows. */
  health: number;
  maxHealth: number;
  state: Mood;
  action: Action;
  /** How much of the action is done, from 0 to 1. */
  progress: number;
  /** The direction of a wind-up or strike, with length 1. */
  aim: Point;
  /** Its strike carries it `lunge` tiles along `aim`, and hurts whatever is ahead of it within `reach` tiles. */
  lunge: number;
  reach: number;
  /** Its shield is up, and blocks blows from the front. */
  guarding: boolean;
  /** A boss on the wing, which cannot be hurt. */
  flying: boolean;
}

export interface FurnitureView extends Point {
  id: number;
  kind: FurnitureKind;
  /** In tiles. Every piece is one tile deep. */
  width: number;
  /** In sword blows. */
  health: number;
  maxHealth: number;
}

export interface ItemView extends Point {
  id: number;
  kind: ItemKind;
  /** Falls from 1 to 0 while it bounces; then it can be picked up. */
  bounce: number;
}

export interface PuppyView extends Point {
  /** The number of the room that it came from. */
  id: number;
  name: string;
  /** The look of that room. */
  home: Theme;
  facing: Facing;
  trotting: boolean;
  /** It smells a secret in the furniture nearby. */
  barking: boolean;
}

export interface DoorView extends Door {
  leads: "back" | "onward";
  open: boolean;
}

export interface RoomView {
  /** From 1. */
  number: number;
  title: string;
  theme: Theme;
  /** The name of the puppy held here. */
  puppy: string;
  /** A string a row: `.` is open, `#` a wall or a shut door, `+` furniture. */
  tiles: string[];
  doors: DoorView[];
}

/** The lab's search runs from the seeker's tile to the hero's. */
export interface SeekerView extends Point {
  /** A creature, not a lamp. */
  walks: boolean;
  following: boolean;
  facing: Facing;
  /** Tiles examined in a second. */
  pace: number;
  /** The search is shown as it stands after examining this many tiles, or finished if it needs fewer. */
  shown: number;
  /** Goes up whenever a wall is drawn or erased. */
  edits: number;
}

export interface RescueView {
  mode: "story" | "lab";
  room: RoomView;
  /** Rooms in the house. In the story, each holds one puppy. */
  rooms: number;
  hero: HeroView;
  /** These three lists are of this room only. */
  monsters: MonsterView[];
  furniture: FurnitureView[];
  items: ItemView[];
  /** The puppies saved so far, in the order that they trot. */
  puppies: PuppyView[];
  /** With the puppies, this is all that the hero carries. `hearts` are those kept for the next wounds. */
  inventory: { coins: number; hearts: number; bed: boolean };
  /** Ticks on the clock so far, at 60 a second. The lab has no clock. */
  tick: number;
  secondsLeft: number;
  score: number;
  tally: Tally;
  /** How to get on from here. */
  hint: string;
  /** Runs from 0 to 1 once every puppy is safe; then the game is won. Null before. */
  party: number | null;
  /** The hero went straight to the boss. */
  skipped: boolean;
  /** Null outside the lab. */
  seeker: SeekerView | null;
  /** Only Haunt makes offers. */
  offer: null;
}

function heroView(state: State): HeroView {
  const { x, y, facing, stick, health, swing, safe, hidden } = state.hero;
  const tuning = state.tuning.hero;
  return {
    x,
    y,
    facing,
    walking: (stick.x !== 0 || stick.y !== 0) && state.party === null,
    health,
    maxHealth: tuning.health,
    reach: tuning.reach,
    swing: swing && { facing: swing.facing, progress: swing.age / tuning.swing },
    safe: safe > 0,
    hidden: hidden !== null,
    ambush: isAmbushReady(state) && roomOf(state).monsters.some(({ kind }) => !monsterRows[kind].keen),
  };
}

function monsterView({ tuning }: State, monster: Monster): MonsterView {
  const { id, kind, x, y, facing, health, action } = monster;
  const breed = listed(tuning.breeds, kind);
  return {
    id,
    kind,
    x,
    y,
    facing,
    health,
    maxHealth: breed.health,
    state: monster.mood,
    action,
    progress: action === "none" ? 0 : 1 - monster.actionLeft / lengthOf(action, breed),
    aim: placeOf(monster.aim),
    lunge: (breed.lunge * breed.strike) / TICKS_PER_SECOND,
    reach: breed.reach,
    guarding: isGuarding(monster, breed),
    flying: isFlying(monster),
  };
}

function roomView(state: State): RoomView {
  const { title, theme, puppy, floor, back, onward, saved } = roomOf(state);
  const doors: DoorView[] = [];
  if (back) doors.push({ ...back, leads: "back", open: true });
  if (onward) doors.push({ ...onward, leads: "onward", open: saved });
  return { number: state.here + 1, title, theme, puppy, tiles: floor.slice(), doors };
}

function seekerView({ x, y, walks, following, facing, pace, shown, edits }: Seeker): SeekerView {
  return { x, y, walks, following, facing, pace, shown: Math.floor(shown), edits };
}

export function view(state: State): RescueView {
  const { monsters, furniture, items, seeker } = roomOf(state);
  return {
    mode: state.mode,
    room: roomView(state),
    rooms: state.rooms.length,
    hero: heroView(state),
    monsters: monsters.map((monster) => monsterView(state, monster)),
    furniture: furniture.map(({ id, kind, x, y, health }) => {
      return {
        id,
        kind,
        x,
        y,
        width: FURNITURE[kind].width,
        health,
        maxHealth: listed(state.tuning.furniture, kind).health,
      };
    }),
    items: items.map(({ id, kind, x, y, airborne }) => ({ id, kind, x, y, bounce: airborne / BOUNCE })),
    puppies: state.puppies.map(({ room, x, y, facing, rested, barking }) => {
      const { puppy, theme } = at(state.rooms, room);
      return { id: room + 1, name: puppy, home: theme, x, y, facing, trotting: rested < SITS_AFTER, barking };
    }),
    inventory: { coins: state.coins, hearts: state.hearts, bed: state.bed },
    tick: state.tuning.seconds * TICKS_PER_SECOND - state.timeLeft,
    secondsLeft: secondsLeft(state),
    score: scoreOf(state),
    tally: tallyOf(state),
    hint: hintFor(state),
    party: state.party === null ? null : 1 - state.party / PARTY,
    skipped: state.skipped,
    seeker: seeker && seekerView(seeker),
    offer: null,
  };
}
