import { heading } from "../../../../core/geometry.ts";
import { least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { approach } from "../bodies.ts";
import { facingTowards } from "../facing.ts";
import { isClear, lengthOf } from "../floor.ts";
import { windUp } from "./attacks.ts";
import { groundOf } from "./foes.ts";
import { ahead, isInSight, travel } from "./ground.ts";
import type { Attack, BehaviourName } from "./rows.ts";
import { type Foe, type HauntTick, phaseOf, roomOf, type State, speciesOf } from "./state.ts";

/** Something that a chasing monster may do with a tick. It returns whether it did. */
type Behaviour = (state: State, foe: Foe, hero: Point, speed: number, tick: HauntTick) => boolean;

/** Tiles: a shooter backs off from nearer than the first, and comes on from farther than the second. */
const STANDOFF = [3.5, 7] as const;
const ORBIT = 3.4;
/** A monster calls up no more while it has this many. */
const RETINUE = 2;
/** Ticks between two looks for an opening. */
const THINK = 5;

function isOpening(state: State, foe: Foe, hero: Point, { pattern, range }: Attack): boolean {
  if (distance(foe, hero) > range) return false;
  if (pattern === "summon") return state.monsters.filter(({ master }) => master === foe.id).length < RETINUE;
  if (pattern === "shoot")
    return speciesOf(state, foe).behaviours.length === 1 || isInSight(roomOf(state).floor, foe, hero);
  return (pattern !== "lunge" && pattern !== "charge") || isClear(groundOf(state, foe), foe, hero);
}

/** Begins one of its attacks that can reach the hero, and another than the last if it can. */
const attack: Behaviour = (state, foe, hero, _speed, tick) => {
  if (foe.reload > 0 || (state.clock + foe.id) % THINK !== 0 || facingTowards(foe, hero) !== foe.facing) return false;
  const { attacks } = phaseOf(state, foe);
  const first = foe.attack + 1 + (attacks.length > 2 ? tick.roll(attacks.length - 1) : 0);
  for (let turn = 0; turn < attacks.length; turn++) {
    const index = (first + turn) % attacks.length;
    const chosen = attacks[index];
    if (!chosen || !isOpening(state, foe, hero, chosen)) continue;
    foe.attack = index;
    foe.encores = chosen.times - 1;
    windUp(state, foe, hero, tick);
    return true;
  }
  return false;
};

const pursue: Behaviour = (state, foe, hero, speed) => {
  if (lengthOf(foe.x - hero.x, foe.y - hero.y) > foe.size + 0.6) travel(groundOf(state, foe), foe, hero, speed);
  return true;
};

/** While it reloads, it holds a shooting distance. With no shot when it is ready, it comes on. */
const keepAway: Behaviour = (state, foe, hero, speed) => {
  const gap = lengthOf(foe.x - hero.x, foe.y - hero.y);
  if (gap < STANDOFF[0]) approach(groundOf(state, foe), foe, ahead(foe, heading(hero, foe), 1), speed);
  return gap < STANDOFF[0] ? foe.reload > 0 : gap < STANDOFF[1] && foe.reload > 0;
};

const circle: Behaviour = (state, foe, hero, speed) => {
  const out = heading(hero, foe);
  const turn = foe.id % 2 === 0 ? 0.4 : -0.4;
  approach(groundOf(state, foe), foe, ahead(hero, { x: out.x - out.y * turn, y: out.y + out.x * turn }, ORBIT), speed);
  return true;
};

/** Keeps behind whichever monster of another kind is nearest to the hero. */
const escort: Behaviour = (state, foe, hero, speed) => {
  const ward = least(state.monsters, (other) =>
    other.kind === foe.kind || other.disguise ? Infinity : distance(other, hero),
  );
  if (ward) approach(groundOf(state, foe), foe, ahead(ward, heading(hero, ward), 1.8), speed);
  return ward !== undefined;
};

export const behaviours: Readonly<Record<BehaviourName, Behaviour>> = { attack, pursue, keepAway, circle, escort };
