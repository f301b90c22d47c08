import type { Choice, Essence, Game } from "../../core/game.ts";
import { copy } from "../../core/json.ts";
import { autoBot, randomBot } from "./bot/index.ts";
import { simpleBot } from "./bot/simple.ts";
import { editions } from "./editions.ts";
import { campaignLevels, campaignVillages } from "./levels/campaign.ts";
import { depthTitles, expeditionSetup } from "./levels/expedition.ts";
import { siegeVillages } from "./levels/siege.ts";
import { skirmishVillage } from "./levels/skirmish.ts";
import { campaignTuning, siegeTuning, skirmishTuning } from "./levels/tuning.ts";
import { villageCodec } from "./levels/village-file.ts";
import { type RaidKinds, type RaidSetup, rules } from "./rules/index.ts";

function setup(choice: Choice, seed: number): RaidSetup {
  const { mode, level } = choice;
  if (mode === "expedition") return expeditionSetup(choice);
  if (mode === "skirmish") return copy({ tuning: skirmishTuning, villages: [skirmishVillage(seed)] });
  const [tuning, villages] = mode === "siege" ? [siegeTuning, siegeVillages] : [campaignTuning, campaignVillages()];
  return copy({ tuning, villages: level ? villages.slice(level - 1, level) : [...villages] });
}

export const raid: Game<RaidKinds> = {
  title: "Village Raid",
  rules,
  modes: [
    {
      name: "campaign",
      title: "Campaign",
      blurb: "Lead the King or the Queen against three villages.",
      levels: campaignLevels.map(({ title }) => title),
    },
    { name: "skirmish", title: "Skirmish", blurb: "One quick village, new every time. Be fast.", levels: [] },
    {
      name: "siege",
      title: "Siege",
      blurb: "Scout, plan, and drop your army where it hurts.",
      levels: siegeVillages.map(({ title }) => title),
    },
    {
      name: "expedition",
      title: "Expedition",
      blurb: "Seven sieges on one purse, new with every game.",
      levels: depthTitles,
      difficulty: "medium",
      players: 2,
      deep: true,
    },
  ],
  setup,
  levelCodec: villageCodec,
  essence({ villages, ...rest }, mode): Essence {
    if (rest.expedition?.plan) {
      // A built village's name, hint and mark are only shown.
      const { plan, mark, ...tables } = rest.expedition;
      return { designed: { ...rest, expedition: tables, purse: plan.purse, map: plan.map } };
    }
    const maps = villages.map(({ title, hint, ...map }) => map);
    return mode === "skirmish" ? { designed: rest, generated: maps } : { designed: { ...rest, maps } };
  },
  editions,
  autoBot,
  simpleBot,
  randomBot,
};
