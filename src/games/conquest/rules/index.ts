import { at, range, retain } from "../../../core/lists.ts";
import { difficulties, type Rules } from "../../../core/rules.ts";
import { capture, found, stepCities } from "./cities.ts";
import { type Cheat, type ConquestCommand, commandSchema } from "./commands.ts";
import { minds } from "./minds/index.ts";
import { obey, refuseOrder } from "./orders.ts";
import { isContest, outcome, scoreLeft, seatCount, sideOf, standing, verdict } from "./seats.ts";
import {
  foeOf,
  MAX_POPULATION,
  MAX_STORMS,
  type Setup,
  type Side,
  setupSchema,
  sides,
  TICKS_PER_SECOND,
  toTicks,
} from "./setup.ts";
import type { Clock, ConquestEvent, State } from "./state.ts";
import { fight, fly, march } from "./troops.ts";
import { type ConquestView, view } from "./view.ts";
import { brew, stepWeather } from "./weather.ts";

export type { ConquestCommand, ConquestView };

export interface ConquestKinds {
  setup: Setup;
  state: State;
  command: ConquestCommand;
  view: ConquestView;
  event: ConquestEvent;
}

const VICTORY_SECONDS = 3;
const BRIEFING_SECONDS = 5;
/** Longer, for a newcomer who is reading while the towns would be growing out of reach. */
const FIRST_BRIEFING_SECONDS = 10;
const CHEAT_POPULATION = 30;

function layOut(state: State, level: number): void {
  state.level = level;
  state.elapsed = 0;
  state.cities = at(state.levels, level).cities.map((site, id) => found(site, id, state.tuning));
  state.troops = [];
  state.shots = [];
  state.storms = [];
}

/** Nothing grows or moves until the player's first order, or until the time is up. */
function brief(state: State, seconds: number): void {
  state.phase = "briefing";
  state.lull = toTicks(seconds);
}

function start({ levels, tuning, difficulty, players }: Setup): State {
  const state: State = {
    levels,
    tuning,
    level: 0,
    phase: "battle",
    lull: 0,
    elapsed: 0,
    banked: 0,
    taken: 0,
    difficulty,
    easiest: difficulty,
    cheated: false,
    result: null,
    nextId: 0,
    cities: [],
    troops: [],
    shots: [],
    storms: [],
    ...(players && { players, rivals: range(players - 1).map(() => ({ taken: [] })) }),
  };
  layOut(state, 0);
  if (levels.length > 1) brief(state, FIRST_BRIEFING_SECONDS);
  return state;
}

function refuse(state: State, command: ConquestCommand, seat: number): string | null {
  if (command.type === "difficulty") {
    if (isContest(state)) return "There is no difficulty to change between two players";
    return command.difficulty === state.difficulty ? `The enemy already plays ${state.difficulty}` : null;
  }
  if (state.phase === "victory" || state.result) return "The battle is over";
  if (command.type !== "cheat") return refuseOrder(state, sideOf(seat), command);
  if (isContest(state)) return "There are no cheats between two players";
  return command.cheat === "weather" && state.storms.length >= MAX_STORMS ? "The sky is full" : null;
}

function judge(state: State, clock: Clock): void {
  const result = verdict(state, sideOf(0));
  if (!result) return;
  if (result === "lost" || state.level === state.levels.length - 1) state.result = result;
  const victor = sides.slice(0, seatCount(state)).find((side) => verdict(state, side) === "won");
  if (!victor) return;
  clock.emit({ type: "victory", owner: victor });
  state.phase = "victory";
  state.lull = toTicks(VICTORY_SECONDS);
}

function cheat(state: State, side: Side, command: Cheat, clock: Clock): void {
  state.cheated = true;
  if (command.cheat === "weather") brew(state, clock, command.kind);
  for (const city of state.cities) {
    const ours = city.owner === side;
    if (command.cheat === "win" && !ours) capture(state, city, side, clock);
    if (command.cheat === "lose" && ours) capture(state, city, foeOf(side), clock);
    if (command.cheat === "population" && ours) {
      city.population = Math.min(city.population + CHEAT_POPULATION, MAX_POPULATION);
    }
  }
  // At once, before a troop at the gates can undo it.
  judge(state, clock);
}

function apply(state: State, command: ConquestCommand, clock: Clock, seat: number): void {
  if (command.type === "difficulty") {
    state.difficulty = command.difficulty;
    if (difficulties.indexOf(state.difficulty) < difficulties.indexOf(state.easiest)) state.easiest = state.difficulty;
    return;
  }
  state.phase = "battle";
  if (command.type === "cheat") cheat(state, sideOf(seat), command, clock);
  else obey(state, sideOf(seat), command, clock);
}

/** The computer plays each side that has no seat. It sees what a seat there would, and meets the same checks. */
function computersTurn(state: State, clock: Clock): void {
  if (state.elapsed % toTicks(state.tuning.thinking[state.difficulty]) !== 0) return;
  for (let seat = seatCount(state); seat < sides.length; seat++) {
    const side = sideOf(seat);
    for (const order of minds[state.difficulty](view(state, seat), "player", clock)) {
      if (refuseOrder(state, side, order) === null) obey(state, side, order, clock);
    }
  }
}

function rest(state: State): void {
  if (--state.lull > 0) return;
  if (state.phase === "briefing") {
    state.phase = "battle";
    return;
  }
  state.banked += scoreLeft(state);
  layOut(state, state.level + 1);
  brief(state, BRIEFING_SECONDS);
}

function step(state: State, clock: Clock): void {
  if (state.result) return;
  if (state.phase !== "battle") {
    rest(state);
    return;
  }
  state.elapsed++;
  computersTurn(state, clock);
  stepCities(state);
  stepWeather(state, clock);
  march(state, clock);
  fight(state, clock);
  retain(state.shots, (shot) => fly(state, shot, clock));
  retain(state.troops, (troop) => troop.health > 0);
  judge(state, clock);
}

export const rules: Rules<ConquestKinds> = {
  game: "conquest",
  revision: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema,
  commandSchema,
  seats: seatCount,
  start,
  refuse,
  apply,
  step,
  view,
  outcome,
  standing,
};
