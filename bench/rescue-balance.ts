// How the bots fare in Puppy Rescue: npx tsx bench/rescue-balance.ts [SEEDS]
import { type BotName, botPlayer, playOut } from "../src/core/bots.ts";
import type { Choice, Game } from "../src/core/game.ts";
import { range, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { autoBot } from "../src/games/rescue/bot/auto.ts";
import { rescue } from "../src/games/rescue/game.ts";
import type { RescueKinds } from "../src/games/rescue/rules/index.ts";

const seeds = range(Number(process.argv[2] ?? 200)).map((index) => index + 1);

function measure(game: Game<RescueKinds>, bot: BotName, choice: Choice): Record<string, string | number> {
  const games = seeds.map((seed) => {
    const match = new Match(game.rules, game.setup(choice, seed), seed);
    let wounds = 0;
    match.listen(({ type }) => {
      if (type === "hurt") wounds++;
    });
    playOut(match, botPlayer(game, bot, seed), 900);
    return { won: match.result === "won", timedOut: match.view.secondsLeft === 0, seconds: match.tick / 60, wounds };
  });
  const wins = games.filter(({ won }) => won);
  const times = wins.map(({ seconds }) => Math.round(seconds)).sort((a, b) => a - b);
  return {
    won: `${wins.length} of ${games.length}`,
    "out of time": games.filter(({ timedOut }) => timedOut).length,
    "seconds to win (least, median, most)": wins.length
      ? `${times[0]}, ${times[times.length >> 1]}, ${times.at(-1)}`
      : "",
    "mean wounds": Number((sum(games, ({ wounds }) => wounds) / games.length).toFixed(1)),
    "unhurt wins": wins.filter(({ wounds }) => wounds === 0).length,
  };
}

const story = { mode: "story" };
const armoury = { mode: "story", level: 5 };
console.table({
  auto: measure(rescue, "auto", story),
  idle: measure(rescue, "idle", story),
  random: measure(rescue, "random", story),
  "armoury, with the bed": measure(rescue, "auto", armoury),
  "armoury, without": measure({ ...rescue, autoBot: (dice) => autoBot(dice, false) }, "auto", armoury),
});
