// How the bots fare in Puppy Rescue; exits 1 if a target is missed. Usage: npx tsx bench/rescue-balance.ts [SEEDS]
import { type BotName, botPlayer } from "../src/core/bots.ts";
import type { Choice, Game } from "../src/core/game.ts";
import { range, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { autoBot } from "../src/games/rescue/bot/auto.ts";
import { rescue } from "../src/games/rescue/game.ts";
import type { RescueKinds } from "../src/games/rescue/rules/index.ts";
import { playOut } from "../test/support/play.ts";
import { target } from "./check.ts";

const seeds = range(Number(process.argv[2] ?? 200)).map((index) => index + 1);

function play(game: Game<RescueKinds>, bot: BotName, choice: Choice) {
  return seeds.map((seed) => {
    const match = new Match(game.rules, game.setup(choice, seed), seed);
    let wounds = 0;
    match.listen(({ type }) => {
      if (type === "hurt") wounds++;
    });
    playOut(match, botPlayer(game, bot, seed), 900);
    const { result, view, tick } = match;
    return {
      won: result === "won",
      lost: result === "lost",
      timedOut: view.secondsLeft === 0,
      seconds: tick / 60,
      wounds,
      puppies: view.puppies.length,
    };
  });
}

function summary(games: ReturnType<typeof play>): Record<string, string | number> {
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
const played = {
  auto: play(rescue, "auto", story),
  idle: play(rescue, "idle", story),
  random: play(rescue, "random", story),
  "armoury, with the bed": play(rescue, "auto", armoury),
  "armoury, without": play({ ...rescue, autoBot: (dice) => autoBot(dice, false) }, "auto", armoury),
};
console.table(Object.fromEntries(Object.entries(played).map(([name, games]) => [name, summary(games)])));

const wins = played.auto.filter(({ won }) => won);
const woundsIn = (name: keyof typeof played): number => sum(played[name], ({ wounds }) => wounds);
target("auto wins at least 70% of the time", wins.length >= 0.7 * seeds.length);
target(
  "each win takes 2 to 4.5 minutes",
  wins.every(({ seconds }) => seconds >= 120 && seconds <= 270),
);
target(
  "each win saves six puppies",
  wins.every(({ puppies }) => puppies === 6),
);
target(
  "auto is hurt in each win on seeds 1 to 8",
  played.auto.slice(0, 8).every(({ won, wounds }) => !won || wounds > 0),
);
target(
  "idle and random always lose",
  [...played.idle, ...played.random].every(({ lost }) => lost),
);
target(
  "the bed spares two wounds in three in the armoury",
  3 * woundsIn("armoury, with the bed") < woundsIn("armoury, without"),
);
