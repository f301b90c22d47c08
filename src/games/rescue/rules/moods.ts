import { between, type Dice, pick } from "../../../core/dice.ts";
import type { Point } from "../../../core/maths.ts";
import { AHEAD, type Facing, facings, facingTowards } from "./facing.ts";
import { type Floor, lengthOf, shift } from "./floor.ts";
import { TICKS_PER_SECOND } from "./kinds.ts";
import { type Creature, placeOf, type SharedTick } from "./state.ts";

// A monster of any mode stands idle, wanders, or chases.

/** Ticks. */
const IDLING = [40, 110] as const;
const WANDERING = [50, 130] as const;
/** The share of its speed at which a monster wanders. */
const STROLL = 0.55;
/** A chase ends at this many times the monster's sight. */
const LEASH = 2;

function wander(monster: Creature<unknown>, dice: Dice, facing: Facing = pick(dice, facings)): void {
  monster.mood = "wandering";
  monster.patience = between(dice, ...WANDERING);
  monster.facing = facing;
  monster.aim = placeOf(AHEAD[facing]);
}

export function newCreature<Kind>(id: number, kind: Kind, health: number, { x, y }: Point, dice: Dice): Creature<Kind> {
  const monster: Creature<Kind> = {
    id,
    kind,
    x,
    y,
    drift: { x: 0, y: 0 },
    health,
    facing: "down",
    mood: "idle",
    patience: 0,
    action: "none",
    actionLeft: 0,
    turnLeft: 0,
    aim: { x: 0, y: 1 },
    stop: null,
  };
  wander(monster, dice);
  return monster;
}

export function takeChase<Kind>(monster: Creature<Kind>, tick: SharedTick<Kind>): void {
  if (monster.mood === "chasing") return;
  monster.mood = "chasing";
  monster.patience = 0;
  tick.emit({ type: "notice", kind: monster.kind, ...placeOf(monster) });
}

/** `sight` is negative for a hero who cannot be seen from anywhere. */
export function look<Kind>(monster: Creature<Kind>, hero: Point, sight: number, tick: SharedTick<Kind>): void {
  const gap = lengthOf(monster.x - hero.x, monster.y - hero.y);
  if (gap <= sight) takeChase(monster, tick);
  else if (monster.mood === "chasing" && gap > LEASH * sight) {
    monster.action = "none";
    wander(monster, tick, facingTowards(hero, monster));
    tick.emit({ type: "puzzle", kind: monster.kind, ...placeOf(monster) });
  }
}

export function roam(floor: Floor, monster: Creature<unknown>, speed: number, dice: Dice): void {
  if (monster.mood === "wandering") {
    const pace = (speed * STROLL) / TICKS_PER_SECOND;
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

/** It faces the hero, once the hero has been to one side for `delay` ticks. */
export function turnTo(monster: Creature<unknown>, hero: Point, delay: number): void {
  const towards = facingTowards(monster, hero);
  if (towards === monster.facing) monster.turnLeft = delay;
  else if (--monster.turnLeft <= 0) monster.facing = towards;
}
