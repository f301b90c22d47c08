// Expedition's balance; exits 1 if a target is missed. Usage: npx tsx bench/expedition-balance.ts [SEEDS] [PARTS]
// The parts are skill, mindless, armies, two, choices, worth and villages.

import { botPlayer } from "../src/core/bots.ts";
import { range } from "../src/core/lists.ts";
import { raid } from "../src/games/raid/game.ts";
import { isSpell, troopKinds } from "../src/games/raid/rules/kinds.ts";
import { longestIdle, siteFrom } from "../test/raid/expeditions.ts";
import { target } from "./check.ts";
import { checkSkill, report, tally } from "./depth.ts";
import { mindless } from "./expedition-mindless.ts";
import { forceChoices, weighRewards } from "./expedition-rewards.ts";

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
  choices: () => forceChoices(seeds),
  worth: () => weighRewards(seeds),
  /** Ten to a seed. */
  villages() {
    const idle = Math.max(...range(10 * seeds).map((seed) => longestIdle(siteFrom(seed), seed)));
    target(`no troop stands idle for 3 s in ${10 * seeds} villages: the longest wait is ${idle} s`, idle < 3);
  },
};

for (const [name, run] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) run();
