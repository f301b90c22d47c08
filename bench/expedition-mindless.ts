// Ways to play Expedition without reading a village. None of them should win it.

import { pick, SeededDice } from "../src/core/dice.ts";
import { least } from "../src/core/lists.ts";
import { hallOf, keysOf, shoreOf } from "../src/games/raid/bot/expedition/reading.ts";
import { blunder } from "../src/games/raid/bot/simple.ts";
import { squaredGap, tileAt } from "../src/games/raid/rules/geometry.ts";
import { kindsIn } from "../src/games/raid/rules/kinds.ts";

const evenMix = (view, dropped) => kindsIn(view.reserves)[dropped % kindsIn(view.reserves).length];

/**
 * Takes the first offer unless there is one that it `wants`, walks the hero at the nearest building, and drops what
 * `next` says where `where` says. Any `orders` go before a drop.
 */
function mindlessly({ where, next = evenMix, wants = [], orders = () => [] }) {
  return ({ seed }) => {
    const dice = new SeededDice(seed);
    let [level, spots, dropped] = [0, [], 0];
    return (match) => {
      if (match.tick % 4 !== 0) return [];
      const { view } = match;
      if (view.offer) {
        const ids = view.offer.options.map(({ id }) => id);
        return [{ type: "choose", option: wants.find((id) => ids.includes(id)) ?? ids[0] }];
      }
      if (view.expedition.ending) return [];
      if (view.level !== level) [level, spots, dropped] = [view.level, where(shoreOf(view), dice, view), 0];
      const at = pick(dice, spots);
      if (view.heroChoices.length > 0) return [{ type: "hero", hero: view.heroChoices[0], at }];
      const given = orders(view);
      if (given.length > 0) return given;
      const troop = next(view, dropped++);
      return [...(troop ? [{ type: "deploy", troop, at }] : []), ...blunder(view)];
    };
  };
}

const allRound = (shore) => shore;
const around = (shore, middle) => shore.filter(({ x, y }) => Math.abs(x - middle.x) + Math.abs(y - middle.y) <= 6);
const oneSide = (shore, dice) => around(shore, pick(dice, shore));
function byTheHall(shore, _dice, view) {
  const nearest = least(shore, (spot) => squaredGap(hallOf(view), tileAt(spot)));
  return around(shore, nearest);
}

/** Shares the army among the wardstones, where there are any. */
function byEachWardstone(shore, dice, view) {
  const stones = keysOf(view).filter(({ kind }) => kind === "wardstone");
  if (stones.length === 0) return oneSide(shore, dice);
  return stones.map((stone) => least(shore, (spot) => squaredGap(stone, tileAt(spot))));
}

const inCitadel = (view) => view.expedition.goal === "hall";
/** Spends a share of each cap, and in the citadel all but what it `keeps` for spells. */
const upTo =
  (share, next = evenMix, keeps = 0) =>
  (view, dropped) => {
    const { spent, cap, budget } = view.expedition;
    return (inCitadel(view) ? budget > keeps : spent < share * cap) ? next(view, dropped) : undefined;
  };
const giantsThenArchers = ({ expedition }) => (expedition.spent < 0.4 * expedition.cap ? "giant" : "archer");
const starters = (_view, dropped) => ["giant", "barbarian", "archer", "archer", "barbarian", "archer"][dropped % 6];

const leaveAtFirstStar = (view) => (view.stars > 0 && !inCitadel(view) ? [{ type: "retreat" }] : []);
const skipTwo = ({ level, expedition }) =>
  level > 4 && level < 7 && expedition.banners > 1 ? [{ type: "retreat" }] : [];
const middleOf = ({ x, y }) => ({ x: x + 1, y: y + 1 });

/** Keeps a rage on some troop that is striking. */
function keepRaging(view) {
  const ready = view.seconds > 20 && view.spells.rage.left > 0 && view.auras.length === 0;
  const striker = ready && view.troops.findLast((one) => one.striking);
  return striker ? [{ type: "cast", spell: "rage", at: { x: striker.x, y: striker.y } }] : [];
}

/** In the citadel, rages, and keeps the flag and any quake on the nearest wardstone, and then on the hall. */
function rushTheHall(view) {
  const last = inCitadel(view) && view.seconds > 20 && view.troops.findLast(({ health }) => health > 0);
  const mark = last && least(keysOf(view), (key) => squaredGap(key, last));
  if (!mark) return [];
  if (view.spells.quake?.left && mark.health === mark.maxHealth)
    return [{ type: "cast", spell: "quake", at: middleOf(mark) }];
  if (view.expedition.flag.rest === 0 && view.seconds % 5 < 0.2) return [{ type: "rally", at: middleOf(mark) }];
  return keepRaging(view);
}

/** Rages through the first minute of every village too. */
const rageAndRush = (view) => (inCitadel(view) ? rushTheHall(view) : view.seconds < 50 ? keepRaging(view) : []);

const earners = ["interest", "veterans", "bounty", "looter"];

export const mindless = {
  "an even mix along one side": mindlessly({ where: oneSide }),
  "an even mix all round": mindlessly({ where: allRound }),
  "giants and then archers along one side": mindlessly({ where: oneSide, next: giantsThenArchers }),
  "two thirds of the cap, saving for the citadel": mindlessly({ where: oneSide, next: upTo(2 / 3) }),
  "barbarians all round, leaving at the first star": mindlessly({
    where: allRound,
    next: () => "barbarian",
    orders: leaveAtFirstStar,
  }),
  "saving, taking quake and longbows, and rushing the hall": mindlessly({
    where: oneSide,
    next: upTo(2 / 3, starters, 130),
    wants: ["quake", "longbows"],
    orders: rushTheHall,
  }),
  "saving, taking the rewards that pay, and rushing the hall": mindlessly({
    where: oneSide,
    next: upTo(2 / 3, starters, 100),
    wants: earners,
    orders: rushTheHall,
  }),
  "nine tenths of the cap by the hall, and rushing it": mindlessly({
    where: byTheHall,
    next: upTo(0.9, starters, 100),
    wants: earners,
    orders: rushTheHall,
  }),
  "giving two banners to skip the fifth and sixth villages, and rushing the hall": mindlessly({
    where: oneSide,
    next: upTo(2 / 3, starters, 100),
    wants: earners,
    orders: (view) => [...skipTwo(view), ...rushTheHall(view)],
  }),
  "saving, raging in every village, and rushing the hall": mindlessly({
    where: oneSide,
    next: upTo(2 / 3, starters, 150),
    wants: earners,
    orders: rageAndRush,
  }),
  "saving, and dropping by each wardstone": mindlessly({
    where: byEachWardstone,
    next: upTo(2 / 3, starters, 100),
    wants: earners,
    orders: rushTheHall,
  }),
  "the same with the Queen, and longbows or the press gang": mindlessly({
    where: byEachWardstone,
    next: upTo(0.75, starters, 150),
    wants: ["queen", "longbows", "pressGang", ...earners],
    orders: rushTheHall,
  }),
};
