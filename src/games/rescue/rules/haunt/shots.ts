import { heading } from "../../../../core/geometry.ts";
import { at, retain } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { placeOf } from "../state.ts";
import { landBlow } from "./blows.ts";
import { smite } from "./damage.ts";
import { batterNear } from "./furniture.ts";
import { ahead, flight, stopsMissiles } from "./ground.ts";
import { type HauntTick, type Hero, roomOf, type Shot, type State } from "./state.ts";

/** Tiles a tick, and tiles. */
const PACE = 0.24;
const RADIUS = 0.45;

export function launch(
  state: State,
  { seat }: Hero,
  kind: Shot["kind"],
  from: Point,
  aim: Point,
  most: number,
  damage = 0,
): void {
  const length = flight(roomOf(state).floor, from, aim, most);
  state.shots.push({
    id: state.nextId++,
    kind,
    seat,
    x: from.x,
    y: from.y,
    aim: placeOf(aim),
    length,
    damage,
    struck: [],
  });
}

export function isArmed({ shots }: State, hero: Hero): boolean {
  return !shots.some(({ kind, seat }) => kind === "boomerang" && seat === hero.seat);
}

function turnBack(state: State, shot: Shot, tick: HauntTick): void {
  if (stopsMissiles(roomOf(state).floor, shot.x, shot.y)) batterNear(state, shot, 0.75, 1, tick);
  shot.struck = [];
}

/** Whether it flies on. A boomerang comes back over everything, so it is never lost. */
function fly(state: State, shot: Shot, tick: HauntTick): boolean {
  const hero = at(state.heroes, shot.seat);
  const outward = shot.length > 0;
  if (!outward) shot.aim = heading(shot, hero);
  const stride = outward ? Math.min(PACE, shot.length) : PACE;
  shot.x += shot.aim.x * stride;
  shot.y += shot.aim.y * stride;
  for (const foe of state.monsters) {
    if (distance(foe, shot) > RADIUS + foe.size || shot.struck.includes(foe.id)) continue;
    shot.struck.push(foe.id);
    if (shot.kind !== "boomerang") smite(state, foe, shot.damage, tick);
    else {
      landBlow(state, hero, foe, ahead(foe, shot.aim, -1), tick);
      hero.ambush = 0;
    }
  }
  if (!outward) {
    if (distance(shot, hero) > RADIUS) return true;
    tick.emit({ type: "catch", seat: shot.seat, ...placeOf(hero) });
    return false;
  }
  shot.length -= stride;
  if (shot.length > 0) return true;
  turnBack(state, shot, tick);
  return shot.kind === "boomerang";
}

export function stepShots(state: State, tick: HauntTick): void {
  if (state.shots.length > 0) retain(state.shots, (shot) => fly(state, shot, tick));
}
