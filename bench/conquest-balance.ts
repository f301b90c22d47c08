// Usage: npx tsx bench/conquest-balance.ts [SEEDS]. Exits with 1 if a target is missed.
import { range } from "../src/core/lists.ts";
import { conquest } from "../src/games/conquest/game.ts";
import { officialMaps } from "../test/conquest/maps.ts";
import { botGame } from "../test/support/play.ts";
import { target } from "./check.ts";
import { duel } from "./conquest-duel.ts";

const seeds = range(Number(process.argv[2] ?? 40)).map((index) => index + 1);
const percent = (games, test) => Math.round((1000 * games.filter(test).length) / games.length) / 10;
const median = (games) => Math.round(games.map((game) => game.seconds).sort((a, b) => a - b)[games.length >> 1]);
const pairs = [
  ["hard", "medium"],
  ["medium", "easy"],
];

const duels = pairs.map(() => []);
const rows = {};
for (const map of officialMaps) {
  const wins = (bot, difficulty) =>
    percent(seeds, (seed) => botGame(conquest, { ...map, difficulty }, seed, bot).result === "won");
  const row = { "auto-easy %": wins("auto", "easy"), "auto-medium %": wins("auto", "medium") };
  const escapes = (seed) => botGame(conquest, { ...map, difficulty: "easy" }, seed, "idle").result !== "lost";
  row["idle-easy %"] = percent(seeds, escapes);
  for (const [index, [better, worse]] of pairs.entries()) {
    const games = seeds.flatMap((seed) => [duel(map, better, worse, seed), duel(map, worse, better, seed)]);
    duels[index].push(...games);
    row[`${better}-${worse} %, s`] = `${percent(games, ({ winner }) => winner === better)}, ${median(games)}`;
  }
  rows[map.title] = row;
}
console.table(rows);

const report = (name, figure, met) => target(`${name}: ${figure}`, met);

const column = (name) => Object.values(rows).map((row) => row[name]);
const [easy, medium] = [Math.min(...column("auto-easy %")), Math.min(...column("auto-medium %"))];
report("auto against easy, worst map (90% or more)", `${easy}%`, easy >= 90);
report("auto against medium, worst map (60% or more)", `${medium}%`, medium >= 60);
const idle = Math.max(...column("idle-easy %"));
report("idle games that are not lost (none)", `${idle}%`, idle === 0);
for (const [index, [better, worse]] of pairs.entries()) {
  const games = duels[index];
  const [won, stalled] = [percent(games, ({ winner }) => winner === better), percent(games, ({ winner }) => !winner)];
  report(`${better} beats ${worse} (80% or more of ${games.length})`, `${won}%`, won >= 80);
  report("  median game (120 to 360 s)", `${median(games)} s`, median(games) >= 120 && median(games) <= 360);
  report("  out of score (under 5%)", `${stalled}%`, stalled < 5);
}

const campaign = botGame(conquest, { mode: "campaign", difficulty: "easy" }, 1, "auto", 4800);
const { number: reached } = campaign.view.level;
const played = campaign.result === "won" && reached === 8;
report("auto plays the campaign through on easy", `${campaign.result} on level ${reached}`, played);

// The first seed is held to more than the averages are.
const firstWins = officialMaps.filter((map) => botGame(conquest, { ...map, difficulty: "easy" }, 1).result === "won");
report("seed 1: auto beats easy (every map)", firstWins.length, firstWins.length === officialMaps.length);
for (const [index, [better, worse]] of pairs.entries()) {
  const games = duels[index].filter(({ seed }) => seed === 1);
  const won = percent(games, ({ winner }) => winner === better);
  report(`seed 1: ${better} beats ${worse} (80% or more)`, `${won}%`, won >= 80);
}

const contests = range(20 * seeds.length).map(
  (seed) => botGame(conquest, { mode: "random", players: 2 }, seed).winners,
);
const decided = contests.filter((winners) => winners.length > 0);
const blueShare = percent(decided, ([winner]) => winner === 0);
// Three standard errors of a fair coin, in points.
const luck = Math.round(150 / Math.sqrt(decided.length));
const even = Math.abs(blueShare - 50) <= luck;
report(`auto in two seats: blue's share of ${decided.length} wins (within ${luck} of 50%)`, `${blueShare}%`, even);
