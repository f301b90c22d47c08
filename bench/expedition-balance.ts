// Expedition's balance; exits 1 if a target is missed. Usage: npx tsx bench/expedition-balance.ts [SEEDS] [PARTS]
// The parts are skill, mindless, armies, two, choices, citadel and villages.

import { botPlayer } from "../src/core/bots.ts";
import { pick, SeededDice } from "../src/core/dice.ts";
import { range } from "../src/core/lists.ts";
import { shoreOf } from "../src/games/raid/bot/expedition/reading.ts";
import { blunder } from "../src/games/raid/bot/simple.ts";
import { raid } from "../src/games/raid/game.ts";
import { boonNames, boonRows } from "../src/games/raid/rules/expedition/boons.ts";
import { heroKinds, isSpell, kindsIn, spellKinds, troopKinds } from "../src/games/raid/rules/kinds.ts";
import { longestIdle, siteFrom } from "../test/raid/expeditions.ts";
import { target } from "./check.ts";
import { checkChoices, checkSkill, report, tally } from "./depth.ts";

const [count = "200", ...chosen] = process.argv.slice(2);
const seeds = Number(count);
const mode = { mode: "expedition" };
const auto = ({ seed }) => botPlayer(raid, "auto", seed);

/** The game with its setup changed. */
function altered(change) {
  const setup = (choice, seed) => {
    const made = raid.setup(choice, seed);
    change(made.expedition);
    return made;
  };
  return { ...raid, setup };
}

/** Takes the first offer, walks the hero at the nearest building, and drops what `next` says where `where` says. */
function mindlessly({
  where,
  next = (view, dropped) => kindsIn(view.reserves)[dropped % kindsIn(view.reserves).length],
  leaves,
}) {
  return ({ seed }) => {
    const dice = new SeededDice(seed);
    let [level, spots, dropped] = [0, [], 0];
    return (match) => {
      if (match.tick % 4 !== 0) return [];
      const { view } = match;
      if (view.offer) return [{ type: "choose", option: view.offer.options[0].id }];
      if (view.expedition.ending) return [];
      if (view.level !== level) [level, spots, dropped] = [view.level, where(shoreOf(view), dice), 0];
      if (leaves?.(view)) return [{ type: "retreat" }];
      const at = pick(dice, spots);
      if (view.heroChoices.length > 0) return [{ type: "hero", hero: view.heroChoices[0], at }];
      const troop = next(view, dropped++);
      return [...(troop ? [{ type: "deploy", troop, at }] : []), ...blunder(view)];
    };
  };
}

const allRound = (shore) => shore;
function oneSide(shore, dice) {
  const middle = pick(dice, shore);
  return shore.filter(({ x, y }) => Math.abs(x - middle.x) + Math.abs(y - middle.y) <= 6);
}
const inCitadel = (view) => view.expedition.goal === "hall";
const mixUpTo = (share) => (view, dropped) => {
  const kinds = kindsIn(view.reserves);
  const { spent, cap } = view.expedition;
  return inCitadel(view) || spent < share * cap ? kinds[dropped % kinds.length] : undefined;
};
const giantsThenArchers = ({ expedition }) => (expedition.spent < 0.4 * expedition.cap ? "giant" : "archer");

const mindless = {
  "an even mix along one side": { where: oneSide },
  "an even mix all round": { where: allRound },
  "giants and then archers along one side": { where: oneSide, next: giantsThenArchers },
  "two thirds of the cap, saving for the citadel": { where: oneSide, next: mixUpTo(2 / 3) },
  "barbarians all round, leaving at the first star": {
    where: allRound,
    next: () => "barbarian",
    leaves: (view) => view.stars > 0 && !inCitadel(view),
  },
};

/** `auto`, whose first rewards are chosen for it: whatever the reward needs, and then the reward. */
function forcing(reward) {
  const needs = boonRows[reward]?.needs ?? [];
  return (match) => {
    const player = auto(match);
    const { journey } = match.state;
    return () => {
      const has = [...journey.heroes, ...journey.wares, ...journey.boons];
      const isAsked = (name) => journey.offer?.question === (heroKinds.includes(name) ? "hero" : "reward");
      const next = [...needs, reward].find((name) => !has.includes(name) && isAsked(name));
      if (next) journey.offer.options = [next];
      return player(match);
    };
  };
}

function forceEach(choice) {
  const { wares } = raid.setup(choice, 1).expedition;
  const rewards = [...heroKinds, ...troopKinds, ...spellKinds, ...boonNames].filter((name) => !wares.includes(name));
  checkChoices(rewards, tally(raid, choice, seeds, auto), (name) => tally(raid, choice, seeds, forcing(name)));
}

const parts = {
  skill() {
    const { seconds } = checkSkill(raid, mode, seeds);
    target("auto's median win takes 15 to 22 minutes", seconds >= 900 && seconds <= 1320);
  },
  mindless() {
    for (const [name, plan] of Object.entries(mindless)) {
      const played = tally(raid, mode, seeds, mindlessly(plan));
      report(name, played);
      target("it wins at most 10%", played.percent <= 10);
    }
  },
  armies() {
    for (const kind of troopKinds) {
      const only = altered((expedition) => {
        expedition.wares = [kind, ...expedition.wares.filter(isSpell)];
        for (const other of troopKinds) if (other !== kind) delete expedition.prices[other];
      });
      const played = tally(only, mode, seeds, auto);
      report(`auto with no troop but the ${kind}`, played);
      target("it wins at most a quarter", played.percent <= 25);
    }
  },
  two() {
    report("two of auto", tally(raid, { ...mode, players: 2 }, seeds, auto));
  },
  choices: () => forceEach(mode),
  /** The same in the citadel alone, which takes a sixth of the time but shows nothing of what a reward saves on the way. */
  citadel: () => forceEach({ ...mode, level: 7 }),
  /** Ten to a seed. */
  villages() {
    const idle = Math.max(...range(10 * seeds).map((seed) => longestIdle(siteFrom(seed), seed)));
    target(`no troop stands idle for 3 s in ${10 * seeds} villages: the longest wait is ${idle} s`, idle < 3);
  },
};

for (const [name, run] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) run();
