import { type Dice, pick } from "../../../../core/dice.ts";
import type { Bot } from "../../../../core/game.ts";
import { least } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import type { RouteView } from "../../rules/expedition/view.ts";
import type { RaidCommand, RaidKinds, RaidView } from "../../rules/index.ts";
import type { TroopKind } from "../../rules/kinds.ts";
import { blunder } from "../blunder.ts";
import { shoreOf } from "./reading.ts";

/** A way to play an expedition without reading its villages. */
interface Habits {
  /** The tiles to drop on, out of those next to the village. */
  where(shore: Point[], dice: Dice, view: RaidView): Point[];
  /** The troop to drop after so many others. */
  next(dropped: number, view: RaidView): TroopKind | undefined;
  /** The share of each cap that it spends on troops. In the citadel they get all but the gold that it `keeps`. */
  share: number;
  keeps: number;
  /** What it takes if it is offered, the best first. Otherwise it takes the first card. */
  wants: readonly string[];
  /** It goes to the village for which this is least. */
  route(village: RouteView): number;
  /** These go before a drop. */
  orders(view: RaidView): RaidCommand[];
}

/** In seconds: by then the army has arrived. */
const MARCH = 20;
/** Of each cap. */
const GIANTS_SHARE = 0.25;

/** Keeps a rage on some troop that is striking. */
export function keepRaging({ seconds, spells, auras, troops }: RaidView): RaidCommand[] {
  const ready = seconds > MARCH && spells.rage?.left && auras.length === 0;
  const striker = ready && troops.findLast(({ striking }) => striking);
  return striker ? [{ type: "cast", spell: "rage", at: { x: striker.x, y: striker.y } }] : [];
}

/**
 * The best that are known. It drops giants and then archers all round, goes for gold, saves it for the citadel, rages
 * there, and takes boons that need no thought.
 */
export const simpleHabits: Habits = {
  where: (shore) => shore,
  next: (_dropped, { expedition: trip }) => (trip && trip.spent < GIANTS_SHARE * trip.cap ? "giant" : "archer"),
  share: 2 / 3,
  keeps: 150,
  wants: "interest veterans bounty pressGang bellow hurl longbows lastStand kegs phoenix charms".split(" "),
  route: ({ loot }) => -loot,
  orders: (view) => (view.expedition?.goal === "hall" ? keepRaging(view) : []),
};

export function mindlessBot(dice: Dice, { where, next, share, keeps, wants, route, orders }: Habits): Bot<RaidKinds> {
  let level = 0;
  let spots: Point[] = [];
  let dropped = 0;
  return (view) => {
    const { offer, expedition: trip } = view;
    if (offer) {
      const ids = offer.options.map(({ id }) => id);
      const option = least(trip?.routes ?? [], route)?.id ?? wants.find((id) => ids.includes(id)) ?? ids[0];
      return option ? [{ type: "choose", option }] : [];
    }
    if (!trip || trip.ending) return [];
    if (view.level !== level) {
      const shore = shoreOf(view);
      [level, spots, dropped] = [view.level, shore.length > 0 ? where(shore, dice, view) : [], 0];
    }
    if (spots.length === 0) return [];
    const at = pick(dice, spots);
    const [hero] = view.heroChoices;
    if (hero) return [{ type: "hero", hero, at }];
    const given = orders(view);
    if (given.length > 0) return given;
    const spending = trip.goal === "hall" ? trip.budget > keeps : trip.spent < share * trip.cap;
    const troop = spending ? next(dropped++, view) : undefined;
    const drop: RaidCommand[] = troop && view.reserves[troop] ? [{ type: "deploy", troop, at }] : [];
    return [...drop, ...blunder(view)];
  };
}
