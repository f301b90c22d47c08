// War's balance; exits 1 if a target is missed. Usage: npx tsx bench/war-balance.ts [SEEDS] [PARTS] [SCENARIOS]
// The parts are skill, battles, mindless, fairness, difficulties, doctrines, commanders and maps; scenarios are 1 to 5.

import { botPlayer } from "../src/core/bots.ts";
import { range, sum } from "../src/core/lists.ts";
import { conquest } from "../src/games/conquest/game.ts";
import { scenarios } from "../src/games/conquest/levels/war.ts";
import { commanderNames } from "../src/games/conquest/rules/war/rows.ts";
import { clockTime } from "../src/stage/words.ts";
import { drawnMap, faultsOf } from "../test/conquest/war-maps.ts";
import { playOut } from "../test/support/play.ts";
import { target } from "./check.ts";
import { checkChoices, checkSkill, report, tally } from "./depth.ts";
import { median, percentile } from "./measure.ts";
import { doctrines, mindless, mopUp, sitDown } from "./war-table.ts";

const [count = "200", ...words] = process.argv.slice(2);
const seeds = Number(count);
const chosen = words.filter((word) => Number.isNaN(Number(word)));
const levels = [1, 2, 3, 4, 5].filter((level) => words.length === chosen.length || words.includes(String(level)));
const auto = ({ seed }) => botPlayer(conquest, "auto", seed);
const percent = (part, whole) => Math.round((100 * part) / whole);

function eachScenario(play) {
  for (const level of levels) {
    console.log(`\n${scenarios[level - 1].name}`);
    play({ mode: "war", level }, scenarios[level - 1]);
  }
}

function fought(level, seats, seed) {
  const { match, player } = sitDown(level, seats, seed);
  return playOut(match, player, 900);
}

/** The percent of duels that the first wins, from either seat by turns. */
function duels(first, second) {
  const wins = range(seeds).filter((index) => {
    const seat = index % 2;
    return fought(1, seat === 0 ? [first, second] : [second, first], index + 1).winners.includes(seat);
  });
  return percent(wins.length, seeds);
}

/** `auto` at medium: how often it wins, how long battles and their endings last, and whom the opponents rob. */
function battles(choice, { sides, teams }) {
  const matches = [];
  const robbed = { person: 0, all: 0 };
  const played = tally(conquest, choice, seeds, (match) => {
    matches.push(match);
    match.listen(({ type, owner, from }) => {
      if (type !== "capture" || owner === "player" || from === "neutral") return;
      robbed.all++;
      if (from === "player") robbed.person++;
    });
    return auto(match);
  });
  report("auto at medium", played);
  target("auto wins 50 to 85%", played.percent >= 50 && played.percent <= 85);
  const even = 100 / (teams?.length ?? sides);
  if (sides > 2) target(`auto wins at least ${Math.ceil(1.5 * even)}%`, played.percent >= 1.5 * even);

  const views = matches.map(({ view }) => view);
  const lengths = views.map(({ seconds }) => seconds);
  const length = median(lengths);
  const most = [0.1, 0.9].map((share) => clockTime(percentile(lengths, share))).join(" to ");
  target(
    `the median battle, ${clockTime(length)} (most ${most}), takes 3 to 6 minutes`,
    length >= 180 && length <= 360,
  );
  const endings = views.map(mopUp);
  const [usual, mean] = [median(endings), sum(endings, (seconds) => seconds) / seeds].map((each) =>
    percent(each, length),
  );
  target(`the median ending, ${usual}% of that (mean ${mean}%), is under 15%`, usual < 15);
  console.log(`${percent(views.filter(({ war }) => war.ending === "time").length, seeds)}% were ended by the clock`);
  if (sides === 2 || teams) return;
  const share = percent(robbed.person, robbed.all);
  target(`the person loses ${share}% of the cities that opponents take, under two thirds`, share < 67);
}

function fairness({ level }, { sides, teams }) {
  const maps = 2 * seeds;
  const winners = range(maps).flatMap(
    (index) =>
      fought(
        level,
        range(sides).map(() => ({})),
        index + 1,
      ).winners,
  );
  const shares = range(sides).map((seat) => percent(winners.filter((winner) => winner === seat).length, maps));
  const even = 100 / (teams?.length ?? sides);
  const isFair = shares.every((share) => Math.abs(share - even) <= 8);
  target(`on ${maps} maps the seats win ${shares.join(", ")}%, within 8 points of even`, isFair);
}

/** `auto`, whose commander is chosen for it. */
function forcing(option) {
  return (match) => {
    const player = auto(match);
    return () => (match.tick === 0 ? [{ type: "choose", option }] : player(match));
  };
}

const parts = {
  skill: () => eachScenario((choice) => checkSkill(conquest, choice, seeds)),
  battles: () => eachScenario(battles),
  mindless: () =>
    eachScenario((choice) => {
      for (const [name, player] of Object.entries(mindless)) {
        const played = tally(conquest, choice, seeds, () => player);
        target(`"${name}" wins ${played.percent}%, at most 10%`, played.percent <= 10);
      }
    }),
  fairness: () => eachScenario(fairness),
  difficulties() {
    for (const [better, worse] of [
      ["hard", "medium"],
      ["medium", "easy"],
    ]) {
      const won = duels({ difficulty: better }, { difficulty: worse });
      target(`${better} beats ${worse} in ${won}% of duels, at least 80%`, won >= 80);
    }
    const lost = range(seeds).filter((index) => fought(1, [{ difficulty: "medium" }], index + 1).result === "lost");
    const won = percent(lost.length, seeds);
    target(`with its extra people, hard beats medium in ${won}%`, won >= 80);
  },
  doctrines() {
    const names = Object.keys(doctrines);
    for (const [index, name] of names.entries()) {
      const next = names[(index + 1) % names.length];
      const won = duels({ temper: doctrines[name] }, { temper: doctrines[next] });
      target(`${name} beats ${next}, in ${won}% of duels`, won > 50);
    }
  },
  commanders: () =>
    eachScenario((choice) => {
      const forced = (name) => tally(conquest, choice, seeds, forcing(name));
      checkChoices(commanderNames, tally(conquest, choice, seeds, auto), forced);
    }),
  maps() {
    const faults = range(10 * seeds).flatMap((seed) =>
      faultsOf(drawnMap(1 + (seed % 5), seed)).map((fault) => `seed ${seed}: ${fault}`),
    );
    target(`${10 * seeds} maps can be played and read ${faults.slice(0, 5).join("; ")}`, faults.length === 0);
  },
};

for (const [name, run] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) run();
