// How often each way of playing wins; exits 1 if a target is missed. Usage: npx tsx bench/raid-balance.ts [SEEDS] [MODE]
import { raid } from "../src/games/raid/game.ts";
import { auto, dump, idle, play, troopsAlone, winRate, withHero } from "../test/raid/players.ts";
import { target } from "./check.ts";

const seeds = Number(process.argv[2] ?? 100);
const only = process.argv[3];

const players = {
  campaign: {
    auto,
    King: withHero("king"),
    Queen: withHero("queen"),
    "troops alone": troopsAlone(false),
    "troops and spells": troopsAlone(true),
    idle,
  },
  skirmish: { auto, idle },
  siege: { auto, "one spot": dump(false), "one spot, then led": dump(true), idle },
};

function checkVillage(village, choice, percent) {
  target(`auto wins ${village} at least 70% of the time`, percent.auto >= 70);
  target(`idle neither wins nor loses ${village}`, play(choice, idle, 1).result === null);
  if (choice.mode === "siege") target(`one spot takes ${village} under 25% of the time`, percent["one spot"] < 25);
  if (choice.mode !== "campaign" || choice.level === 1) return;
  target(`troops alone never win ${village}`, percent["troops alone"] === 0);
  target(`troops and spells win ${village} at most 20% of the time`, percent["troops and spells"] <= 20);
}

for (const { name: mode, title, levels } of raid.modes) {
  if (only && mode !== only) continue;
  const rows = (levels.length > 0 ? levels : [title]).map((village, index) => {
    const choice = levels.length > 0 ? { mode, level: index + 1 } : { mode };
    const rates = Object.entries(players[mode]).map(([name, player]) => [
      name,
      Math.round(100 * winRate(choice, player, seeds)),
    ]);
    checkVillage(village, choice, Object.fromEntries(rates));
    return [village, Object.fromEntries(rates)];
  });
  console.log(`${title}: percent won, of ${seeds} seeds`);
  console.table(Object.fromEntries(rows));
}

for (const hero of !only || only === "campaign" ? ["king", "queen"] : []) {
  target(`the ${hero} can win the whole campaign`, play({ mode: "campaign" }, withHero(hero), 1).result === "won");
}
