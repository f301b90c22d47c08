// What each of Expedition's heroes and rewards is worth to `auto`.

import { botPlayer, playOut } from "../src/core/bots.ts";
import { pick, SeededDice, shuffled } from "../src/core/dice.ts";
import { range, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { standing } from "../src/games/raid/bot/sight.ts";
import { raid } from "../src/games/raid/game.ts";
import { boonNames, boonRows } from "../src/games/raid/rules/expedition/boons.ts";
import { heroKinds, isHero, spellKinds, troopKinds } from "../src/games/raid/rules/kinds.ts";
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

/** A hero and six rewards, each boon after whatever it needs. */
function lotFor(seed) {
  const dice = new SeededDice(seed);
  const hero = pick(dice, heroKinds);
  const suited = rewards.filter((name) => needsOf(name).every((need) => !isHero(need) || need === hero));
  return [...new Set([hero, ...shuffled(dice, suited).flatMap((name) => [...needsOf(name), name])])].slice(
    0,
    1 + PICKS,
  );
}

/**
 * Every choice is forced by lot, so each game tries seven of them, and no game is spent on a yardstick. A choice is
 * measured against the games that drew all that it needs, but something else in its place.
 */
export function drawLots(seeds: number): void {
  const games = range(seeds).map((index) => {
    const [seed, lot] = [index + 1, lotFor(index + 1)];
    return { lot, won: playWith(lot, raid.setup({ mode: "expedition" }, seed), seed).result === "won" };
  });
  const rate = (some) => 100 * mean(some, ({ won }) => Number(won));
  console.log(`with every choice drawn by lot: ${Math.round(rate(games))}% won`);
  for (const name of [...heroKinds, ...rewards]) {
    const able = games.filter(({ lot }) => needsOf(name).every((need) => lot.includes(need)));
    const [having, lacking] = [true, false].map((has) => able.filter(({ lot }) => lot.includes(name) === has));
    const swing = rate(having) - rate(lacking);
    const found = `${signed(swing)} in ${having.length} games against ${lacking.length}`;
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
