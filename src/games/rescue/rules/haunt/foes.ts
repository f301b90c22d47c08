import { pick } from "../../../../core/dice.ts";
import { at, retain } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import type { FoeKind } from "../../levels/haunt/monsters.ts";
import type { Floor } from "../floor.ts";
import { newCreature } from "../moods.ts";
import { type Action, placeOf } from "../state.ts";
import { footing, SKY } from "./ground.ts";
import { type Foe, type HauntTick, has, isBoss, phaseOf, roomOf, type State, speciesOf } from "./state.ts";

// What a monster is just now, and how it comes into a room.

/** Tiles. */
const WARD = 3.5;
export const LANTERN = 6;
const CANDLE = 3.2;
/** Ticks for which one that has just come in does nothing. */
export const ARRIVING = 50;
/** No more are called into a room that has this many. */
export const CROWD = 20;
/** A second hero does not quite double the blows, since the two get in each other's way. */
const TOUGHNESS_FOR_TWO = 1.7;

export function begin(foe: Foe, action: Action, ticks: number): void {
  foe.action = action;
  foe.actionLeft = ticks;
  foe.actionTicks = ticks;
}

/** Calls off the attack that it is winding up. Only a blow needs its owner once it is under way. */
export function callOff(state: State, foe: Foe): void {
  const winding = foe.action === "windup";
  retain(state.harms, ({ owner, kind, wait }) => owner !== foe.id || (kind !== "blow" && !(winding && wait > 0)));
  foe.landing = null;
  foe.encores = 0;
}

/** Nothing stops a strike that has left the ground. */
export function stagger(state: State, foe: Foe, action: "reeling" | "dazed", ticks: number): void {
  if (foe.action === "strike" || (foe.action === "dazed" && foe.actionLeft > ticks)) return;
  callOff(state, foe);
  begin(foe, action, ticks);
}

export function spawn(state: State, kind: FoeKind, place: Point, tick: HauntTick, master = 0): Foe | undefined {
  if (state.monsters.length >= CROWD) return undefined;
  const { tuning, recipe, players } = state;
  const scale =
    tuning.toughness * (isBoss(state, { kind }) ? 1 : recipe.toughness) * (players > 1 ? TOUGHNESS_FOR_TWO : 1);
  const species = speciesOf(state, { kind });
  const health = Math.ceil(species.health * scale);
  const { facing, mood, patience, aim, x, y } = newCreature(0, kind, health, footing(roomOf(state).floor, place), tick);
  // One literal, so that all monsters have one shape and the hot loops stay fast.
  const foe: Foe = {
    id: state.nextId++,
    kind,
    x,
    y,
    drift: { x: 0, y: 0 },
    health,
    facing,
    mood,
    patience,
    action: "none",
    actionLeft: 0,
    turnLeft: 0,
    aim,
    stop: null,
    size: species.size,
    speed: at(species.phases, 0).speed,
    airborne: has(state, { kind }, "airborne") || at(species.phases, 0).guise !== undefined,
    maxHealth: health,
    phase: 0,
    actionTicks: 0,
    attack: 0,
    encores: 0,
    landing: null,
    crashes: false,
    reload: ARRIVING + tick.roll(40),
    burning: 0,
    chilled: 0,
    pinned: 0,
    disguise: has(state, { kind }, "disguised") ? pick(tick, ["crate", "barrel", "chair", "wardrobe"] as const) : null,
    master,
  };
  state.monsters.push(foe);
  return foe;
}

/** It comes in a puff, and is dazed for a moment. */
export function summon(state: State, kind: FoeKind, place: Point, tick: HauntTick, master = 0): void {
  const foe = spawn(state, kind, place, tick, master);
  if (!foe) return;
  foe.disguise = null;
  foe.mood = "chasing";
  foe.patience = 0;
  begin(foe, "reeling", ARRIVING);
  tick.emit({ type: "summon", kind, ...placeOf(foe) });
}

export function groundOf(state: State, foe: Foe): Floor {
  return foe.airborne ? SKY : roomOf(state).floor;
}

function lanternOf(state: State): Point | undefined {
  return state.pack.find(({ breed }) => breed === "dalmatian");
}

export function lightsOf(state: State): (Point & { radius: number })[] {
  const lantern = lanternOf(state);
  const lights = state.heroes.map(({ x, y }) => ({ x, y, radius: CANDLE }));
  for (const { kind, x, y } of roomOf(state).furniture)
    if (kind === "candles") lights.push({ x, y, radius: CANDLE - 1 });
  return lantern ? [...lights, { ...placeOf(lantern), radius: LANTERN }] : lights;
}

/** No blow can touch it just now. */
export function isOutOfReach(state: State, foe: Foe): boolean {
  const { guise } = phaseOf(state, foe);
  if (guise) return guise === "bat" || foe.action !== "dazed";
  if (foe.action !== "none" || !has(state, foe, "ethereal")) return false;
  const lantern = lanternOf(state);
  return !lantern || distance(lantern, foe) > LANTERN;
}

export function isWarded(state: State, foe: Foe): boolean {
  for (const other of state.monsters) {
    if (other.kind !== foe.kind && distance(other, foe) < WARD && has(state, other, "wards"))
      return !has(state, foe, "wards");
  }
  return false;
}

export function isGuarding(state: State, foe: Foe): boolean {
  return foe.action !== "recover" && foe.action !== "dazed" && foe.pinned === 0 && has(state, foe, "shielded");
}

/** Whether it is worth a blow, as far as anyone can see. */
export function isFairGame(state: State, foe: Foe): boolean {
  return foe.health > 0 && !foe.disguise && !isOutOfReach(state, foe) && !isWarded(state, foe);
}

export function reveal(foe: Foe, tick: HauntTick): void {
  if (!foe.disguise) return;
  foe.disguise = null;
  tick.emit({ type: "reveal", kind: foe.kind, ...placeOf(foe) });
}
