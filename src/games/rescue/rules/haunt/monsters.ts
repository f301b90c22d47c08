import { heading } from "../../../../core/geometry.ts";
import { least } from "../../../../core/lists.ts";
import { distance, type Point, squaredDistance } from "../../../../core/maths.ts";
import { jostle, slide } from "../bodies.ts";
import { fits, HALF, lengthOf } from "../floor.ts";
import { look, roam, takeChase, turnTo } from "../moods.ts";
import { placeOf } from "../state.ts";
import { creak } from "./announce.ts";
import { act, attackOf, BLAST, callUp } from "./attacks.ts";
import { behaviours } from "./behaviours.ts";
import { healthFloor, hurt, smiteAround } from "./damage.ts";
import { dropCoins } from "./drops.ts";
import { ARRIVING, begin, callOff, groundOf, reveal, summon } from "./foes.ts";
import { ahead, footing, isSlick } from "./ground.ts";
import { letterAt, PIT } from "./house.ts";
import type { Species } from "./rows.ts";
import {
  type Foe,
  type HauntTick,
  type Hero,
  has,
  isBoss,
  isStanding,
  phaseOf,
  roomOf,
  type State,
  speciesOf,
} from "./state.ts";

/** The share of a drift that is left after a tick on slick ground. */
export const GLIDE = 0.95;
/** Tiles a tick: a body that is sliding faster than this goes over a brink, or is hurt by a wall. */
const HEADLONG = 0.05;
/** Sword blows: from a wall, after a slide; and from a second of burning. */
const SLAM = 2;
const BURN = 0.75;
/** Tiles. */
const DARK_SIGHT = 3.5;
const MIMIC_WAKES = 1.4;
const BANG = 2;
/** Two monsters may overlap by this much, or a crowd would never come to rest. */
const SNUG = 0.05;
/** Ticks between two looks round for a hero. */
const GLANCE = 6;
/** Ticks in which a room's monsters may go without a blow before all of them come looking. */
export const RESTLESS = 240;

function collide(state: State, foe: Foe, tick: HauntTick): void {
  const room = roomOf(state);
  const { x, y } = foe.drift;
  if (x * x + y * y < HEADLONG * HEADLONG || fits(room.floor, foe.x + x, foe.y + y)) return;
  const beyond = ahead(foe, heading({ x: 0, y: 0 }, foe.drift), 0.8);
  const slam = (isSlick(room, foe) ? SLAM : 0) + (state.kit.horseshoe ?? 0);
  if (letterAt(room.floor, beyond) === PIT && !isBoss(state, foe)) {
    Object.assign(foe, { x: Math.floor(beyond.x) + 0.5, y: Math.floor(beyond.y) + 0.5, health: 0 });
    tick.emit({ type: "tumble", ...placeOf(foe) });
  } else if (slam > 0 && hurt(state, foe, slam, tick)) tick.emit({ type: "slammed", kind: foe.kind, ...placeOf(foe) });
  else return;
  foe.drift = { x: 0, y: 0 };
}

function drift(state: State, foe: Foe, tick: HauntTick): void {
  if (foe.drift.x === 0 && foe.drift.y === 0) return;
  const grounded = !foe.airborne;
  if (grounded) collide(state, foe, tick);
  slide(groundOf(state, foe), foe, grounded && isSlick(roomOf(state), foe) ? GLIDE : undefined);
}

/** The nearest hero who stands, and best of all one who is not hidden. */
function quarryOf({ heroes }: State, foe: Foe): Hero {
  const [first] = heroes;
  if (first && heroes.length === 1) return first;
  const rank = (hero: Hero): number => (isStanding(hero) ? (hero.hidden === null ? 0 : 1e3) : 1e6);
  return least(heroes, (hero) => rank(hero) + squaredDistance(hero, foe)) as Hero;
}

function sightOf(state: State, foe: Foe, species: Species, hero: Hero): number {
  if (species.phases.length > 1) return species.sight;
  if (hero.hidden !== null && !state.wary) return -1;
  if (state.stalled > RESTLESS || foe.mood === "chasing") return Infinity;
  return roomOf(state).dark ? DARK_SIGHT : species.sight;
}

function lurk(state: State, foe: Foe, hero: Hero, tick: HauntTick): void {
  const alone = state.monsters.every(({ disguise }) => disguise) && state.stalled > RESTLESS / 2;
  if (distance(foe, hero) > MIMIC_WAKES && !alone) return;
  reveal(foe, tick);
  takeChase(foe, tick);
}

function think(state: State, foe: Foe, species: Species, hero: Hero, decoy: Point | undefined, tick: HauntTick): void {
  const { speed } = foe;
  if ((state.clock + foe.id) % GLANCE === 0) look(foe, hero, sightOf(state, foe, species, hero), tick);
  if (foe.mood !== "chasing") {
    roam(groundOf(state, foe), foe, speed, tick);
    return;
  }
  const target = decoy ?? hero;
  if (foe.reload > 0) foe.reload--;
  turnTo(foe, target, species.turn);
  for (const name of species.behaviours) if (behaviours[name](state, foe, target, speed, tick)) return;
}

