import * as v from "valibot";
import { at, range, retain } from "../../../core/lists.ts";
import { difficulties, type Rules } from "../../../core/rules.ts";
import { capture, found, stepCities } from "./cities.ts";
import { type Cheat, type ConquestCommand, commandSchema } from "./commands.ts";
import { minds } from "./minds/index.ts";
import { obey, refuseOrder } from "./orders.ts";
import { isContest, isFriend, levelCount, outcome, scoreLeft, seatCount, sideOf, standing, verdict } from "./seats.ts";
import {
  duelSides,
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
import { obeyCommand, refuseCommand } from "./war/commands.ts";
import { awaitChoices, declareWar, stepWar } from "./war/index.ts";
import { judgeWar } from "./war/judge.ts";
import { fixturesOf, levelFor } from "./war/maps/index.ts";
import { isWar, type WarSetup, type WarTuning, warSetupSchema } from "./war/setup.ts";
import type { Fixture } from "./war/state.ts";
import { isChoosing } from "./war/view.ts";
import { brew, stepWeather } from "./weather.ts";

export type { ConquestCommand, ConquestView };

export interface ConquestKinds {
  setup: Setup | WarSetup;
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

function layOutBattle(state: State, tuning: WarTuning, fixtures: Fixture[], clock: Clock): void {
  state.levels = [...state.levels, levelFor(at(fixtures, 0), tuning)];
  layOut(state, state.levels.length - 1);
  declareWar(state, tuning, fixtures.slice(1), clock);
}

/** Nothing grows or moves until the player's first order, or until the time is up. */
function brief(state: State, seconds: number): void {
  state.phase = "briefing";
  state.lull = toTicks(seconds);
}

function start(setup: Setup | WarSetup, clock: Clock): State {
  const { tuning, difficulty, players } = setup;
  const state: State = {
    levels: isWar(setup) ? [] : setup.levels,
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
  if (isWar(setup)) layOutBattle(state, setup.war, fixturesOf(setup, clock), clock);
  else layOut(state, 0);
  if (state.levels.length > 1 || state.war) brief(state, isContest(state) ? BRIEFING_SECONDS : FIRST_BRIEFING_SECONDS);
  return state;
}

function refuse(state: State, command: ConquestCommand, seat: number): string | null {
  if (command.type === "difficulty") {
    if (isContest(state)) return "There is no difficulty to change between two players";
    return command.difficulty === state.difficulty ? `The enemy already plays ${state.difficulty}` : null;
  }
  if (state.phase === "victory" || state.result) return "The battle is over";
  if (command.type !== "cheat") return refuseCommand(state, sideOf(seat), command);
  if (isContest(state)) return "There are no cheats between two players";
  return command.cheat === "weather" && state.storms.length >= MAX_STORMS ? "The sky is full" : null;
}

function judge(state: State, clock: Clock): void {
  if (state.war && !judgeWar(state, state.war, clock)) return;
  const result = verdict(state, sideOf(0));
  if (!result) return;
  if (result === "lost" || state.level === levelCount(state) - 1) state.result = result;
  const victors = sides.slice(0, seatCount(state)).filter((side) => verdict(state, side) === "won");
  if (victors.length === 0) return;
  for (const owner of victors) clock.emit({ type: "victory", owner });
  state.phase = "victory";
  state.lull = toTicks(VICTORY_SECONDS);
}

function cheat(state: State, side: Side, command: Cheat, clock: Clock): void {
  state.cheated = true;
  if (command.cheat === "weather") brew(state, clock, command.kind);
  for (const city of state.cities) {
    const ours = city.owner === side;
    if (command.cheat === "win" && !isFriend(state, city.owner, side)) capture(state, city, side, clock);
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
  // In a war between people, one hasty order must not cut short the others' look at the map.
  const waits = state.war && (command.type === "choose" || isContest(state) || isChoosing(state, state.war));
  if (!waits) state.phase = "battle";
  if (command.type === "cheat") cheat(state, sideOf(seat), command, clock);
  else obeyCommand(state, sideOf(seat), command, clock);
  if (command.type === "surrender") judge(state, clock);
}

/** The computer plays each side that has no seat. It sees what a seat there would, and meets the same checks. */
function computersTurn(state: State, clock: Clock): void {
  if (state.elapsed % toTicks(state.tuning.thinking[state.difficulty]) !== 0) return;
  for (let seat = seatCount(state); seat < duelSides.length; seat++) {
    const side = sideOf(seat);
    for (const order of minds[state.difficulty](view(state, seat), "player", clock)) {
      if (refuseOrder(state, side, order) === null) obey(state, side, order, clock);
    }
  }
}

function rest(state: State, clock: Clock): void {
  if (state.war && isChoosing(state, state.war)) {
    awaitChoices(state, state.war, clock);
    return;
  }
  if (--state.lull > 0) return;
  if (state.phase === "briefing") {
    state.phase = "battle";
    return;
  }
  state.banked += scoreLeft(state);
  if (state.war) layOutBattle(state, state.war.tuning, state.war.ahead, clock);
  else layOut(state, state.level + 1);
  brief(state, BRIEFING_SECONDS);
}

function step(state: State, clock: Clock): void {
  if (state.result) return;
  if (state.phase !== "battle") {
    rest(state, clock);
    return;
  }
  state.elapsed++;
  if (state.war) stepWar(state, state.war, clock);
  else computersTurn(state, clock);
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
  setupSchema: v.lazy((setup) => (isWar(setup) ? warSetupSchema() : setupSchema)),
  commandSchema,
  constants: new Set(["levels", "tuning", "ahead", "costs", "journeys", "unhashed"]),
  seats: seatCount,
  start,
  refuse,
  apply,
  step,
  view,
  outcome,
  standing,
};
