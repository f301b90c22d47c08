import { refuseToChoose } from "../../../core/offer.ts";
import type { ModeRules, Result, Standing } from "../../../core/rules.ts";
import type { RescueCommand } from "./commands.ts";
import { skipToBoss, stepDoors } from "./doors.ts";
import { emerge, hide, steer, stepHero } from "./hero.ts";
import { stepHints } from "./hints.ts";
import { CHEER_EVERY, stepItems } from "./items.ts";
import { applyInLab, refuseInLab, stepLab } from "./lab.ts";
import { stepMonsters } from "./monsters.ts";
import { stepPhases } from "./phases.ts";
import { stepPuppies } from "./puppies.ts";
import { scoreOf } from "./score.ts";
import type { RescueSetup } from "./setup.ts";
import { start } from "./start.ts";
import { placeOf, type RescueEvent, type RescueTick, roomOf, type State } from "./state.ts";
import { stepSword, strike } from "./sword.ts";
import { type RescueView, view } from "./view.ts";

/** Those of the story and the lab. */
export interface StoryKinds {
  setup: RescueSetup;
  state: State;
  command: RescueCommand;
  view: RescueView;
  event: RescueEvent;
}

function refuse(state: State, command: RescueCommand): string | null {
  if (command.type === "steer") return null;
  if (state.party !== null) return "Every puppy is safe";
  switch (command.type) {
    case "strike":
      return null;
    case "hide":
      return state.bed ? null : "You have no bed to hide under yet";
    case "skip":
      if (state.mode === "lab") return "There is no boss in the lab";
      return state.here === state.rooms.length - 1 ? "You are in the last room already" : null;
    case "roll":
      return "You can roll only in Haunt";
    case "choose":
      return refuseToChoose([], command);
    default:
      return refuseInLab(state, command);
  }
}

function apply(state: State, command: RescueCommand, tick: RescueTick): void {
  const { seeker } = roomOf(state);
  if (command.type === "steer") steer(state, command.x, command.y, command.creep === true, tick);
  else if (command.type === "strike") strike(state, tick);
  else if (command.type === "hide") (state.hero.hidden === null ? hide : emerge)(state, tick);
  else if (command.type === "skip") skipToBoss(state, tick);
  else if (seeker && command.type !== "roll" && command.type !== "choose") applyInLab(state, seeker, command);
}

function step(state: State, tick: RescueTick): void {
  if (state.party !== null) {
    if (state.party-- % CHEER_EVERY === 0) tick.emit({ type: "cheer", ...placeOf(state.hero) });
    return;
  }
  stepHero(state, tick);
  stepDoors(state, tick);
  stepSword(state, tick);
  const { seeker } = roomOf(state);
  if (seeker) {
    stepLab(state, seeker, tick);
    return;
  }
  stepPhases(state, tick);
  stepItems(state, tick);
  stepMonsters(state, tick);
  stepPuppies(state, tick);
  stepHints(state, tick);
  state.timeLeft--;
}

function outcome(state: State): Result | null {
  if (state.party !== null) return state.party === 0 ? "won" : null;
  return state.hero.health === 0 || state.timeLeft === 0 ? "lost" : null;
}

function standing(state: State): Standing {
  const cause = state.hero.health === 0 ? "The hero ran out of health." : "Time ran out.";
  return {
    score: scoreOf(state),
    ...(state.skipped && { shortcuts: ["skipped"] }),
    ...(outcome(state) === "lost" && { cause }),
  };
}

export const story: ModeRules<StoryKinds> = { start, refuse, apply, step, view, outcome, standing };
