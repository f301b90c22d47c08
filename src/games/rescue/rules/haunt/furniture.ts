import { chance } from "../../../../core/dice.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { lay, OPEN } from "../floor.ts";
import { nearSide } from "../furniture.ts";
import { FURNITURE, type FurnitureKind, TICKS_PER_SECOND } from "../kinds.ts";
import { placeOf } from "../state.ts";
import { creak } from "./announce.ts";
import { drop } from "./drops.ts";
import { type HauntTick, type Piece, roomOf, type State } from "./state.ts";

const KEG = { radius: 2.4, wait: 54, crush: 8 };
/** Ticks for which the sun shines in. */
const SUNSHINE = 480;
/** Seconds until a curtain hangs again. */
const CURTAIN_DOWN = 15;
const COIN_CHANCE = 25;

const FLIMSY: readonly FurnitureKind[] = ["candles", "chair", "curtain", "keg", "plant", "vase"];

/** In blows of any weapon. */
export function sturdiness(kind: FurnitureKind): number {
  return FLIMSY.includes(kind) ? 1 : 3;
}

function tear(state: State, curtain: Piece, tick: HauntTick): void {
  curtain.mending = CURTAIN_DOWN;
  roomOf(state).hazards.push({ id: state.nextId++, kind: "sunlight", x: curtain.x, y: curtain.y, timer: SUNSHINE });
  tick.emit({ type: "tear", ...placeOf(curtain) });
}

function smash(state: State, piece: Piece, tick: HauntTick): void {
  const { kind } = piece;
  const room = roomOf(state);
  const { width } = FURNITURE[kind];
  room.furniture = room.furniture.filter((other) => other !== piece);
  lay(room.floor, piece.x - width / 2, Math.floor(piece.y), OPEN.repeat(width));
  tick.emit({ type: "smash", kind, ...placeOf(piece) });
  if (kind === "keg") creak(state, "blast", "keg", piece, KEG, tick);
  else if (chance(tick, COIN_CHANCE)) drop(state, "coin", piece, tick);
}

export function batter(state: State, piece: Piece, blows: number, tick: HauntTick): void {
  if (piece.health === 0) return;
  piece.health = Math.max(0, piece.health - blows);
  if (piece.health > 0) tick.emit({ type: "knock", id: piece.id, kind: piece.kind, ...placeOf(piece) });
  else (piece.kind === "curtain" ? tear : smash)(state, piece, tick);
}

export function batterNear(state: State, place: Point, radius: number, blows: number, tick: HauntTick): void {
  for (const piece of roomOf(state).furniture) {
    if (distance(nearSide(piece, place), place) <= radius) batter(state, piece, blows, tick);
  }
}

export function mendCurtains(state: State): void {
  if (state.clock % TICKS_PER_SECOND !== 0) return;
  for (const piece of roomOf(state).furniture) if (piece.mending > 0 && --piece.mending === 0) piece.health = 1;
}
