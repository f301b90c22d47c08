import { chance, type Dice, pick } from "../../../core/dice.ts";
import type { RaidCommand, RaidView } from "../rules/index.ts";
import { kindsIn } from "../rules/kinds.ts";

/** Where troops enter by gates: a hero, and then the whole army in any order, shared among the gates. */
export function deployAtGates(view: RaidView, dice: Dice): RaidCommand[] {
  if (!view.hero && view.heroChoices.length > 0) return [{ type: "hero", hero: pick(dice, view.heroChoices) }];
  const kinds = kindsIn(view.reserves);
  if (kinds.length === 0 || chance(dice, 20)) return [];
  return [{ type: "deploy", troop: pick(dice, kinds), at: pick(dice, view.gates) }];
}
