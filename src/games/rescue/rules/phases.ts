import { pick } from "../../../core/dice.ts";
import { heading } from "../../../core/geometry.ts";
import { distance } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { begin } from "./actions.ts";
import type { Breed } from "./breed.ts";
import { facingTowards } from "./facing.ts";
import { nearestOpen, openPlaces, widthOf } from "./floor.ts";
import { isBoss, monsterRows, type Phase, phaseOf, TICKS_PER_SECOND } from "./kinds.ts";
import { newMonster } from "./monsters.ts";
import { type Monster, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** Tiles a second. */
const FLIGHT = 5;

/** No blow takes a boss below this, so none skips a phase. */
export function healthFloor(monster: Monster, breed: Breed): number {
  return Math.ceil(breed.health * (phaseOf(monster)?.floor ?? 0));
}

function summon(state: State, { kind, at }: NonNullable<Phase["summons"]>, tick: RescueTick): void {
  const { floor, monsters } = roomOf(state);
  const breed = listed(state.tuning.breeds, kind);
  for (const { x, y } of at) {
    const place = nearestOpen(floor, { x: widthOf(floor) / 2 + x, y: floor.length / 2 + y });
    const minion = newMonster(state.nextId++, kind, breed, place, tick);
    begin(minion, "dazed", breed);
    monsters.push(minion);
    tick.emit({ type: "summon", kind, ...place });
  }
}

function takeWing(boss: Monster): void {
  boss.action = "none";
  boss.drift = { x: 0, y: 0 };
}

function fly(state: State, boss: Monster, tick: RescueTick): void {
  const pace = FLIGHT / TICKS_PER_SECOND;
  boss.stop ??= pick(tick, openPlaces(roomOf(state).floor));
  const way = heading(boss, boss.stop);
  boss.mood = "wandering";
  boss.facing = facingTowards(boss, boss.stop);
  boss.x += way.x * pace;
  boss.y += way.y * pace;
  if (distance(boss, boss.stop) <= pace) boss.stop = null;
}

function land(state: State, boss: Monster): void {
  // It flies over walls and furniture, but must stand where a sword can reach it.
  Object.assign(boss, nearestOpen(roomOf(state).floor, boss));
  begin(boss, "recover", listed(state.tuning.breeds, boss.kind));
}

function isOver(state: State, boss: Monster, { floor, summons }: Phase): boolean {
  if (floor !== undefined) return boss.health <= healthFloor(boss, listed(state.tuning.breeds, boss.kind));
  return !roomOf(state).monsters.some(({ kind }) => kind === summons?.kind);
}

function transform(state: State, boss: Monster, from: Phase, to: Phase, tick: RescueTick): void {
  boss.form = to.form;
  boss.stop = null;
  if (to.flying) takeWing(boss);
  else if (from.flying) land(state, boss);
  tick.emit({ type: "transform", kind: boss.kind, ...placeOf(boss) });
  if (to.summons) summon(state, to.summons, tick);
}

export function stepPhases(state: State, tick: RescueTick): void {
  for (const boss of roomOf(state).monsters) {
    const phase = isBoss(boss) && phaseOf(boss);
    if (!phase) continue;
    const { phases = [] } = monsterRows[boss.kind];
    const next = phases[phases.indexOf(phase) + 1];
    if (next && isOver(state, boss, phase)) transform(state, boss, phase, next, tick);
    else if (phase.flying) fly(state, boss, tick);
  }
}