function isPhaseOver(state: State, boss: Foe): boolean {
  if (phaseOf(state, boss).guise === "bat") return !state.monsters.some(({ master }) => master === boss.id);
  return boss.health <= healthFloor(state, boss);
}

function transform(state: State, boss: Foe, tick: HauntTick): void {
  callOff(state, boss);
  Object.assign(boss, footing(roomOf(state).floor, boss), { phase: boss.phase + 1, attack: 0, pinned: 0 });
  const { speed, guise, minions = [] } = phaseOf(state, boss);
  boss.speed = speed;
  boss.airborne = guise !== undefined || has(state, boss, "airborne");
  begin(boss, "reeling", 2 * ARRIVING);
  tick.emit({ type: "transform", kind: boss.kind, ...placeOf(boss) });
  callUp(state, boss, minions, tick);
}

function stepMonster(state: State, foe: Foe, species: Species, decoy: Point | undefined, tick: HauntTick): void {
  const hero = quarryOf(state, foe);
  if (foe.disguise) {
    lurk(state, foe, hero, tick);
    return;
  }
  if (foe.phase + 1 < species.phases.length && isPhaseOver(state, foe)) transform(state, foe, tick);
  if (foe.burning > 0 && --foe.burning % 60 === 0) hurt(state, foe, BURN, tick);
  drift(state, foe, tick);
  const frozen = foe.chilled > 0 && foe.chilled-- % (species.phases.length > 1 ? 4 : 2) === 0;
  const attacking = foe.action === "windup" || foe.action === "strike";
  // A hold cannot stop a boss's attack, so it is not spent on one.
  if (foe.pinned > 0 && !attacking) foe.pinned--;
  // An attack keeps the time that was announced for it, chill or no.
  if (attacking) act(state, foe, decoy ?? hero, tick);
  else if (frozen) return;
  else if (foe.action !== "none") act(state, foe, hero, tick);
  else if (foe.pinned === 0) think(state, foe, species, hero, decoy, tick);
}

/** One that is attacking, or cannot move, holds its ground. */
function isPlanted(foe: Foe, { weight }: Species): boolean {
  return foe.action === "windup" || foe.action === "strike" || foe.disguise !== null || weight >= 10;
}

/** Touching a monster never hurts, and a hero passes through one only in a roll. */
function crowd(state: State, foe: Foe, species: Species): void {
  const { monsters, heroes } = state;
  if (foe.action === "strike" || foe.airborne) return;
  const { floor } = roomOf(state);
  const planted = isPlanted(foe, species);
  const apart = foe.size + HALF;
  for (const hero of heroes) {
    const touching = lengthOf(hero.x - foe.x, hero.y - foe.y) < apart;
    if (touching && !hero.roll && isStanding(hero)) jostle(floor, hero, foe, planted ? 1 : 0.6, apart);
  }
  if (planted) return;
  for (const other of monsters) {
    if (other === foe || lengthOf(other.x - foe.x, other.y - foe.y) >= apart - SNUG) continue;
    // The elder has the right of way, or two that came abreast to a gap would hold each other out of it.
    if (other.id < foe.id || isPlanted(other, speciesOf(state, other))) jostle(floor, placeOf(other), foe, 0, apart);
  }
}

function die(state: State, foe: Foe, tick: HauntTick): void {
  const { kind, master } = foe;
  const { coins, points, splits } = speciesOf(state, foe);
  const { pattern, radius } = attackOf(state, foe);
  const exploded = pattern === "explode" && foe.action === "strike";
  const fell = letterAt(roomOf(state).floor, foe) === PIT && foe.action !== "strike" && !foe.airborne;
  callOff(state, foe);
  // Minions pay nothing, or a summoner could be farmed.
  state.monsterPoints += master ? 0 : points;
  tick.emit({ type: "kill", kind, points: master ? 0 : points, ...placeOf(foe) });
  if (!master && !exploded) dropCoins(state, coins, foe, tick);
  for (const other of state.monsters) if (other.master === foe.id) other.health = 0;
  if (fell) return;
  if (has(state, foe, "bursts") && !exploded)
    creak(state, "blast", kind, foe, { radius, wait: 45, crush: BLAST }, tick);
  if (splits) for (const x of [-0.6, 0.6]) summon(state, splits, { x: foe.x + x, y: foe.y }, tick, master);
  if (state.kit.cracker) {
    tick.emit({ type: "charm", kind: "cracker", from: placeOf(foe), ...placeOf(foe) });
    smiteAround(state, foe, BANG, state.kit.cracker, tick);
  }
}

export function stepMonsters(state: State, tick: HauntTick): void {
  const { monsters } = state;
  const decoy = state.pack.find(({ breed, doing }) => breed === "pug" && doing === "working");
  for (const foe of monsters) {
    if (foe.health === 0) continue;
    const species = speciesOf(state, foe);
    stepMonster(state, foe, species, species.phases.length > 1 ? undefined : decoy, tick);
    if (foe.health > 0) crowd(state, foe, species);
  }
}

/** One death may bring on others. */
export function buryTheDead(state: State, tick: HauntTick): void {
  const dead = state.monsters.find(({ health }) => health === 0);
  if (!dead) return;
  state.monsters = state.monsters.filter((foe) => foe !== dead);
  die(state, dead, tick);
  buryTheDead(state, tick);
}
