import { pick } from "../../../../core/dice.ts";
import { onCircle } from "../../../../core/geometry.ts";
import { at } from "../../../../core/lists.ts";
import { clamp, type Point } from "../../../../core/maths.ts";
import { TICKS_PER_SECOND, WIDTH } from "../field.ts";
import { windUp } from "./acts.ts";
import { isCore, spawn } from "./aliens.ts";
import { flee, flyStraight } from "./flights.ts";
import type { Boss, BossPhase, Part } from "./rows.ts";
import type { Alien, Fight, OnslaughtTick, State } from "./state.ts";
import { LANDING, touchDown } from "./swarm.ts";

// A boss is a formation whose aliens are its parts, and which follows a script in place of a march.

/** The height of its middle, and how far that goes from the middle of the field. */
const ALTITUDE = 40;
const RANGE = 60;
const ENTRANCE_TICKS = 150;
/** Between one part's attack and the next one's. */
const STAGGER = 14;
const HOP_TICKS = 200;
/** After this long it sinks, and lands in half a minute or so: a fight cannot be won by dodging alone. */
const PATIENCE = 70 * TICKS_PER_SECOND;
const SINKING = 3 / TICKS_PER_SECOND;

/** Where each gait wants the boss's middle to be. */
const gaits: Record<BossPhase["gait"], (state: State, fight: Fight, tick: OnslaughtTick) => number> = {
  sway({ formation }): number {
    if (Math.abs(formation.x - WIDTH / 2) >= RANGE) formation.direction = formation.x < WIDTH / 2 ? 1 : -1;
    return WIDTH / 2 + formation.direction * RANGE;
  },
  stalk: ({ ships }) => at(ships, 0).x,
  hop(_state, fight, tick): number {
    if (fight.age % HOP_TICKS === 0) fight.goal = WIDTH / 2 - RANGE + tick.roll(2 * RANGE + 1);
    return fight.goal;
  },
};

export function bossOf({ setup }: State, fight: Fight): Boss<Alien["kind"]> {
  return at(setup.bosses, fight.boss);
}

/** Adds the parts that the boss lacks, and returns them. */
function grow(state: State, fight: Fight): Alien[] {
  const toughness = state.sector.toughness * state.setup.tuning.strength;
  return bossOf(state, fight).parts.flatMap((part, index) => {
    if (state.aliens.some((alien) => alien.part === index)) return [];
    const alien = spawn(state, part.kind, part.colour ?? null, part);
    alien.part = index;
    alien.health = Math.ceil(alien.health * toughness);
    alien.fullHealth = alien.health;
    return alien;
  });
}

export function musterBoss(state: State, tick: OnslaughtTick): void {
  const { sector, setup, bossesMet } = state;
  const fresh = sector.bosses.filter((kind) => !bossesMet.includes(kind));
  const kind = pick(tick, fresh.length > 0 ? fresh : sector.bosses);
  const boss = setup.bosses.findIndex(({ parts }) => at(parts, 0).kind === kind);
  bossesMet.push(kind);
  state.formation = { x: WIDTH / 2, y: ALTITUDE, direction: 1, strides: 0, sinceTurn: 0, rest: 0, size: 0 };
  state.fight = { boss, phase: 0, move: 0, rest: 20, age: -ENTRANCE_TICKS, goal: WIDTH / 2, speed: 0 };
  state.fallen = [];
  const parts = grow(state, state.fight);
  placeParts(state, state.fight);
  for (const alien of parts) {
    const place = { x: alien.x, y: alien.y };
    alien.y -= 2.5 * ALTITUDE;
    flyStraight(alien, "enter", place, ENTRANCE_TICKS);
  }
  tick.emit({ type: "boss", kind });
}

/** Where a part belongs when the fight is that old, from the middle of the boss. */
export function homeOf({ x, y, swing }: Part, age: number): Point {
  if (!swing) return { x, y };
  const reach = onCircle(Math.max(0, age) / swing.period - swing.lag).y;
  return { x: x + swing.x * reach, y: y + swing.y * reach };
}

function placeParts(state: State, fight: Fight): void {
  const { parts } = bossOf(state, fight);
  const { formation } = state;
  for (const alien of state.aliens) {
    const part = alien.part < 0 ? undefined : parts[alien.part];
    if (part?.swing) alien.home = homeOf(part, fight.age);
    if (alien.flight) continue;
    alien.x = formation.x + alien.home.x;
    alien.y = formation.y + alien.home.y;
  }
}

function followScript(state: State, fight: Fight, { script }: BossPhase<Alien["kind"]>): void {
  const { by, rest, ...attack } = at(script, fight.move++ % script.length);
  let delay = 0;
  for (const alien of state.aliens) if (alien.kind === by && windUp(state, alien, attack, delay)) delay += STAGGER;
  const tempo = Math.max(0.001, state.sector.tempo * state.setup.tuning.tempo);
  // A move whose parts have been shot off leaves half its rest, which is the reward for shooting them.
  fight.rest = delay > 0 ? attack.windUp + delay + Math.round(rest / tempo) : Math.round(rest / 2 / tempo);
}

function patienceOf({ setup }: State): number {
  return Math.round(PATIENCE / Math.min(1, setup.tuning.haste));
}

export function isSinking(state: State, fight: Fight): boolean {
  return fight.age > patienceOf(state);
}

/** Its escort scatters as it nears the ground, so that only the boss itself lands. */
function sink(state: State, tick: OnslaughtTick): void {
  for (const alien of state.aliens) {
    if (alien.flight) continue;
    if (alien.part >= 0) touchDown(state, alien, tick);
    else if (alien.y + 2 * alien.halfHeight >= LANDING) flee(alien);
  }
}

export function moveBoss(state: State, fight: Fight, tick: OnslaughtTick): void {
  if (++fight.age < 0) return;
  const { phases } = bossOf(state, fight);
  const core = state.aliens.find(isCore);
  const next = phases[fight.phase + 1];
  if (next && core && core.health > 0 && core.health <= core.fullHealth * next.from) {
    Object.assign(fight, { phase: fight.phase + 1, move: 0, rest: TICKS_PER_SECOND });
    grow(state, fight);
    tick.emit({ type: "enraged", kind: core.kind });
  }
  const phase = at(phases, fight.phase);
  const { formation } = state;
  const goal = clamp(gaits[phase.gait](state, fight, tick), WIDTH / 2 - RANGE, WIDTH / 2 + RANGE);
  fight.speed = clamp(goal - formation.x, -phase.speed, phase.speed);
  formation.x += fight.speed;
  if (isSinking(state, fight)) formation.y += SINKING;
  placeParts(state, fight);
  if (isSinking(state, fight)) sink(state, tick);
  if (fight.age === patienceOf(state)) tick.emit({ type: "sinking" });
  if (--fight.rest <= 0) followScript(state, fight, phase);
}
