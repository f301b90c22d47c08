import { type Dice, pick } from "../../core/dice.ts";
import type { Bot, Rivalry } from "../../core/game.ts";
import type { Difficulty } from "../../core/rules.ts";
import type { ConquestKinds } from "./rules/index.ts";
import { minds } from "./rules/minds/index.ts";
import { decide } from "./rules/war/minds/index.ts";
import { temperNames } from "./rules/war/rows.ts";
import { isWar, type WarSetup } from "./rules/war/setup.ts";

/** Lets a mind decide once in so many seconds of battle, starting at `first`. */
function paced(first: number, seconds: number, mind: Bot<ConquestKinds>): Bot<ConquestKinds> {
  let next = first;
  return (view) => {
    if (view.phase !== "battle" || view.seconds < next) return [];
    next += seconds;
    return mind(view);
  };
}

/** A seat gets no levy, so this begins with no more people than its rival. */
function warOpponent({ tuning, war }: WarSetup, difficulty: Difficulty, dice: Dice): Bot<ConquestKinds> {
  const temper = war.tempers[pick(dice, temperNames)];
  const play = paced(0, tuning.thinking[difficulty], (view) => decide(view, war.skills[difficulty], temper, dice));
  return (view) => (view.offer ? [{ type: "choose", option: pick(dice, view.offer.options).id }] : play(view));
}

export const rivalry: Rivalry<ConquestKinds> = {
  mode: "random",
  opponent(setup, difficulty, dice) {
    if (isWar(setup)) return warOpponent(setup, difficulty, dice);
    const seconds = setup.tuning.thinking[difficulty];
    return paced(seconds, seconds, (view) => minds[difficulty](view, "player", dice));
  },
  areAllies: ({ war }) => war?.sides[1]?.owner === "ally",
};
