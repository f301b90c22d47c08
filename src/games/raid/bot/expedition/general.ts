import { type Dice, pick } from "../../../../core/dice.ts";
import { least, sum } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { inRange } from "../../rules/aim.ts";
import type { ExpeditionView } from "../../rules/expedition/view.ts";
import { squaredGap, tileAt } from "../../rules/geometry.ts";
import type { RaidCommand, RaidView } from "../../rules/index.ts";
import { standing } from "../sight.ts";
import { castIfWorthIt, rallyIfWorthIt, worthOf } from "./magic.ts";
import { muster, type Recruit } from "./muster.ts";
import { chooseFront, defencesIn, type Front, keysOf, shoreOf } from "./reading.ts";

/** In gold: the army that it brings for each defence, and the least that it sees through against each that is left. */
const FIRST_WAVE = 36;
const ENOUGH = 20;
const HERO_WORTH = 60;
/** The share of the budget that goes into a first wave. The rest is for spells, and then for another wave. */
const OPENING = { star: 0.9, hall: 0.7 };
/** In gold: the army in the citadel below which all that is left goes in. */
const LAST_RESERVE = 240;
/** What it takes a star to be worth, in gold. */
const STAR_WORTH = 20;
/** In seconds. */
const LURE_WAIT = 5;
const HERO_WAIT = 7;
const WAVE_GAP = 10;
const STALEMATE = 20;
const LAST_CALL = 70;

type General = (view: RaidView, trip: ExpeditionView) => RaidCommand[];

function strengthOf(view: RaidView, trip: ExpeditionView): number {
  const heroes = sum([view.hero, view.partner], (hero) => (hero ? (HERO_WORTH * hero.health) / hero.maxHealth : 0));
  // With the defences down, those who came for them are of little more use.
  const armed = defencesIn(view).length > 0;
  return (
    heroes + sum(view.troops, (troop) => (armed || !trip.stats[troop.kind]?.unarmedFactor ? worthOf(trip, troop) : 0))
  );
}

function isSecured(view: RaidView, trip: ExpeditionView): boolean {
  return trip.goal === "star" && view.stars > 0;
}

/** The gold to send in now. Once a star is won, more goes in only if the loot that is left would repay it. */
function waveFor(view: RaidView, trip: ExpeditionView): number {
  const defences = defencesIn(view).filter(({ kind }) => kind !== "guard").length;
  const { budget, goal, spent } = trip;
  if (view.destruction === 0 && spent < 20)
    return Math.min(budget * OPENING[goal], goal === "hall" ? Infinity : FIRST_WAVE * Math.max(2, defences));
  const late = (view.timeLimit ?? Infinity) - view.seconds < LAST_CALL && !isSecured(view, trip);
  const strength = strengthOf(view, trip);
  if (goal === "hall") return late || strength < LAST_RESERVE ? budget : 0;
  if (!late && strength >= Math.max(10, ENOUGH * defences)) return 0;
  const wanted = Math.min(budget, Math.max(late ? budget : 15, 0.8 * FIRST_WAVE * defences - strength));
  const prize = sum(standing(view), ({ gold = 0 }) => gold) + STAR_WORTH * (3 - view.stars);
  return isSecured(view, trip) && prize < wanted ? 0 : wanted;
}

/** A place by the front from which one troop would bring the guards out. */
function lureSpot(view: RaidView, { spots }: Front): Point | undefined {
  const houses = defencesIn(view).filter(({ garrison }) => garrison);
  return spots.find((spot) => houses.some((house) => inRange(house, house.weapon, tileAt(spot))));
}

/** Looters go in by the nearest storehouse, and everyone else along the front. */
function spotFor(view: RaidView, { troop }: Recruit, { spots }: Front, dice: Dice): Point | undefined {
  if (spots.length === 0) return undefined;
  const open = troop === "looter" ? standing(view).filter(({ gold, enclosed }) => gold && !enclosed) : [];
  if (open.length === 0) return pick(dice, troop === "breaker" || troop === "giant" ? spots.slice(0, 5) : spots);
  const store = pick(dice, open);
  return least(shoreOf(view), (spot) => squaredGap(store, tileAt(spot)));
}

/** The buildings that a wave may be sent towards. */
function goalsOf(view: RaidView, trip: ExpeditionView): RaidView["buildings"] {
  const keys = keysOf(view);
  const upright = standing(view);
  const store = isSecured(view, trip) ? upright.find(({ gold }) => gold) : undefined;
  return store ? [store] : keys.length > 0 ? keys : upright;
}

/** Spends the purse in one siege: a wave at the weakest side, spells where they pay, and more only as it is needed. */
export function general(dice: Dice): General {
  let front: Front | undefined;
  let queue: Recruit[] = [];
  let wavedAt = -Infinity;
  let looks = 0;
  let lastHealth = 0;
  let gainedAt = 0;

  const order = (view: RaidView, trip: ExpeditionView): RaidCommand[] => {
    const gold = waveFor(view, trip);
    const goals = goalsOf(view, trip);
    if (gold <= 0 || goals.length === 0) return [];
    const lure = front ? undefined : trip.troops.find((kind) => kind === "barbarian");
    front = chooseFront(view, goals, dice);
    queue = muster(trip, defencesIn(view), front, standing(view).filter((store) => store.gold).length, gold);
    const at = lure && lureSpot(view, front);
    wavedAt = view.seconds + (at ? LURE_WAIT : 0);
    return lure && at ? [{ type: "deploy", troop: lure, at }] : [];
  };

  const drop = (view: RaidView, from: Front): RaidCommand[] => {
    const [next] = queue;
    if (!next || (view.phase === "fighting" && view.seconds < wavedAt + next.after)) return [];
    queue.shift();
    const at = spotFor(view, next, from, dice);
    return at && view.reserves[next.troop] ? [{ type: "deploy", troop: next.troop, at }] : [];
  };

  return (view, trip) => {
    const [hero] = view.heroChoices;
    const post = front?.spots[0];
    if (hero && post && (queue.length === 0 || view.seconds > wavedAt + HERO_WAIT))
      return [{ type: "hero", hero, at: post }];
    // It takes stock once a second.
    const pondering = looks++ % 5 === 0;
    const eagerness = trip.goal === "hall" ? 1.3 : isSecured(view, trip) ? 0.5 : 0.9;
    const spell = pondering ? castIfWorthIt(view, trip, eagerness) : [];
    if (spell.length > 0) return spell;
    if (front && queue.length > 0) return drop(view, front);
    if (!pondering) return [];
    const health = sum(view.buildings, (building) => building.health);
    if (health !== lastHealth) [lastHealth, gainedAt] = [health, view.seconds];
    const stuck = trip.givesUpIn !== null || view.seconds - gainedAt > STALEMATE;
    const orders = view.seconds > wavedAt + WAVE_GAP ? order(view, trip) : [];
    if (queue.length > 0) return orders;
    if (stuck && isSecured(view, trip)) return [{ type: "retreat" }];
    return rallyIfWorthIt(view, trip);
  };
}
