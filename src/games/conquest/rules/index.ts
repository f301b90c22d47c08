import { at, retain } from "../../../core/lists.ts";
import { difficulties, type Rules, type Standing } from "../../../core/rules.ts";
import { capture, found, stepCities } from "./cities.ts";
import { type Cheat, type ConquestCommand, commandSchema } from "./commands.ts";
import { minds } from "./minds/index.ts";
import { obey, refuseOrder } from "./orders.ts";
import { MAX_POPULATION, MAX_STORMS, type Setup, setupSchema, TICKS_PER_SECOND, toTicks } from "./setup.ts";
import type { Clock, ConquestEvent, State } from "./state.ts";
import { fight, fly, march } from "./troops.ts";
import { type ConquestView, scoreLeft, view } from "./view.ts";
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

function start({ levels, tuning, difficulty }: Setup): State {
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
  };
  layOut(state, 0);
  if (levels.length > 1) brief(state, FIRST_BRIEFING_SECONDS);
  return state;
}

function refuse(state: State, command: ConquestCommand): string | null {
  if (command.type === "difficulty") {
    return command.difficulty === state.difficulty ? `The enemy already plays ${state.difficulty}` : null;
  }
  if (state.phase === "victory" || state.result) return "The battle is over";
  if (command.type !== "cheat") return refuseOrder(state, "player", command);
  return command.cheat === "weather" && state.storms.length >= MAX_STORMS ? "The sky is full" : null;
}

function judge(state: State, clock: Clock): void {
  let held = 0;
  for (const city of state.cities) if (city.owner === "player") held++;
  if (held === 0 || scoreLeft(state) === 0) {
    state.result = "lost";
  } else if (held === state.cities.length) {
    clock.emit({ type: "victory" });
    state.phase = "victory";
    state.lull = toTicks(VICTORY_SECONDS);
    if (state.level === state.levels.length - 1) state.result = "won";
  }
}

function cheat(state: State, command: Cheat, clock: Clock): void {
  state.cheated = true;
  if (command.cheat === "weather") brew(state, clock, command.kind);
  for (const city of state.cities) {
    const ours = city.owner === "player";
    if (command.cheat === "win" && !ours) capture(state, city, "player", clock);
    if (command.cheat === "lose" && ours) capture(state, city, "enemy", clock);
    if (command.cheat === "population" && ours) {
      city.population = Math.min(city.population + CHEAT_POPULATION, MAX_POPULATION);
    }
  }
  // At once, before a troop at the gates can undo it.
  judge(state, clock);
}

function apply(state: State, command: ConquestCommand, clock: Clock): void {
  if (command.type === "difficulty") {
    state.difficulty = command.difficulty;
    if (difficulties.indexOf(state.difficulty) < difficulties.indexOf(state.easiest)) state.easiest = state.difficulty;
    return;
  }
  state.phase = "battle";
  if (command.type === "cheat") cheat(state, command, clock);
  else obey(state, "player", command, clock);
}

/** The opponent sees the player's own view, and its orders meet the same checks. */
function opponentsTurn(state: State, clock: Clock): void {
  if (state.elapsed % toTicks(state.tuning.thinking[state.difficulty]) !== 0) return;
  for (const order of minds[state.difficulty](view(state), "enemy", clock)) {
    if (refuseOrder(state, "enemy", order) === null) obey(state, "enemy", order, clock);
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
  opponentsTurn(state, clock);
  stepCities(state);
  stepWeather(state, clock);
  march(state, clock);
  fight(state, clock);
  retain(state.shots, (shot) => fly(state, shot, clock));
  retain(state.troops, (troop) => troop.health > 0);
  judge(state, clock);
}

function standing(state: State): Standing {
  const score = state.result === "lost" ? state.taken * state.tuning.consolation : state.banked + scoreLeft(state);
  return { score, difficulty: state.easiest, shortcuts: state.cheated ? ["cheated"] : [] };
}

export const rules: Rules<ConquestKinds> = {
  game: "conquest",
  revision: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema,
  commandSchema,
  start,
  refuse,
  apply,
  step,
  view,
  outcome: (state) => state.result,
  standing,
};
