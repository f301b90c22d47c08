// Who earns each medal; exits 1 if nobody does, or if it comes for nothing. Usage: npx tsx bench/medals.ts [SEEDS] [GAME]
import { botPlayer } from "../src/core/bots.ts";
import { least, range } from "../src/core/lists.ts";
import { offerIn } from "../src/core/offer.ts";
import { listings } from "../src/games/listings.ts";
import { findingFeats, isOpenTo } from "../src/games/medals.ts";
import { allAtOnce } from "../src/runs/job.ts";
import { startRecording } from "../src/runs/match-request.ts";
import { Playback } from "../src/runs/playback.ts";
import { recordRun } from "../src/runs/run.ts";
import { playOut } from "../test/support/play.ts";
import { target } from "./check.ts";

const seeds = Number(process.argv[2] ?? 20);
const only = process.argv[3];
const LONGEST_SECONDS = 3600;
/** A game of random input may never end. */
const MINDLESS_SECONDS = 600;

/** Ways to play that are `auto` with one habit: each takes the commands that it would give, and the view. */
const taking = (option) => (commands, view) =>
  offerIn(view)?.options.some(({ id }) => id === option) ? [{ type: "choose", option }] : commands;
const heroAlone = (commands) => commands.filter(({ type }) => type !== "deploy");
function cautious(commands, { expedition }) {
  const safest = expedition.question === "route" && least(expedition.routes, ({ danger }) => danger);
  return safest ? [{ type: "choose", option: safest.id }] : commands;
}
/** It buys nothing that would take it past three quarters of the cap. */
function thrifty(commands, { expedition: { spent, cap, prices } }) {
  let left = 0.75 * cap - spent;
  return commands.filter(({ type, troop, spell }) => {
    const price = type === "deploy" || type === "cast" ? prices[troop ?? spell] : 0;
    if (price > Math.max(0, left)) return false;
    left -= price;
    return true;
  });
}
/** Once it has four cities, it makes forges of two. */
function forging(commands, { cities, phase }) {
  const own = cities.filter(({ owner }) => owner === "player");
  const forges = own.filter(({ building, works }) => building === "forge" || works?.work === "forge");
  const site = own.find((city) => !forges.includes(city) && city.population > 22 && !city.works);
  const others = commands.filter(({ type, city }) => type !== "build" || !forges.some(({ id }) => id === city));
  const builds = phase === "battle" && own.length >= 4 && forges.length < 2 && site;
  return builds ? [{ type: "build", city: site.id, work: "forge" }] : others;
}

/** What `auto` plays, with any habit. The mindless bots play those without one. */
const outings = {
  invaders: [[{ mode: "classic" }], [{ mode: "onslaught" }]],
  raid: [
    [{ mode: "campaign" }],
    [{ mode: "skirmish" }],
    [{ mode: "siege" }],
    [{ mode: "skirmish" }, heroAlone],
    [{ mode: "expedition" }],
    [{ mode: "expedition" }, taking("freeze")],
    [{ mode: "expedition" }, cautious],
    [{ mode: "expedition", level: 4 }, thrifty],
  ],
  conquest: [
    [{ mode: "random" }],
    [{ mode: "campaign", difficulty: "easy" }],
    [{ mode: "war", level: 5 }],
    [{ mode: "war", level: 1 }, forging],
    [{ mode: "war", level: 2, difficulty: "hard" }, taking("turn")],
    [{ mode: "war", difficulty: "easy" }],
  ],
  rescue: [[{ mode: "story" }], [{ mode: "haunt" }], [{ mode: "haunt", level: 2 }, taking("mirror")]],
};

function play(game, request, bot, habit) {
  const { match, origin } = startRecording(game, request);
  const player = botPlayer(game, bot, match.seed);
  const withHabit = habit ? () => habit(player(match), match.view) : player;
  return recordRun(playOut(match, withHabit, bot === "auto" ? LONGEST_SECONDS : MINDLESS_SECONDS), origin);
}

for (const listing of listings.filter(({ name }) => name === (only ?? name))) {
  const [{ game }, medals] = await Promise.all([listing.load(), listing.medals()]);
  const bots = ["auto", "simple", "random"];
  const table = medals.map((medal) => ({ medal, by: Object.fromEntries(bots.map((bot) => [bot, [0, 0]])) }));
  for (const [request, habit] of outings[listing.name]) {
    for (const bot of habit ? ["auto"] : bots) {
      for (const seed of range(seeds)) {
        const run = play(game, { ...request, seed: seed + 1 }, bot, habit);
        const feats = allAtOnce(findingFeats(new Playback(game.rules, run), medals));
        for (const { medal, by } of table.filter(({ medal }) => isOpenTo(medal, run.summary))) {
          by[bot][0] += Number(medal.id in feats);
          by[bot][1]++;
        }
      }
    }
  }
  const shares = (by) => Object.fromEntries(bots.map((bot) => [bot, by[bot].join(" of ")]));
  console.table(Object.fromEntries(table.map(({ medal, by }) => [medal.title, { metal: medal.metal, ...shares(by) }])));
  for (const { medal, by } of table) {
    target(`auto earns ${medal.title}`, by.auto[0] > 0);
    // The obvious strategy wins the modes of 0.1.0, and only the deep ones are made to defeat it.
    const isDeep = game.modes.some(({ name, deep }) => deep && medal.modes.includes(name));
    for (const bot of isDeep ? ["simple", "random"] : ["random"]) {
      target(`${bot} seldom earns ${medal.title}`, by[bot][0] <= by[bot][1] / 4);
    }
  }
}
