import { chance, type Dice, pick } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import type { RescueCommand, RescueKinds } from "../rules/index.ts";
import { autoBot as storyBot } from "./auto.ts";
import { autoBot as hauntBot } from "./haunt/auto.ts";
import { simpleBot as simpleInHaunt } from "./haunt/simple.ts";
import { simpleBot as simpleInStory } from "./simple.ts";

const LEANS = [-1, 0, 1] as const;

export function autoBot(dice: Dice): Bot<RescueKinds> {
  const [story, haunt] = [storyBot(dice), hauntBot(dice)];
  return (view) => (view.mode === "haunt" ? haunt(view) : story(view));
}

export function simpleBot(): Bot<RescueKinds> {
  const haunt = simpleInHaunt();
  return (view) => (view.mode === "haunt" ? haunt(view) : simpleInStory(view));
}

export function randomBot(dice: Dice): Bot<RescueKinds> {
  return (view) => {
    if (view.offer) return [{ type: "choose", option: pick(dice, view.offer.options).id }];
    const commands: RescueCommand[] = [];
    if (chance(dice, 40)) commands.push({ type: "steer", x: pick(dice, LEANS), y: pick(dice, LEANS) });
    if (chance(dice, 30)) commands.push({ type: "strike" });
    if (view.inventory.bed && chance(dice, 3)) commands.push({ type: "hide" });
    if (view.mode === "haunt" && chance(dice, 5)) commands.push({ type: "roll" });
    return commands;
  };
}
