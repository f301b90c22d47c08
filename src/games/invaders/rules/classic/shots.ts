import { pick } from "../../../../core/dice.ts";
import { at, retain } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { chip } from "../barriers.ts";
import { CEILING, SAUCER, WIDTH } from "../field.ts";
import { alienAt, centreOf, kindOf, NO_ALIEN, worth } from "./formation.ts";
import type { AlienKind, InvadersTick, Power, Shot, State } from "./state.ts";

const MOST_MULTIPLIER = 5;
const SAUCER_WORTH = 100;
/** How near a shot has to pass a bomb. The height is more than they can close in a tick. */
const PARRY = { x: 2.5, y: 4.5 } as const;
const powers: readonly Power[] = ["spread", "pierce", "shield"];

export function multiplierOf({ streak, setup }: State): number {
  return Math.min(MOST_MULTIPLIER, 1 + Math.floor(streak / setup.tuning.streakStep));
}

function countHit(state: State, shot: Shot, tick: InvadersTick): void {
  const before = multiplierOf(state);
  state.streak++;
  if (shot.drift === 0 && shot.struck === NO_ALIEN) state.hits++;
  if (multiplierOf(state) > before) tick.emit({ type: "multiplier", value: multiplierOf(state) });
}

function reward(state: State, kind: AlienKind | "saucer", { x, y }: Point, tick: InvadersTick): void {
  const points = (kind === "saucer" ? SAUCER_WORTH : worth[kind]) * multiplierOf(state);
  state.score += points;
  tick.emit({ type: "killed", kind, points, x, y });
}

function strikeAlien(state: State, shot: Shot, tick: InvadersTick): boolean {
  const { formation } = state;
  const alien = alienAt(formation, shot);
  if (alien === NO_ALIEN || alien === shot.struck) return false;
  formation.health[alien] = at(formation.health, alien) - 1;
  if (formation.health[alien] === 0) {
    formation.alive--;
    reward(state, kindOf(alien), centreOf(formation, alien), tick);
  } else {
    tick.emit({ type: "dented", id: alien, ...centreOf(formation, alien) });
  }
  countHit(state, shot, tick);
  shot.struck = alien;
  return true;
}

function strikeSaucer(state: State, shot: Shot, tick: InvadersTick): boolean {
  const { saucer } = state;
  if (!saucer || shot.y > SAUCER.y + SAUCER.height / 2 || Math.abs(shot.x - saucer.x) > SAUCER.width / 2) return false;
  reward(state, "saucer", saucer, tick);
  countHit(state, shot, tick);
  state.pickup = { id: state.nextId++, x: shot.x, y: saucer.y, power: pick(tick, powers) };
  state.saucer = null;
  return true;
}

function strikeBomb({ bombs }: State, shot: Shot, tick: InvadersTick): boolean {
  const index = bombs.findIndex(({ x, y }) => Math.abs(x - shot.x) <= PARRY.x && Math.abs(y - shot.y) <= PARRY.y);
  if (index < 0) return false;
  bombs.splice(index, 1);
  tick.emit({ type: "parried", x: shot.x, y: shot.y });
  return true;
}

/** Returns whether the shot flies on. */
function fly(state: State, shot: Shot, tick: InvadersTick): boolean {
  shot.x += shot.drift;
  shot.y -= state.setup.tuning.shotSpeed;
  if (strikeSaucer(state, shot, tick)) return false;
  if (strikeAlien(state, shot, tick) || strikeBomb(state, shot, tick)) return shot.piercing;

  const out = shot.y <= CEILING || shot.x < 0 || shot.x > WIDTH;
  if (!out && !chip(state.barriers, shot)) return true;
  if (shot.drift === 0 && shot.struck === NO_ALIEN) state.streak = 0;
  tick.emit({ type: out ? "missed" : "chipped", x: shot.x, y: shot.y });
  return false;
}

export function flyShots(state: State, tick: InvadersTick): void {
  retain(state.shots, (shot) => fly(state, shot, tick));
}
