import { late } from "../../core/bots.ts";
import { between, chance, type Dice, pick } from "../../core/dice.ts";
import type { Bot } from "../../core/game.ts";
import { at, least, sum } from "../../core/lists.ts";
import { distance } from "../../core/maths.ts";
import { warTuning } from "./levels/war.ts";
import type { ConquestCommand, ConquestKinds, ConquestView } from "./rules/index.ts";
import { hard } from "./rules/minds/hard.ts";
import { idle } from "./rules/orders.ts";
import { FIELD } from "./rules/setup.ts";
import type { CityView } from "./rules/view.ts";
import { decide } from "./rules/war/minds/index.ts";
import { workNames } from "./rules/war/rows.ts";
import type { Skill, Temper } from "./rules/war/setup.ts";
import type { WarView } from "./rules/war/view.ts";

/** Asked five times a second, it takes this many turns over each order: a click on a source and one on a target. */
const TURNS_AN_ORDER = 3;
export const EVEN_TEMPER: Temper = { attack: 1, raise: 1, tower: 1, forge: 1, caution: 1, spite: 1 };

/** It has one order at a time, and prefers to let its rivals wear each other down. */
const AUTO_SKILL: Skill = { ...warTuning.skills.hard, plans: 1, wariness: 0.55, restraint: 60 };
const AUTO_TEMPER: Temper = { ...EVEN_TEMPER, caution: 0.6, spite: 1.8 };

/** Gives a mind a person's hands: one order at a time, and a pause to look between plans. */
function byHand(dice: Dice, mind: (view: ConquestView) => ConquestCommand[]): Bot<ConquestKinds> {
  let planned: ConquestCommand[] = [];
  let wait = between(dice, 2, 6);
  return (view) => {
    if (view.phase === "victory") planned = [];
    if (--wait > 0 || view.phase === "victory") return [];
    if (planned.length === 0) planned = mind(view);
    wait = planned.length > 1 ? TURNS_AN_ORDER : between(dice, TURNS_AN_ORDER, 6);
    return planned.splice(0, 1);
  };
}

function anyChoice({ offer }: ConquestView, dice: Dice): ConquestCommand[] | null {
  return offer && [{ type: "choose", option: pick(dice, offer.options).id }];
}

/** Thinks like the hard opponent. */
export function autoBot(dice: Dice): Bot<ConquestKinds> {
  let play: Bot<ConquestKinds> | undefined;
  return (view) => {
    play ??= view.war
      ? late<ConquestKinds>(
          byHand(dice, (seen) => anyChoice(seen, dice) ?? decide(seen, AUTO_SKILL, AUTO_TEMPER, dice)),
        )
      : byHand(dice, (seen) => hard(seen, "player").slice(0, 5));
    return play(view);
  };
}

function notOurs({ cities }: ConquestView): CityView[] {
  return cities.filter(({ owner }) => owner === "enemy" || owner === "neutral");
}

function everybodyAtNearest(view: ConquestView): ConquestCommand[] {
  const ready = view.cities.filter((city) => city.owner === "player" && idle(city) > 0);
  return ready.flatMap((from): ConquestCommand[] => {
    const to = least(notOurs(view), (city) => distance(from, city));
    return to ? [{ type: "send", from: [from.id], to: to.id, percent: 100 }] : [];
  });
}

/** As soon as it is charged: on the enemy city, or for a defender's power its own, that most attackers are bound for. */
export function powerAtBusiest({ side, cities, troops }: ConquestView, { sides }: WarView): ConquestCommand[] {
  const { commander, charge } = at(sides, side);
  if (charge < 1) return [];
  const holder = commander === "shield" || commander === "storm" ? "player" : "enemy";
  const busiest = least(cities, ({ id, owner }) =>
    owner === holder ? -troops.filter((troop) => troop.to === id && troop.owner !== owner).length : Infinity,
  );
  return busiest ? [{ type: "power", to: busiest.id }] : [];
}

/** Every standing order leads to the one city that is nearest to them all. */
function streamAtNearest(view: ConquestView, war: WarView): ConquestCommand[] {
  const own = view.cities.filter(({ owner }) => owner === "player");
  const to = least(notOurs(view), (city) => sum(own, ({ id }) => at(at(war.journeys, id), city.id)))?.id;
  const from = own.filter(({ supply }) => supply?.to !== to).map(({ id }) => id);
  const power = powerAtBusiest(view, war);
  return to === undefined || from.length === 0 ? power : [{ type: "supply", from, to }, ...power];
}

/** The best mindless way to play that is known. It looks once a second, and never builds or counts. */
export function simpleBot(dice: Dice): Bot<ConquestKinds> {
  let turn = 0;
  return (view) => {
    if (turn++ % 5 !== 0 || view.phase === "victory") return [];
    return view.war ? (anyChoice(view, dice) ?? streamAtNearest(view, view.war)) : everybodyAtNearest(view);
  };
}

function anyWarCommand(view: ConquestView, city: number, dice: Dice): ConquestCommand {
  const to = pick(dice, view.cities).id;
  return pick<ConquestCommand>(dice, [
    { type: "build", city, work: pick(dice, workNames) },
    { type: "supply", from: [city], to: chance(dice, 50) ? to : null },
    { type: "power", to },
    { type: "mark", city: to },
  ]);
}

export function randomBot(dice: Dice): Bot<ConquestKinds> {
  return (view) => {
    const cities = view.cities.filter((city) => city.owner === "player");
    if (view.offer) return anyChoice(view, dice) ?? [];
    if (cities.length === 0 || !chance(dice, 15)) return [];
    if (view.war && chance(dice, 30)) return [anyWarCommand(view, pick(dice, cities).id, dice)];
    const ground = { x: between(dice, 0, FIELD.width), y: between(dice, 0, FIELD.height) };
    const to = chance(dice, 80) ? pick(dice, view.cities).id : ground;
    const troops = view.troops.filter((troop) => troop.owner === "player" && chance(dice, 50)).map(({ id }) => id);
    if (troops.length > 0 && chance(dice, 20)) return [{ type: "move", troops, to }];
    return [{ type: "send", from: [pick(dice, cities).id], to, percent: between(dice, 1, 100) }];
  };
}
