import { type Dice, SeededDice, shuffled } from "../../../../core/dice.ts";
import { at } from "../../../../core/lists.ts";
import { listed } from "../../../../core/schema.ts";
import { type HeroKind, heroKinds, spellKinds, troopKinds } from "../kinds.ts";
import { boon, type Trek } from "../state.ts";
import { type BoonName, boonNames, boonRows, isBoon } from "./boons.ts";
import { restock } from "./purse.ts";
import type { Ware } from "./setup.ts";
import { sitesFor } from "./villages/index.ts";

const CARDS = 3;
/** The returning axe's blow, its time in the air each way, and how far it strikes round where it lands. */
const THROWN_AXE = { damage: 90, size: 1, delay: 0.5, radius: 2, returns: true };
/** What an arrow from a longbow keeps of its damage. */
const LONG_SHOT = 0.65;

export function routeId(index: number): string {
  return `village-${index + 1}`;
}

/** A troop, a spell and a boon while there are some of each to be had, and otherwise more boons. */
function rewardsFor({ expedition, journey }: Trek, dice: Dice): string[] {
  const has: readonly string[] = [...journey.wares, ...journey.heroes, ...journey.boons];
  const lacks = (ware: Ware): boolean => ware in expedition.prices && !has.includes(ware);
  const suits = (name: BoonName): boolean =>
    name in expedition.boons && !has.includes(name) && boonRows[name].needs.every((need) => has.includes(need));
  const troop = shuffled(dice, troopKinds.filter(lacks)).slice(0, 1);
  // There are few spells, so every other time a second boon takes the place of one.
  const spell = shuffled(dice, spellKinds.filter(lacks)).slice(0, dice.roll(2));
  return shuffled(dice, [...troop, ...spell, ...shuffled(dice, boonNames.filter(suits))].slice(0, CARDS));
}

/** Puts the next question to the players, if there is one. */
export function makeOffer(trek: Trek, dice: Dice): void {
  const { journey, expedition } = trek;
  journey.offer = null;
  if (journey.heroes.length === 0) {
    journey.offer = { question: "hero", options: [...heroKinds] };
    return;
  }
  for (; journey.owed > 0 && !journey.offer; journey.owed--) {
    const options = rewardsFor(trek, dice);
    if (options.length > 0) journey.offer = { question: "reward", options };
  }
  if (journey.offer || !trek.siege.ending) return;
  const next = trek.past.length + 1;
  journey.sites = sitesFor(new SeededDice(at(journey.luck, next)), expedition, at(expedition.depths, next));
  journey.offer = { question: "route", options: journey.sites.map((_, index) => routeId(index)) };
}

/** The seat that answers leads that hero, and any other seat leads the other. */
export function takeHero({ journey, expedition }: Trek, hero: HeroKind, seat: number): void {
  journey.heroes = heroKinds.filter((other) => other !== hero).slice(0, expedition.players - 1);
  journey.heroes.splice(seat, 0, hero);
}

export function takeReward(trek: Trek, reward: Ware | BoonName): void {
  const { journey, tuning } = trek;
  if (isBoon(reward)) journey.boons.push(reward);
  else journey.wares.push(reward);
  // A new tuning each time, since forks share the old one.
  if (reward === "longbows") {
    const old = listed(tuning.troops, "archer");
    const archer = { ...old, reach: old.reach + boon(trek, reward), damage: old.damage * LONG_SHOT };
    trek.tuning = { ...tuning, troops: { ...tuning.troops, archer } };
  }
  if (reward === "boomerang") {
    const old = listed(tuning.heroes, "king");
    const king = { ...old, special: { ...old.special, ...THROWN_AXE, distance: boon(trek, reward) } };
    trek.tuning = { ...tuning, heroes: { ...tuning.heroes, king } };
  }
  restock(trek);
}
