import { at } from "../../../../core/lists.ts";
import { refuseToChoose } from "../../../../core/offer.ts";
import type { ModeRules, Result, Standing } from "../../../../core/rules.ts";
import type { RescueCommand } from "../commands.ts";
import { steer } from "../hero.ts";
import { PATIENCE } from "../hints.ts";
import { CHEER_EVERY } from "../items.ts";
import { placeOf } from "../state.ts";
import { mendCurtains } from "./furniture.ts";
import { stepHarms } from "./harms.ts";
import { stepHazards } from "./hazards.ts";
import { roll, stepHero, toggleCover } from "./heroes.ts";
import { stepLoot } from "./loot.ts";
import { buryTheDead, stepMonsters } from "./monsters.ts";
import { choose, offerOf } from "./offers.ts";
import { stepPack } from "./pack.ts";
import { stepDoors, stepFight } from "./rooms.ts";
import { scoreOf } from "./score.ts";
import type { HauntSetup } from "./setup.ts";
import { stepShots } from "./shots.ts";
import { lairOf, skipToBoss, start } from "./start.ts";
import { type HauntEvent, type HauntTick, isFighting, isStanding, type State } from "./state.ts";
import { view } from "./view.ts";
import type { HauntView } from "./view-types.ts";
import { strike } from "./weapons.ts";
import { causeOf } from "./words.ts";

export interface HauntKinds {
  setup: HauntSetup;
  state: State;
  command: RescueCommand;
  view: HauntView;
  event: HauntEvent;
}

function refuse(state: State, command: RescueCommand, seat: number): string | null {
  const { offering } = state;
  const hero = at(state.heroes, seat);
  if (command.type === "steer") return null;
  if (command.type === "choose") {
    return refuseToChoose(offering?.seat === seat ? offerOf(state, offering).options.map(({ id }) => id) : [], command);
  }
  if (state.party !== null) return "Every puppy is safe";
  if (offering) return offering.seat === seat ? "Choose first" : "The other player is choosing";
  if (!isStanding(hero)) return "You are down, until your friend stands by you";
  switch (command.type) {
    case "strike":
      return null;
    case "roll":
      return hero.winded > 0 || hero.roll ? "You are out of breath" : null;
    case "hide":
      if (hero.roll) return "You cannot hide in the middle of a roll";
      return state.bed ? null : "You have no bed to hide under yet";
    case "skip":
      if (state.above.length > 0) return null;
      return lairOf(state) < 0
        ? "There is no boss to skip to"
        : lairOf(state) === state.here
          ? "You are in the last room already"
          : null;
    default:
      return "That works only in the A* lab";
  }
}

function apply(state: State, command: RescueCommand, tick: HauntTick, seat: number): void {
  const hero = at(state.heroes, seat);
  const hid = hero.hidden !== null;
  if (command.type === "steer")
    steer({ hero, tuning: state.tuning }, command.x, command.y, command.creep === true, tick);
  else if (command.type === "strike") strike(state, hero, tick);
  else if (command.type === "roll") roll(state, hero, command.x ?? 0, command.y ?? 0, tick);
  else if (command.type === "hide") toggleCover(state, hero, tick);
  else if (command.type === "skip") skipToBoss(state, tick);
  else if (command.type === "choose" && state.offering) choose(state, state.offering, command.option, tick);
  // The bed fools a room once, or diving in and out of it would keep every monster from attacking.
  state.wary ||= hid && hero.hidden === null;
}

function step(state: State, tick: HauntTick): void {
  if (state.party !== null) {
    if (state.party-- % CHEER_EVERY === 0) tick.emit({ type: "cheer", ...placeOf(at(state.heroes, 0)) });
    return;
  }
  if (state.offering) return;
  for (const hero of state.heroes) stepHero(state, hero, tick);
  stepShots(state, tick);
  // Harms move before monsters announce new ones, so that each waits for the whole of its warning.
  stepHarms(state, tick);
  stepHazards(state, tick);
  if (state.monsters.length > 0) stepMonsters(state, tick);
  stepPack(state, tick);
  mendCurtains(state);
  if (isFighting(state)) {
    buryTheDead(state, tick);
    stepFight(state, tick);
  } else stepDoors(state, tick);
  if (state.party === null) stepLoot(state, tick);
  if (++state.stalled % PATIENCE === 0) tick.emit({ type: "hint", ...placeOf(at(state.heroes, 0)) });
  state.clock++;
}

function outcome(state: State): Result | null {
  if (state.party !== null) return state.party === 0 ? "won" : null;
  return state.heroes.some(isStanding) ? null : "lost";
}

function standing(state: State): Standing {
  const { difficulty, lastHarm } = state;
  return {
    score: scoreOf(state),
    difficulty,
    ...(state.skipped && { shortcuts: ["skipped"] }),
    ...(outcome(state) === "lost" && lastHarm && { cause: causeOf(state, lastHarm) }),
  };
}

export const haunt: ModeRules<HauntKinds> = { start, refuse, apply, step, view, outcome, standing };
