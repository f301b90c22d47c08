// Usage: npx tsx bench/conquest-balance.ts [SEEDS]. Exits with 1 if a target is missed.
import { range } from "../src/core/lists.ts";
import { conquest } from "../src/games/conquest/game.ts";
import { duel, officialMaps } from "../test/conquest/duel.ts";
import { botGame } from "../test/support/play.ts";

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
  row["idle-easy %"] = wins("idle", "easy");
  for (const [index, [better, worse]] of pairs.entries()) {
    const games = seeds.flatMap((seed) => [duel(map, better, worse, seed), duel(map, worse, better, seed)]);
    duels[index].push(...games);
    row[`${better}-${worse} %, s`] = `${percent(games, ({ winner }) => winner === better)}, ${median(games)}`;
  }
  rows[map.title] = row;
}
console.table(rows);

function report(name, figure, met) {
  console.log(`${met ? "ok    " : "MISSED"} ${name}: ${figure}`);
  if (!met) process.exitCode = 1;
}

const column = (name) => Object.values(rows).map((row) => row[name]);
const [easy, medium] = [Math.min(...column("auto-easy %")), Math.min(...column("auto-medium %"))];
report("auto against easy, worst map (90% or more)", `${easy}%`, easy >= 90);
report("auto against medium, worst map (60% or more)", `${medium}%`, medium >= 60);
const idle = Math.max(...column("idle-easy %"));
report("idle wins (none)", `${idle}%`, idle === 0);
for (const [index, [better, worse]] of pairs.entries()) {
  const games = duels[index];
  const [won, stalled] = [percent(games, ({ winner }) => winner === better), percent(games, ({ winner }) => !winner)];
  report(`${better} beats ${worse} (80% or more of ${games.length})`, `${won}%`, won >= 80);
  report("  median game (120 to 360 s)", `${median(games)} s`, median(games) >= 120 && median(games) <= 360);
  report("  out of score (under 5%)", `${stalled}%`, stalled < 5);
}
