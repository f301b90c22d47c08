import { chance, type Dice, pick } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import type { RescueCommand, RescueKinds } from "../rules/index.ts";

const LEANS = [-1, 0, 1] as const;

export function randomBot(dice: Dice): Bot<RescueKinds> {
  return (view) => {
    const commands: RescueCommand[] = [];
    if (chance(dice, 40)) commands.push({ type: "steer", x: pick(dice, LEANS), y: pick(dice, LEANS) });
    if (chance(dice, 30)) commands.push({ type: "strike" });
    if (view.inventory.bed && chance(dice, 3)) commands.push({ type: "hide" });
    return commands;
  };
}
