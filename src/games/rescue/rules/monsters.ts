import { between, type Dice, pick } from "../../../core/dice.ts";
import { at } from "../../../core/lists.ts";
import { distance, type Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { begin } from "./actions.ts";
import { behaviours } from "./behaviours.ts";
import { jostle, slide } from "./bodies.ts";
import type { Breed } from "./breed.ts";
import { AHEAD, type Facing, facingOf, facings, facingTowards, inArc } from "./facing.ts";
import { type Floor, shift, walk } from "./floor.ts";
import { batter, nearSide } from "./furniture.ts";
import { wound } from "./hero.ts";
import { isFlying, type MonsterKind, monsterRows, TICKS_PER_SECOND } from "./kinds.ts";
import { type Monster, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** Ticks. */
const IDLING = [40, 110] as const;
const WANDERING = [50, 130] as const;
/** The share of its speed at which a monster wanders. */
const STROLL = 0.55;
/** A chase ends at this many times the monster's sight. */
const LEASH = 2;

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
  return hero.hidden === null || monsterRows[monster.kind].keen === true;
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
  const towards = facingTowards(monster, state.hero);
  if (towards === monster.facing) monster.turnLeft = breed.turn;
  else if (--monster.turnLeft <= 0) monster.facing = towards;
  for (const name of monsterRows[monster.kind].behaviours) if (behaviours[name](state, monster, breed, tick)) return;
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
    if (isFlying(monster)) continue;
    const breed = listed(state.tuning.breeds, monster.kind);
    slide(floor, monster);
    look(state, monster, breed, tick);
    if (monster.action !== "none") act(state, monster, breed, tick);
    else if (monster.mood === "chasing") chase(state, monster, breed, tick);
    else roam(floor, monster, breed, tick);

    // Touching a monster never hurts, and the hero cannot walk through one by mistake.
    jostle(floor, hero, monster, hero.hidden === null ? 0.8 : 0);
    for (let earlier = 0; earlier < index; earlier++) {
      const other = at(monsters, earlier);
      if (!isFlying(other)) jostle(floor, other, monster, 0.5);
    }
  }
}
