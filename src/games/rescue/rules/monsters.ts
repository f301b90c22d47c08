import { between, type Dice, pick } from "../../../core/dice.ts";
import { at } from "../../../core/lists.ts";
import { distance, type Point } from "../../../core/maths.ts";
import { approach, jostle, slide } from "./bodies.ts";
import { AHEAD, type Facing, facingOf, facings, facingTowards, heading, inArc } from "./facing.ts";
import { type Floor, isClear, nextStop, shift, walk } from "./floor.ts";
import { batter, nearSide } from "./furniture.ts";
import { wound } from "./hero.ts";
import { type MonsterKind, TICKS_PER_SECOND } from "./kinds.ts";
import type { Breed } from "./setup.ts";
import { type Action, type Monster, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** Ticks. */
const REELING = 20;
const REPLAN = 30;
const IDLING = [40, 110] as const;
const WANDERING = [50, 130] as const;
/** The share of its speed at which a monster wanders. */
const STROLL = 0.55;
/** A chase ends at this many times the monster's sight. */
const LEASH = 2;
/** Tiles. From this near a monster walks straight at the hero. */
const CLOSE = 1.5;

function wander(monster: Monster, dice: Dice, facing: Facing = pick(dice, facings)): void {
  monster.mood = "wandering";
  monster.patience = between(dice, ...WANDERING);
  monster.facing = facing;
  monster.aim = placeOf(AHEAD[facing]);
}

export function newMonster(id: number, kind: MonsterKind, breed: Breed, place: Point, dice: Dice): Monster {
  const monster: Monster = {
    id,
    kind,
    ...placeOf(place),
    drift: { x: 0, y: 0 },
    health: breed.health,
    facing: "down",
    mood: "idle",
    patience: 0,
    action: "none",
    actionLeft: 0,
    turnLeft: 0,
    aim: { x: 0, y: 1 },
    stop: null,
    form: "first",
  };
  wander(monster, dice);
  return monster;
}

export function lengthOf(action: Action, breed: Breed): number {
  if (action === "none") return 0;
  if (action === "reeling") return REELING;
  return action === "dazed" ? 2 * breed.recover : breed[action];
}

export function begin(monster: Monster, action: Action, breed: Breed): void {
  monster.action = action;
  monster.actionLeft = lengthOf(action, breed);
}

export function isGuarding(monster: Monster, breed: Breed): boolean {
  return breed.shielded && monster.action !== "recover";
}

export function takeChase(monster: Monster, tick: RescueTick): void {
  if (monster.mood === "chasing") return;
  monster.mood = "chasing";
  monster.patience = 0;
  tick.emit({ type: "notice", kind: monster.kind, ...placeOf(monster) });
}

function canFind({ hero }: State, monster: Monster): boolean {
  return hero.hidden === null || monster.kind === "vampire";
}

function look(state: State, monster: Monster, breed: Breed, tick: RescueTick): void {
  const gap = canFind(state, monster) ? distance(monster, state.hero) : Infinity;
  if (gap <= breed.sight) takeChase(monster, tick);
  else if (monster.mood === "chasing" && gap > LEASH * breed.sight) {
    monster.action = "none";
    wander(monster, tick, facingTowards(state.hero, monster));
    tick.emit({ type: "puzzle", kind: monster.kind, ...placeOf(monster) });
  }
}

function roam(floor: Floor, monster: Monster, breed: Breed, dice: Dice): void {
  if (monster.mood === "wandering") {
    const pace = (breed.speed * STROLL) / TICKS_PER_SECOND;
    if (!shift(floor, monster, monster.aim.x * pace, monster.aim.y * pace)) {
      monster.facing = pick(dice, facings);
      monster.aim = placeOf(AHEAD[monster.facing]);
    }
  }
  if (--monster.patience > 0) return;
  if (monster.mood === "idle") wander(monster, dice);
  else {
    monster.mood = "idle";
    monster.patience = between(dice, ...IDLING);
  }
}

function chase(state: State, monster: Monster, breed: Breed, tick: RescueTick): void {
  const { hero } = state;
  const { floor } = roomOf(state);
  const gap = distance(monster, hero);
  const towards = facingTowards(monster, hero);
  if (towards === monster.facing) monster.turnLeft = breed.turn;
  else if (--monster.turnLeft <= 0) monster.facing = towards;

  if (gap <= breed.range && (!breed.charges || gap <= CLOSE || isClear(floor, monster, hero))) {
    if (towards !== monster.facing) return;
    // The aim is fixed now, so a player who reads the wind-up can always step out of it.
    monster.aim = heading(monster, hero);
    begin(monster, "windup", breed);
    tick.emit({ type: "windup", kind: monster.kind, ...placeOf(monster) });
    return;
  }
  if (--monster.patience <= 0) {
    monster.stop = nextStop(floor, monster, hero);
    monster.patience = REPLAN;
  }
  if (gap <= CLOSE && isClear(floor, monster, hero)) approach(floor, monster, hero, breed.speed);
  else if (monster.stop && approach(floor, monster, monster.stop, breed.speed)) monster.patience = 0;
}

function lunge(state: State, monster: Monster, breed: Breed, tick: RescueTick): void {
  const { floor, furniture } = roomOf(state);
  const { aim } = monster;
  const pace = breed.lunge / TICKS_PER_SECOND;
  const from = placeOf(monster);
  walk(floor, monster, aim.x * pace, aim.y * pace);
  if (inArc(monster, aim, breed.reach, state.hero)) wound(state, breed.damage, monster, tick);
  if (!breed.charges || distance(from, monster) >= pace * 0.7) return;
  begin(monster, "dazed", breed);
  tick.emit({ type: "crash", kind: monster.kind, ...placeOf(monster) });
  const piece = furniture.find((other) => inArc(monster, aim, 1.1, nearSide(other, monster)));
  if (piece) batter(state, piece, piece.health, tick);
}

function act(state: State, monster: Monster, breed: Breed, tick: RescueTick): void {
  if (monster.action === "strike") lunge(state, monster, breed, tick);
  if (--monster.actionLeft > 0) return;
  if (monster.action === "windup") {
    monster.facing = facingOf(monster.aim.x, monster.aim.y);
    begin(monster, "strike", breed);
    tick.emit({ type: "attack", kind: monster.kind, ...placeOf(monster) });
  } else {
    begin(monster, monster.action === "strike" ? "recover" : "none", breed);
    monster.patience = 0;
  }
}

export function stepMonsters(state: State, tick: RescueTick): void {
  const { hero } = state;
  const { floor, monsters } = roomOf(state);
  for (let index = 0; index < monsters.length; index++) {
    const monster = at(monsters, index);
    if (monster.form === "bat") continue;
    const breed = state.tuning.breeds[monster.kind];
    slide(floor, monster);
    look(state, monster, breed, tick);
    if (monster.action !== "none") act(state, monster, breed, tick);
    else if (monster.mood === "chasing") chase(state, monster, breed, tick);
    else roam(floor, monster, breed, tick);

    // Touching a monster never hurts, and the hero cannot walk through one by mistake.
    jostle(floor, hero, monster, hero.hidden === null ? 0.8 : 0);
    for (let earlier = 0; earlier < index; earlier++) {
      const other = at(monsters, earlier);
      if (other.form !== "bat") jostle(floor, other, monster, 0.5);
    }
  }
}
