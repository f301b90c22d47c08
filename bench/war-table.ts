// Battles of War in which the benchmark takes every seat, so that each can have its own skill and temper.

import { pick, SeededDice } from "../src/core/dice.ts";
import { least, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { EVEN_TEMPER, powerAtBusiest } from "../src/games/conquest/bot.ts";
import { conquest } from "../src/games/conquest/game.ts";
import { isBeaten, OPENING } from "../src/games/conquest/rules/war/despair.ts";
import { thinkingTicks } from "../src/games/conquest/rules/war/index.ts";
import { decide } from "../src/games/conquest/rules/war/minds/index.ts";
import { commanderNames, temperNames } from "../src/games/conquest/rules/war/rows.ts";

/** The three ways to spend people, each with none of the others. */
export const doctrines = {
  growing: { ...EVEN_TEMPER, attack: 0.4, raise: 1.6, tower: 0, forge: 0, caution: 0.1 },
  arming: { ...EVEN_TEMPER, attack: 0.6, raise: 0, tower: 1.4, forge: 1.3 },
  attacking: { ...EVEN_TEMPER, attack: 2, raise: 0, tower: 0, forge: 0, caution: 0.5 },
};

/** Plays a seat as the rules play a computer side: at its difficulty's pace, and giving up when it would. */
function sitter({ war }, { difficulty = "hard", temper, commander }, seat, dice) {
  const likes = temper ?? war.tempers[pick(dice, temperNames)];
  const option = commander ?? pick(dice, commanderNames);
  let hopeful = 0;
  return (match) => {
    if (match.tick === 0) return [{ type: "choose", option }];
    const { state } = match;
    if (match.tick % thinkingTicks(state, state.war, difficulty) !== 0) return [];
    if (state.war.realms[seat].status !== "fighting") return [];
    const view = match.viewFor(seat);
    const { sides, hill } = view.war;
    const hasHill = hill && view.cities[hill.city].side === seat;
    if (hasHill || !isBeaten(sides, sides[seat].team, view.seconds)) hopeful = view.seconds;
    if (view.seconds - hopeful >= war.despair) return [{ type: "surrender" }];
    return view.phase === "battle" ? decide(view, war.skills[difficulty], likes, dice) : [];
  };
}

/**
 * `seats` has a `difficulty`, `temper` and `commander` for each side; what is left out is hard, or drawn by lot.
 * Any further side is the game's own hard opponent, with its extra people.
 */
export function sitDown(level, seats, seed) {
  const setup = conquest.setup({ mode: "war", level, players: seats.length, difficulty: "hard" }, seed);
  const dice = new SeededDice(~seed);
  const sitters = seats.map((wishes, seat) => sitter(setup, wishes, seat, dice));
  const match = new Match(conquest.rules, setup, seed);
  const player = () => sitters.flatMap((play, seat) => play(match).map((command) => ({ ...command, seat })));
  return { match, player };
}

/** Seconds to the end from when, after the opening, the winners first held three quarters of all strength; 0 if they never did. */
export function mopUp({ seconds, war }) {
  const shareAt = (team, moment) =>
    sum(war.sides, (side) => (side.team === team ? side.history[moment] : 0)) /
    sum(war.sides, ({ history }) => history[moment]);
  const moment = war.sides[0].history.findIndex(
    (_, each) => each * war.historyInterval >= OPENING && shareAt(war.sides[war.winners[0]]?.team, each) >= 0.75,
  );
  return moment < 0 ? 0 : seconds - moment * war.historyInterval;
}

/**
 * Sends `percent`, once a second, from each city that `isReady`, to whichever other city `price` puts lowest.
 * A town is first raised to `level`. It uses its power as soon as it can.
 */
function horde(isReady, price, { level = 1, percent = 100 } = {}) {
  return (match) => {
    if (match.tick % 20 !== 0) return [];
    const { view } = match;
    if (view.offer) return [{ type: "choose", option: view.offer.options[match.seed % 4].id }];
    const others = view.cities.filter(({ owner }) => owner === "enemy" || owner === "neutral");
    const orders = view.cities.flatMap((from) => {
      if (from.owner !== "player" || !isReady(from)) return [];
      if (from.building === "town" && !from.works && from.level < level)
        return { type: "build", city: from.id, work: "raise" };
      return { type: "send", from: [from.id], to: least(others, (to) => price(view, from, to)).id, percent };
    });
    return [...orders, ...powerAtBusiest(view, view.war)];
  };
}

const nearest = ({ war }, from, to) => war.journeys[from.id][to.id];
const nearAndWeak = (view, from, to) => nearest(view, from, to) / 10 + to.population * to.walls;
const nearestToAll = (view, _, to) =>
  sum(view.cities, (from) => (from.owner === "player" ? nearest(view, from, to) : 0));
const weakNearAll = (view, from, to) =>
  nearestToAll(view, from, to) / (10 * view.war.sides[view.side].cities) + to.population * to.walls;

/** Besides `simple`. */
export const mindless = {
  "everybody at the nearest city": horde(({ population }) => population > 0, nearest),
  "a third of 15 at one weak city": horde(({ population }) => population >= 15, weakNearAll, { percent: 34 }),
  "waves of 20 at the nearest city": horde(({ population }) => population >= 20, nearest),
  "everything at one city": horde(({ population }) => population >= 10, nearestToAll),
  "full cities at the weakest": horde(
    ({ population, cap }) => population >= cap,
    (_, __, to) => to.population,
  ),
  "raise everything, then waves": horde(({ population }) => population >= 30, nearest, { level: 3 }),
  "raise once, then two thirds of 30": horde(({ population }) => population >= 30, nearAndWeak, {
    level: 2,
    percent: 67,
  }),
  "three quarters of 28 at the nearest weak city": horde(({ population }) => population >= 28, nearAndWeak, {
    percent: 75,
  }),
  "choose, and do nothing": horde(() => false, nearest),
};
