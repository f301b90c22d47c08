import { chance } from "../../../core/dice.ts";
import { listed } from "../../../core/schema.ts";
import { begin } from "./actions.ts";
import { throwBack } from "./bodies.ts";
import { AHEAD, inArc } from "./facing.ts";
import { batter, nearSide } from "./furniture.ts";
import { emerge } from "./hero.ts";
import { drop, dropCoins } from "./items.ts";
import { isFlying, monsterRows } from "./kinds.ts";
import { isGuarding } from "./monsters.ts";
import { takeChase } from "./moods.ts";
import { healthFloor } from "./phases.ts";
import { type Monster, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** The ticks of a swing in which the blade cuts. The rest is follow-through. */
const CUT = { from: 2, until: 9 };
/** The share of a hit's knockback that a shield sends back to the hero. */
export const REBOUND = 0.4;
/** Furniture is hit from nearer than monsters are, so that a fight does not wreck the whole room. */
export const SMASH_REACH = 1.45;

export function strike(state: State, tick: RescueTick): void {
  const { hero } = state;
  hero.swingAgain = hero.swing !== null;
  if (hero.swing) return;
  emerge(state, tick);
  hero.swing = { age: 0, facing: hero.facing, struck: [] };
  tick.emit({ type: "swing", ...placeOf(hero) });
}

function slay(state: State, monster: Monster, tick: RescueTick): void {
  const room = roomOf(state);
  const { coins, points } = listed(state.tuning.breeds, monster.kind);
  room.monsters = room.monsters.filter((other) => other !== monster);
  state.monsterPoints += points;
  tick.emit({ type: "kill", kind: monster.kind, points, ...placeOf(monster) });
  dropCoins(state, coins, monster, tick);
  if (chance(tick, state.tuning.heartChance)) drop(state, "heart", monster, tick);
  if (room.monsters.length === 0) drop(state, "puppy", monster, tick);
}

function cut(state: State, monster: Monster, tick: RescueTick): void {
  const { hero, tuning } = state;
  const { id, kind } = monster;
  const breed = listed(tuning.breeds, kind);
  if (isFlying(monster)) {
    tick.emit({ type: "miss", kind, ...placeOf(monster) });
    return;
  }
  const ambush = hero.ambush > 0 && !monsterRows[kind].keen;
  takeChase(monster, tick);
  if (!ambush && isGuarding(monster, breed) && inArc(monster, AHEAD[monster.facing], Infinity, hero)) {
    throwBack(hero, monster, tuning.knockback * REBOUND);
    tick.emit({ type: "block", x: (hero.x + monster.x) / 2, y: (hero.y + monster.y) / 2 });
    return;
  }
  if (ambush) tick.emit({ type: "ambush", ...placeOf(monster) });
  monster.health = Math.max(healthFloor(monster, breed), monster.health - (ambush ? tuning.ambush.damage : 1));
  state.stalled = 0;
  tick.emit({ type: "hit", id, kind, ...placeOf(monster) });
  throwBack(monster, hero, tuning.knockback / breed.weight);
  if (monster.health === 0) slay(state, monster, tick);
  else if (!breed.steady) begin(monster, "reeling", breed);
}

export function stepSword(state: State, tick: RescueTick): void {
  const { hero, tuning } = state;
  const { swing } = hero;
  if (!swing) return;
  if (++swing.age >= CUT.from && swing.age <= CUT.until) {
    const { monsters, furniture } = roomOf(state);
    const aim = AHEAD[swing.facing];
    for (const monster of monsters) {
      if (swing.struck.includes(monster.id) || !inArc(hero, aim, tuning.hero.reach, monster)) continue;
      swing.struck.push(monster.id);
      cut(state, monster, tick);
    }
    for (const piece of furniture) {
      if (Math.abs(piece.y - hero.y) > SMASH_REACH) continue;
      if (swing.struck.includes(piece.id) || !inArc(hero, aim, SMASH_REACH, nearSide(piece, hero))) continue;
      swing.struck.push(piece.id);
      batter(state, piece, 1, tick);
    }
  }
  // One swing spends the surprise, on everything that it catches.
  if (swing.age === CUT.until && swing.struck.length > 0) hero.ambush = 0;
  if (swing.age < tuning.hero.swing) return;
  hero.swing = null;
  if (hero.swingAgain) strike(state, tick);
}
