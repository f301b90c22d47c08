// Ways to play Expedition without reading a village. None should win it.
// Each is `simple` with other habits, and drops a mix of the first three troops unless it says what.

import { pick, SeededDice } from "../src/core/dice.ts";
import { least } from "../src/core/lists.ts";
import { keepRaging, mindlessBot, simpleHabits } from "../src/games/raid/bot/expedition/mindless.ts";
import { keysOf } from "../src/games/raid/bot/expedition/reading.ts";
import { squaredGap, tileAt } from "../src/games/raid/rules/geometry.ts";
import { kindsIn } from "../src/games/raid/rules/kinds.ts";

const starters = (dropped) => ["giant", "barbarian", "archer", "archer", "barbarian", "archer"][dropped % 6];

const mindlessly =
  (habits) =>
  ({ seed }) => {
    const bot = mindlessBot(new SeededDice(~seed), { ...simpleHabits, next: starters, ...habits });
    return (match) => (match.tick % 4 === 0 ? bot(match.view) : []);
  };

const nearest = (shore, building) => least(shore, (spot) => squaredGap(building, tileAt(spot)));
const around = (shore, middle) => shore.filter(({ x, y }) => Math.abs(x - middle.x) + Math.abs(y - middle.y) <= 6);
const oneSide = (shore, dice) => around(shore, pick(dice, shore));
const hallOf = ({ buildings }) => buildings.find(({ kind, health }) => kind === "hall" && health > 0);
const byTheHall = (shore, _dice, view) => around(shore, nearest(shore, hallOf(view)));

/** Shares the army among the wardstones, where there are any. */
function byEachWardstone(shore, _dice, view) {
  const stones = keysOf(view).filter(({ kind }) => kind === "wardstone");
  return stones.length > 0 ? stones.map((stone) => nearest(shore, stone)) : shore;
}

const evenMix = (dropped, { reserves }) => kindsIn(reserves)[dropped % kindsIn(reserves).length];

/** Archers stand in for whoever has not been won yet. */
function withMagic(dropped, { expedition }) {
  const kind = ["giant", "archer", "mage", "giant", "archer", "healer", "mage", "archer"][dropped % 8];
  return expedition.troops.includes(kind) ? kind : "archer";
}

const inCitadel = (view) => view.expedition.goal === "hall";
const retreatIf = (test) => (view) =>
  !inCitadel(view) && test(view) ? [{ type: "retreat" }] : simpleHabits.orders(view);
const middleOf = ({ x, y }) => ({ x: x + 1, y: y + 1 });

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

export const mindless = {
  "spending all on an even mix, and taking the first card": mindlessly({ next: evenMix, share: 1, wants: [] }),
  "dropping along one side": mindlessly({ where: oneSide }),
  "a mix of the first three troops": mindlessly({}),
  "going to the first village on offer": mindlessly({ route: () => 0 }),
  "going to the safest village, with half the cap": mindlessly({ route: ({ danger }) => danger, share: 0.5 }),
  "leaving at the first star": mindlessly({ orders: retreatIf(({ stars }) => stars > 0) }),
  "giving two banners to skip the fifth and sixth villages": mindlessly({
    orders: retreatIf(({ level, expedition }) => level > 4 && expedition.banners > 1),
  }),
  "raging in every village": mindlessly({
    orders: (view) => (inCitadel(view) || view.seconds < 50 ? keepRaging(view) : []),
  }),
  "taking quake, and rushing the hall": mindlessly({ wants: ["quake", ...simpleHabits.wants], orders: rushTheHall }),
  "dropping by the hall, and rushing it": mindlessly({ where: byTheHall, orders: rushTheHall }),
  "the Queen, dropping by each wardstone": mindlessly({
    where: byEachWardstone,
    wants: ["queen", ...simpleHabits.wants],
    orders: rushTheHall,
  }),
  "taking healers and mages, and dropping along one side": mindlessly({
    where: oneSide,
    next: withMagic,
    wants: ["healer", "mage", ...simpleHabits.wants],
  }),
};
