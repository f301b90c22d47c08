import { between, type Dice } from "../../../../core/dice.ts";
import type { Bot } from "../../../../core/game.ts";
import { least } from "../../../../core/lists.ts";
import type { Offer } from "../../../../core/offer.ts";
import type { ExpeditionView } from "../../rules/expedition/view.ts";
import { squaredGap, tileAt } from "../../rules/geometry.ts";
import type { RaidCommand, RaidKinds, RaidView } from "../../rules/index.ts";
import { captain } from "./captain.ts";
import { general } from "./general.ts";
import { shoreOf } from "./reading.ts";

/** In looks, of which there are five a second: the time that it takes over an offer, and over a new village. */
const READING = 8;
const SCOUTING = [15, 25] as const;
/** In the second seat, it leaves the offers and the purse to the first for this long. */
const DEFERENCE = 100;
/** In gold: what it reckons that a step up in danger costs, at each depth. */
const DANGER_COST = 14;

/** Rewards that pay the more the sooner they are taken, and those that count for most in the citadel. */
const EARNERS = ["looter", "bounty", "veterans", "interest", "charms"];
const SIEGECRAFT = ["healer", "longbows", "pressGang", "shatter", "hurl", "heal", "quake", "mage", "rider"];
const LAST_DEPTH = 7;

/** Takes gold early and siegecraft late, and goes for the richer village unless it is too poor to win it. */
function choose({ options }: Offer, trip: ExpeditionView, dice: Dice): RaidCommand[] {
  const appeal = (id: string): number => {
    const route = trip.routes.find((each) => each.id === id);
    if (route) return route.loot - route.danger * DANGER_COST * trip.depth * (trip.purse < route.purse / 2 ? 2 : 1);
    if (EARNERS.includes(id)) return (trip.purse > 2 * trip.cap ? 2 : 6) * (LAST_DEPTH - 1 - trip.depth);
    return SIEGECRAFT.includes(id) ? 24 : 8;
  };
  const best = least(options, ({ id }) => -appeal(id) - dice.roll(20));
  return best ? [{ type: "choose", option: best.id }] : [];
}

/** Drops the hero beside the army, once that has gone in. */
function followArmy(view: RaidView): RaidCommand[] {
  const [hero] = view.heroChoices;
  const leader = hero && view.seconds > 4 ? view.troops.find(({ health }) => health > 0) : undefined;
  const at = leader && least(shoreOf(view), (spot) => squaredGap(leader, tileAt(spot)));
  return hero && at ? [{ type: "hero", hero, at }] : [];
}

export function expeditionBot(dice: Dice): Bot<RaidKinds> {
  let level = 0;
  let looks = 0;
  let scouting = 0;
  let inCommand = false;
  let command = general(dice);
  let lead = captain(dice);
  let reading = 0;
  return (view) => {
    const trip = view.expedition;
    if (!trip) return [];
    const deference = view.seat === 0 ? 0 : DEFERENCE;
    reading = view.offer ? reading + 1 : 0;
    if (view.offer) return reading > deference && reading % READING === 0 ? choose(view.offer, trip, dice) : [];
    if (trip.ending) return [];
    if (view.level !== level) {
      [level, looks, inCommand] = [view.level, 0, false];
      [scouting, command, lead] = [between(dice, ...SCOUTING), general(dice), captain(dice)];
    }
    inCommand ||= ++looks > scouting + deference && (view.seat === 0 || trip.spent === 0);
    return [...(inCommand ? command(view, trip) : followArmy(view)), ...lead(view)];
  };
}
