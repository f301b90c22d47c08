import { pick } from "../../../../core/dice.ts";
import { trample } from "../barriers.ts";
import { DROP, SHIP, STRIDE, WIDTH } from "../field.ts";
import { perform, windUp } from "./acts.ts";
import { isFoe, rowOf } from "./aliens.ts";
import { fly, swoop } from "./flights.ts";
import type { Alien, OnslaughtTick, State } from "./state.ts";

/** A formation has landed once it reaches the ships. */
export const LANDING = SHIP.y - SHIP.height / 2;
/** A narrow formation turns and drops after this many strides, so that shooting off its flanks cannot stall it. */
const LONGEST_LEG = 22;
/** The last of a formation march at this share of its first pace. */
const QUICKEST = 0.45;
/** So few are not worth hunting down: they plunge at the ships, and the wave is over. */
const STRAGGLERS = 2;
const PLUNGE_TICKS = 84;

/** Ticks until an alien's next attack. */
export function restOf({ setup, sector }: State, alien: Alien, tick: OnslaughtTick): number {
  const every = rowOf(setup, alien.kind).attack?.every ?? 0;
  return Math.round((every / 2 + tick.roll(every + 1)) / Math.max(0.001, sector.tempo * setup.tuning.tempo));
}

export function paceOf({ sector, setup, formation, aliens }: State): number {
  const left = Math.min(1, aliens.length / Math.max(1, formation.size));
  return Math.max(1, Math.round((sector.pace * (QUICKEST + (1 - QUICKEST) * left)) / setup.tuning.haste));
}

/** Whether it has a place in the formation to keep or to come back to. */
export function hasRank({ flight }: Alien): boolean {
  return flight?.kind !== "plunge" && flight?.kind !== "flee" && flight?.kind !== "drift";
}

export function isFormingUp({ aliens }: State): boolean {
  return aliens.some(({ flight }) => flight?.kind === "enter");
}

/** What comes of an alien being as low as it is: it eats barriers, and the game is lost if it has landed. */
export function touchDown(state: State, alien: Alien, tick: OnslaughtTick): void {
  trample(state.barriers, alien);
  if (alien.y + alien.halfHeight < LANDING || state.result) return;
  state.result = "lost";
  state.lastBlow = { by: alien.kind, how: "landing" };
  tick.emit({ type: "landed", x: alien.x, y: alien.y });
}

function stride(state: State, ranks: Alien[], tick: OnslaughtTick): void {
  const { formation } = state;
  const next = formation.x + formation.direction * STRIDE;
  const atWall = ranks.some(({ home, halfWidth }) => Math.abs(next + home.x - WIDTH / 2) > WIDTH / 2 - halfWidth);
  const dropped = atWall || ++formation.sinceTurn > LONGEST_LEG;
  if (dropped) {
    formation.y += DROP;
    formation.direction = formation.direction === 1 ? -1 : 1;
    formation.sinceTurn = 0;
  } else {
    formation.x = next;
  }
  formation.strides++;
  tick.emit({ type: "stride", dropped });

  for (const alien of ranks) {
    if (alien.flight) continue;
    alien.x = formation.x + alien.home.x;
    alien.y = formation.y + alien.home.y;
    touchDown(state, alien, tick);
  }
}

export function march(state: State, tick: OnslaughtTick): void {
  if (--state.formation.rest > 0) return;
  state.formation.rest = paceOf(state);
  if (isFormingUp(state)) return;
  const ranks = state.aliens.filter(hasRank);
  if (ranks.length > STRAGGLERS) {
    stride(state, ranks, tick);
    return;
  }
  for (const alien of ranks) {
    if (alien.flight) continue;
    alien.attack = null;
    swoop(alien, "plunge", pick(tick, state.ships).x, PLUNGE_TICKS);
  }
}

function act(state: State, alien: Alien, tick: OnslaughtTick): void {
  if (alien.glow > 0) alien.glow--;
  if (alien.pose > 0) alien.pose--;
  if (alien.flight) {
    fly(state, alien, alien.flight, tick);
  } else if (alien.attack) {
    if (--alien.windUp <= 0) perform(state, alien, alien.attack, tick);
  } else if (alien.pose === 0 && --alien.rest === -1) {
    // One with no attack of its own counts on below zero, and never comes here again.
    const { attack } = rowOf(state.setup, alien.kind);
    if (attack) alien.rest = windUp(state, alien, attack) ? restOf(state, alien, tick) : attack.windUp;
  }
}

export function moveAliens(state: State, tick: OnslaughtTick): void {
  for (const alien of state.aliens) if (alien.health > 0) act(state, alien, tick);
}

export function anyFoeLeft({ aliens }: State): boolean {
  return aliens.some(isFoe);
}
