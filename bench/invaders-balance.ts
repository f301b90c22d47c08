// How the built-in bots fare in classic Invaders; exits 1 if a target is missed. Run: npx tsx bench/invaders-balance.ts [seeds]

import { range } from "../src/core/lists.ts";
import { invaders } from "../src/games/invaders/game.ts";
import { clockTime } from "../src/stage/words.ts";
import { botGame } from "../test/support/play.ts";
import { target } from "./check.ts";

const seeds = range(Number(process.argv[2] ?? 200));
for (const bot of ["auto", "idle", "random"]) {
  const games = seeds.map((seed) => botGame(invaders, { mode: "classic" }, seed + 1, bot));
  const wins = games
    .filter(({ result }) => result === "won")
    .map(({ tick }) => tick / 60)
    .sort((a, b) => a - b);
  const losses = games.filter(({ result }) => result === "lost").length;
  const times = [0, wins.length >> 1, -1].map((index) => clockTime(wins.at(index) ?? 0));
  console.log(
    `${bot}: won ${wins.length}, lost ${losses}${wins.length ? `; shortest, median, longest win: ${times.join(", ")}` : ""}`,
  );
  const timely = wins.filter((seconds) => seconds >= 180 && seconds <= 480).length;
  if (bot === "auto")
    target("auto wins at least 70% of games, in three to eight minutes", timely >= 0.7 * seeds.length);
  else target(`${bot} always loses`, losses === seeds.length);
}
