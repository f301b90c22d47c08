import type { Dice } from "../../../core/dice.ts";
import { distance, type Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { begin } from "./actions.ts";
import { behaviours } from "./behaviours.ts";
import { jostle, slide } from "./bodies.ts";
import type { Breed } from "./breed.ts";
import { facingOf, inArc } from "./facing.ts";
import { walk } from "./floor.ts";
import { batter, nearSide } from "./furniture.ts";
import { wound } from "./hero.ts";
import { isFlying, type MonsterKind, monsterRows, TICKS_PER_SECOND } from "./kinds.ts";
import { look, newCreature, roam, turnTo } from "./moods.ts";
import { type Monster, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

export function newMonster(id: number, kind: MonsterKind, breed: Breed, place: Point, dice: Dice): Monster {
  return Object.assign(newCreature(id, kind, breed.health, place, dice), { form: "first" });
}

export function isGuarding(monster: Monster, breed: Breed): boolean {
  return breed.shielded && monster.action !== "recover";
}

function canFind({ hero }: State, monster: Monster): boolean {
  return hero.hidden === null || monsterRows[monster.kind].keen === true;
}

function chase(state: State, monster: Monster, breed: Breed, tick: RescueTick): void {
  turnTo(monster, state.hero, breed.turn);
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
    const monster = monsters[index] as Monster;
    if (isFlying(monster)) continue;
    const breed = listed(state.tuning.breeds, monster.kind);
    slide(floor, monster);
    look(monster, hero, canFind(state, monster) ? breed.sight : -1, tick);
    if (monster.action !== "none") act(state, monster, breed, tick);
    else if (monster.mood === "chasing") chase(state, monster, breed, tick);
    else roam(floor, monster, breed.speed, tick);

    // Touching a monster never hurts, and the hero cannot walk through one by mistake.
    jostle(floor, hero, monster, hero.hidden === null ? 0.8 : 0);
    for (let earlier = 0; earlier < index; earlier++) {
      const other = monsters[earlier] as Monster;
      if (!isFlying(other)) jostle(floor, other, monster, 0.5);
    }
  }
}
