// How often each way of playing wins. Usage: npx tsx bench/raid-balance.ts [SEEDS] [MODE]
import { raid } from "../src/games/raid/game.ts";
import { auto, dump, idle, troopsAlone, winRate, withHero } from "../test/raid/players.ts";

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

for (const { name: mode, title, levels } of raid.modes) {
  if (only && mode !== only) continue;
  const rows = (levels.length > 0 ? levels : [title]).map((village, index) => {
    const choice = levels.length > 0 ? { mode, level: index + 1 } : { mode };
    const rates = Object.entries(players[mode]).map(([name, player]) => [
      name,
      Math.round(100 * winRate(choice, player, seeds)),
    ]);
    return [village, Object.fromEntries(rates)];
  });
  console.log(`${title}: percent won, of ${seeds} seeds`);
  console.table(Object.fromEntries(rows));
}
