import { heading } from "../../../core/geometry.ts";
import { begin } from "./actions.ts";
import { approach } from "./bodies.ts";
import type { Breed } from "./breed.ts";
import { facingTowards } from "./facing.ts";
import { isClear, lengthOf, nextStop } from "./floor.ts";
import type { MonsterBehaviour } from "./kinds.ts";
import { type Monster, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** Something that a chasing monster may do with a tick. It returns whether it did. */
type Behaviour = (state: State, monster: Monster, breed: Breed, tick: RescueTick) => boolean;

/** Ticks between searches for a path. */
const REPLAN = 30;
/** Tiles. From this near a monster walks straight at the hero. */
const CLOSE = 1.5;

/** With the hero in range, it stands until it faces that way, and then begins its blow. */
function windUp(state: State, monster: Monster, breed: Breed, tick: RescueTick): boolean {
  const { hero } = state;
  const gap = lengthOf(monster.x - hero.x, monster.y - hero.y);
  if (gap > breed.range) return false;
  if (breed.charges && gap > CLOSE && !isClear(roomOf(state).floor, monster, hero)) return false;
  if (facingTowards(monster, hero) !== monster.facing) return true;
  // The aim is fixed now, so a player who reads the wind-up can always step out of it.
  monster.aim = heading(monster, hero);
  begin(monster, "windup", breed);
  tick.emit({ type: "windup", kind: monster.kind, ...placeOf(monster) });
  return true;
}

/** Follows the A* path to the hero. */
function pursue(state: State, monster: Monster, breed: Breed): boolean {
  const { hero } = state;
  const { floor } = roomOf(state);
  if (--monster.patience <= 0) {
    monster.stop = nextStop(floor, monster, hero);
    monster.patience = REPLAN;
  }
  if (lengthOf(monster.x - hero.x, monster.y - hero.y) <= CLOSE && isClear(floor, monster, hero))
    approach(floor, monster, hero, breed.speed);
  else if (monster.stop && approach(floor, monster, monster.stop, breed.speed)) monster.patience = 0;
  return true;
}

/** What a monster's row can choose from. */
export const behaviours: Readonly<Record<MonsterBehaviour, Behaviour>> = { windUp, pursue };
