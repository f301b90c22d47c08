// Expedition's balance; exits 1 if a target is missed. Usage: npx tsx bench/expedition-balance.ts [SEEDS] [PARTS]
// The parts are skill, mindless, armies, two, choices, citadel and villages. The names of rewards narrow choices and citadel.

import { botPlayer } from "../src/core/bots.ts";
import { range } from "../src/core/lists.ts";
import { raid } from "../src/games/raid/game.ts";
import { boonNames, boonRows } from "../src/games/raid/rules/expedition/boons.ts";
import { heroKinds, isSpell, spellKinds, troopKinds } from "../src/games/raid/rules/kinds.ts";
import { longestIdle, siteFrom } from "../test/raid/expeditions.ts";
import { target } from "./check.ts";
import { checkChoices, checkSkill, report, tally } from "./depth.ts";
import { mindless } from "./expedition-mindless.ts";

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
  const only = rewards.filter((name) => chosen.includes(name));
  checkChoices(only.length > 0 ? only : rewards, tally(raid, choice, seeds, auto), (name) =>
    tally(raid, choice, seeds, forcing(name)),
  );
}

const parts = {
  skill() {
    const { seconds } = checkSkill(raid, mode, seeds);
    target("auto's median win takes 15 to 22 minutes", seconds >= 900 && seconds <= 1320);
  },
  mindless() {
    for (const [name, plan] of Object.entries(mindless)) {
      const played = tally(raid, mode, seeds, plan);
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
