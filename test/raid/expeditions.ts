import { pick, SeededDice } from "../../src/core/dice.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { shoreOf } from "../../src/games/raid/bot/expedition/reading.ts";
import { raid } from "../../src/games/raid/game.ts";
import { expeditionSetup, planSetup } from "../../src/games/raid/levels/expedition.ts";
import { boonRows } from "../../src/games/raid/rules/expedition/boons.ts";
import { takeReward } from "../../src/games/raid/rules/expedition/offers.ts";
import { makeSite } from "../../src/games/raid/rules/expedition/villages/index.ts";
import { buildingRows, troopKinds } from "../../src/games/raid/rules/kinds.ts";
import { obey } from "./scenario.ts";

export const choose = (option, seat?) => ({ type: "choose", option, ...(seat && { seat }) });
export const deploy = (troop, x, y) => ({ type: "deploy", troop, at: { x, y } });
export const cast = (spell, x, y) => ({ type: "cast", spell, at: { x, y } });
export const dropHero = (hero, x, y) => ({ type: "hero", hero, at: { x, y } });

/** A map of 36x19 with things on it, each [kind or letter, x, y, down?], and the hall out of the way in a corner. */
export function mapWith(things) {
  const rows = Array.from({ length: 19 }, () => Array(36).fill("."));
  for (const [what, x, y, down] of [["hall", 32, 16], ...things]) {
    const { letter = what, stats = { width: 1, height: 1 } } = buildingRows[what] ?? {};
    for (let row = 0; row < (down ?? stats.height); row++) rows[y + row].fill(letter, x, x + stats.width);
  }
  return rows.map((row) => row.join(""));
}

/** One siege of such a map, with every troop and spell, about to begin. */
export function siegeOf(things, { purse = 1000, boons = [], hero = "king", players = 1 } = {}) {
  const setup = planSetup({ name: "Test", hint: "", purse, map: mapWith(things) }, players);
  setup.expedition.boons = Object.fromEntries(boons.map((name) => [name, boonRows[name].strength]));
  const match = new Match(raid.rules, check(raid.rules.setupSchema, setup), 1);
  for (const name of boons) takeReward(match.state, name);
  obey(match, choose(hero));
  return match;
}

export const all = (match, kind) => match.view.buildings.filter((building) => building.kind === kind);
export const the = (match, kind) => all(match, kind)[0];

const tables = ["easy", "medium", "hard"].map(
  (difficulty) => expeditionSetup({ mode: "expedition", difficulty }).expedition,
);

/** A village of any difficulty, depth, style and danger. */
export function siteFrom(seed) {
  const dice = new SeededDice(seed);
  const expedition = pick(dice, tables);
  const depth = pick(dice, expedition.depths);
  return makeSite(dice, expedition, depth, pick(dice, depth.styles), 1 + dice.roll(3));
}

/**
 * Drops one of each troop round a village, too tough to die and strong enough to go right through it, and plants the flag
 * whenever it can. Returns the longest that any of them neither moved, struck nor tended, in seconds.
 */
export function longestIdle(site, seed, seconds = 40) {
  const dice = new SeededDice(seed);
  const setup = planSetup({ ...site, purse: 1000 });
  for (const stats of Object.values(setup.tuning.troops))
    Object.assign(stats, { health: 50_000, damage: 15 * stats.damage });
  setup.expedition.flag.rest = 10;
  const match = new Match(raid.rules, setup, seed);
  obey(match, choose("king"));
  const shore = shoreOf(match.view);
  obey(match, ...troopKinds.map((troop) => ({ type: "deploy", troop, at: pick(dice, shore) })));
  const { fighters, width, height } = match.state;
  const idle = fighters.map(() => 0);
  let longest = 0;
  while (!match.result && match.tick < 20 * seconds) {
    match.step(match.tick % 20 === 0 ? [{ type: "rally", at: { x: dice.roll(width), y: dice.roll(height) } }] : []);
    for (const { id, health, wait, x, y, fromX, fromY, struck, patient } of fighters) {
      const busy = wait > 0 && (x !== fromX || y !== fromY || struck >= 0 || patient >= 0);
      idle[id] = busy || health === 0 ? 0 : idle[id] + 1;
      longest = Math.max(longest, idle[id]);
    }
  }
  return longest / 20;
}
