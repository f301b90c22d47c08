import { at } from "../../../../core/lists.ts";
import { refuseToChoose } from "../../../../core/offer.ts";
import type { ModeRules } from "../../../../core/rules.ts";
import { raiseBarriers, trample } from "../barriers.ts";
import type { InvadersCommand } from "../commands.ts";
import { WIDTH } from "../field.ts";
import { moveShip, refuseToSteer, steer } from "../helm.ts";
import { dropBomb, fallBombs } from "./bombs.ts";
import { centreOf, living, march, muster } from "./formation.ts";
import { dropPickup, flySaucer } from "./saucer.ts";
import { harder, type Setup, type Stage } from "./setup.ts";
import { fire, refuseToFire } from "./ship.ts";
import { flyShots } from "./shots.ts";
import type { Event, InvadersTick, State } from "./state.ts";
import { type ClassicView, view } from "./view.ts";

export interface ClassicKinds {
  setup: Setup;
  state: State;
  command: InvadersCommand;
  view: ClassicView;
  event: Event;
}

export const ARRIVAL_TICKS = 90;
const CLEARED_TICKS = 120;
const STAGE_BONUS = 200;
const LIFE_BONUS = 1000;

function arrival(stage: Stage): Pick<State, "stage" | "phase" | "wait" | "formation" | "barriers"> {
  return {
    stage,
    phase: "arriving",
    wait: ARRIVAL_TICKS,
    formation: muster(stage),
    barriers: raiseBarriers(stage.barriers),
  };
}

function start(setup: Setup): State {
  return {
    setup,
    ...arrival(at(setup.stages, 0)),
    stagesCleared: 0,
    result: null,
    score: 0,
    lives: setup.tuning.lives,
    streak: 0,
    volleys: 0,
    hits: 0,
    ship: { x: WIDTH / 2, direction: 0, creep: false, run: 0, reload: 0, safety: 0 },
    shots: [],
    bombs: [],
    saucer: null,
    saucerWait: setup.tuning.saucerEvery >> 1,
    pickup: null,
    power: null,
    nextId: 0,
  };
}

function clearStage(state: State, tick: InvadersTick): void {
  const { setup, stage } = state;
  const last = ++state.stagesCleared === setup.stages.length && !setup.endless;
  const repaired = state.lives < setup.tuning.lives;
  const bonus = STAGE_BONUS * stage.number + (last ? LIFE_BONUS * state.lives : 0);
  if (repaired) state.lives++;
  state.score += bonus;
  state.shots = [];
  state.bombs = [];
  state.saucer = null;
  state.phase = "cleared";
  state.wait = CLEARED_TICKS;
  if (last) state.result = "won";
  tick.emit({ type: "cleared", number: stage.number, bonus, repaired });
}

function battle(state: State, tick: InvadersTick): void {
  const { ship, power, formation } = state;
  if (ship.reload > 0) ship.reload--;
  if (ship.safety > 0) ship.safety--;
  if (power && --power.left === 0) state.power = null;

  flyShots(state, tick);
  if (formation.alive === 0) {
    clearStage(state, tick);
    return;
  }
  if (march(state, tick)) for (const alien of living(formation)) trample(state.barriers, centreOf(formation, alien));
  flySaucer(state, tick);
  dropBomb(state, tick);
  fallBombs(state, tick);
}

function step(state: State, tick: InvadersTick): void {
  if (tick.number === 0) tick.emit({ type: "stage", number: state.stage.number });
  if (state.phase !== "hit") {
    moveShip(state.ship, state.setup.tuning);
    dropPickup(state, tick);
  }
  if (state.phase === "battle") {
    battle(state, tick);
  } else if (--state.wait === 0 && state.phase === "cleared") {
    Object.assign(state, arrival(state.setup.stages[state.stagesCleared] ?? harder(state.stage)));
    tick.emit({ type: "stage", number: state.stage.number });
  } else if (state.wait === 0) {
    state.phase = "battle";
  }
}

function apply(state: State, command: InvadersCommand, tick: InvadersTick): void {
  if (command.type === "fire") fire(state, tick);
  else if (command.type === "steer") steer(state.ship, command);
}

function refuse(state: State, command: InvadersCommand): string | null {
  if (command.type === "fire") return refuseToFire(state);
  if (command.type === "steer") return refuseToSteer(state.ship, command);
  return command.type === "dash" ? "This ship has no dash" : refuseToChoose([], command);
}

function causeOfLoss(state: State): string {
  return state.lives === 0 ? "The last ship was destroyed." : "The aliens landed.";
}

export const classic: ModeRules<ClassicKinds> = {
  start,
  refuse,
  apply,
  step,
  view,
  outcome: (state) => state.result,
  standing: (state) => ({ score: state.score, ...(state.result === "lost" && { cause: causeOfLoss(state) }) }),
};
