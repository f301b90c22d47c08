// What each of Expedition's heroes and rewards is worth to `auto`.

import { botPlayer } from "../src/core/bots.ts";
import { pick, SeededDice, shuffled } from "../src/core/dice.ts";
import { range, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { standing } from "../src/games/raid/bot/sight.ts";
import { raid } from "../src/games/raid/game.ts";
import { boonNames, boonRows } from "../src/games/raid/rules/expedition/boons.ts";
import { heroKinds, isHero, spellKinds, troopKinds } from "../src/games/raid/rules/kinds.ts";
import { playOut } from "../test/support/play.ts";
import { target } from "./check.ts";

const PICKS = 6;
const WIDEST_SWING = 20;
/** About the health of buildings that a gold's worth of army destroys. */
const HEALTH_TO_A_GOLD = 40;

const { wares } = raid.setup({ mode: "expedition" }, 1).expedition;
const rewards = [...troopKinds, ...spellKinds, ...boonNames].filter((name) => !wares.includes(name));
const needsOf = (name) => (boonRows[name]?.needs ?? []).filter((need) => !wares.includes(need));
const mean = (list, measure) => sum(list, measure) / list.length;
const signed = (number) => `${number > 0 ? "+" : ""}${Math.round(number)}`;

/** Plays `auto`, but with these answers to the offers of a hero and of rewards, in order. */
function playWith(answers, setup, seed) {
  const auto = botPlayer(raid, "auto", seed);
  const forced = (match) => {
    const { offer, heroes, wares: has, boons } = match.state.journey;
    if (offer && offer.question !== "route")
      offer.options = [answers.find((name) => ![...heroes, ...has, ...boons].includes(name))];
    return auto(match);
  };
  return playOut(new Match(raid.rules, setup, seed), forced, 3600);
}

/** Whether a hand tries this choice for itself, and not as what one of its boons needs. */
const tries = (hand, name) => hand.includes(name) && !hand.some((other) => needsOf(other).includes(name));

/** A hero and the first six of these rewards that suit, each boon after whatever it needs. */
function handOf(cards, dice) {
  let hand = [needsOf(cards[0]).find(isHero) ?? pick(dice, heroKinds)];
  for (const name of cards) {
    const fuller = [...new Set([...hand, ...needsOf(name), name])];
    if (fuller.length <= 1 + PICKS && fuller.filter(isHero).length === 1) hand = fuller;
  }
  return hand;
}

/** Six hands or so, which between them try every reward. */
function deal(seed) {
  const dice = new SeededDice(seed);
  const hands = [];
  for (let deck = shuffled(dice, rewards); deck.length > 0; ) {
    const hand = handOf([...deck, ...shuffled(dice, rewards)], dice);
    hands.push(hand);
    deck = deck.filter((name) => !tries(hand, name));
  }
  return hands;
}

/**
 * Each game tries seven choices, and none is spent on a yardstick. Every reward meets every seed, so no kind village
 * flatters one. A choice is measured against the games that had all that it needs, but something else in its place.
 */
export function forceChoices(seeds: number): void {
  const games = range(seeds).flatMap((index) =>
    deal(index + 1).map((hand) => {
      const { result } = playWith(hand, raid.setup({ mode: "expedition" }, index + 1), index + 1);
      return { hand, won: result === "won" };
    }),
  );
  const rate = (some) => 100 * mean(some, ({ won }) => Number(won));
  const variance = (some) => (rate(some) * (100 - rate(some))) / some.length;
  console.log(`with every choice dealt: ${Math.round(rate(games))}% of ${games.length} won`);
  for (const name of [...heroKinds, ...rewards]) {
    const able = games.filter(({ hand }) => needsOf(name).every((need) => hand.includes(need)));
    const having = able.filter(({ hand }) => tries(hand, name));
    const lacking = able.filter(({ hand }) => !hand.includes(name));
    const swing = rate(having) - rate(lacking);
    const doubt = Math.round(2 * Math.sqrt(variance(having) + variance(lacking)));
    const found = `${signed(swing)}, give or take ${doubt}, in ${having.length} games against ${lacking.length}`;
    target(`${name} moves the win rate by at most 20 points: ${found}`, Math.abs(swing) <= WIDEST_SWING);
  }
}

/** In gold: the purse and the army that are left, less what it would take to finish the village. */
function marginOf({ view }) {
  const { purse, prices } = view.expedition;
  const army = sum(view.troops, ({ kind, health, maxHealth }) => (prices[kind] * health) / maxHealth);
  const left = [...standing(view), ...view.buildings.filter(({ warded }) => warded)];
  return purse + army - sum(left, ({ health }) => health) / HEALTH_TO_A_GOLD;
}

/** The sixth village alone, from the same seeds with a reward and without it. Interest is paid only between villages. */
export function weighRewards(seeds: number): void {
  const margins = new Map();
  const marginWith = (answers) => {
    const play = (index) => {
      const setup = raid.setup({ mode: "expedition", level: 6 }, index + 1);
      setup.expedition.headStart = answers.length - 1;
      return marginOf(playWith(answers, setup, index + 1));
    };
    if (!margins.has(`${answers}`)) margins.set(`${answers}`, mean(range(seeds), play));
    return margins.get(`${answers}`);
  };
  for (const name of rewards.filter((each) => each !== "interest")) {
    const needs = needsOf(name);
    const without = needs.some(isHero) ? needs : ["king", ...needs];
    console.log(`${name} is worth ${signed(marginWith([...without, name]) - marginWith(without))} gold in one siege`);
  }
}
