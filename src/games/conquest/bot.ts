import { between, chance, type Dice, pick } from "../../core/dice.ts";
import type { Bot } from "../../core/game.ts";
import type { ConquestKinds } from "./rules/index.ts";
import { hard } from "./rules/minds/hard.ts";
import { FIELD } from "./rules/setup.ts";

/** Asked five times a second, it takes this many turns over each order: a click on a source and one on a target. */
const TURNS_AN_ORDER = 3;

/** Thinks like the hard opponent, with a person's hands: one order at a time, and a pause to look between plans. */
export function autoBot(dice: Dice): Bot<ConquestKinds> {
  let planned: ConquestKinds["command"][] = [];
  let wait = between(dice, 2, 6);
  return (view) => {
    if (view.phase === "victory") planned = [];
    if (--wait > 0 || view.phase === "victory") return [];
    if (planned.length === 0) planned = hard(view, "player").slice(0, 5);
    wait = planned.length > 1 ? TURNS_AN_ORDER : between(dice, TURNS_AN_ORDER, 6);
    return planned.splice(0, 1);
  };
}

export function randomBot(dice: Dice): Bot<ConquestKinds> {
  return (view) => {
    const cities = view.cities.filter((city) => city.owner === "player");
    if (cities.length === 0 || !chance(dice, 15)) return [];
    const ground = { x: between(dice, 0, FIELD.width), y: between(dice, 0, FIELD.height) };
    const to = chance(dice, 80) ? pick(dice, view.cities).id : ground;
    const troops = view.troops.filter((troop) => troop.owner === "player" && chance(dice, 50)).map(({ id }) => id);
    if (troops.length > 0 && chance(dice, 20)) return [{ type: "move", troops, to }];
    return [{ type: "send", from: [pick(dice, cities).id], to, percent: between(dice, 1, 100) }];
  };
}
