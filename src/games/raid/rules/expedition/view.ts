import { at } from "../../../../core/lists.ts";
import type { Box, Point } from "../../../../core/maths.ts";
import type { Offer, OfferOption } from "../../../../core/offer.ts";
import { listed, type Roster } from "../../../../core/schema.ts";
import {
  type BuildingKind,
  buildingKinds,
  buildingRows,
  type HeroKind,
  heroRows,
  isSpell,
  isTroop,
  type SpellKind,
  spellRows,
  TICKS_PER_SECOND,
  type TroopKind,
  troopRows,
  type Words,
} from "../kinds.ts";
import { groundOf } from "../map.ts";
import { boon, type Ending, type Trek } from "../state.ts";
import type { TroopStats } from "../stats.ts";
import { type BoonName, boonRows } from "./boons.ts";
import type { Question, Site } from "./journey.ts";
import { routeId } from "./offers.ts";
import { budgetOf, priceOf } from "./purse.ts";
import { type Depth, LULL_SECONDS, type StyleName, type Ware } from "./setup.ts";
import { styleRows } from "./villages/styles.ts";

export interface TrapView extends Box {
  kind: BuildingKind;
  /** False for a trap or hidden tower that spies have found. What a sprung trap is about to do is in `shots`. */
  sprung: boolean;
}

/** A village on offer. Its `map` shows nothing that is hidden, and its `purse` is the cap there. */
export interface RouteView extends Omit<Site, "name"> {
  /** That of its option in the offer. */
  id: string;
  title: string;
}

/** Sums are in gold, and times in seconds. */
export interface ExpeditionView {
  /** From 1 to 7, even in a village that is played alone. */
  depth: number;
  /** Null for a village that a player made. */
  style: StyleName | null;
  goal: Depth["goal"];
  purse: number;
  /** The most that may be spent in this village, what has been, and what can be now. */
  cap: number;
  spent: number;
  budget: number;
  /** Won in this village so far. */
  looted: number;
  banners: number;
  mostBanners: number;
  /** By seat. */
  heroes: HeroKind[];
  /** What the army has, in the order that it was gained. */
  troops: TroopKind[];
  spells: SpellKind[];
  boons: BoonName[];
  /** What each of those troops and spells costs now. */
  prices: Roster<Ware, number>;
  /** The figures of each of those troops. */
  stats: Roster<TroopKind, TroopStats>;
  /** `at` is null unless it stands. `rest` is the time until it can be planted again, out of `fullRest`. */
  flag: { at: Point | null; radius: number; rest: number; fullRest: number };
  /** While nobody is fighting: the time until the siege is given up. */
  givesUpIn: number | null;
  /** Null until this siege is over. */
  ending: Ending | null;
  /** The stars of each earlier siege. */
  stars: number[];
  /** What the offer is about; null with no offer. */
  question: Question | null;
  routes: RouteView[];
  /** The best of whoever built this village, if it came with one. */
  mark: { score: number; stars: number } | null;
}

const hiddenLetters = buildingKinds.flatMap((kind): string[] =>
  buildingRows[kind].hides ? [buildingRows[kind].letter] : [],
);

function withoutSecrets(map: readonly string[]): string[] {
  const ground = groundOf(map);
  return map.map((row, y) =>
    [...row].map((letter, x) => (hiddenLetters.includes(letter) ? ground[y]?.[x] : letter)).join(""),
  );
}

/** How many of each troop the village's cap would buy. */
export function armyWithin({ journey, siege, expedition }: Trek): Roster<TroopKind, number> {
  const counts: Roster<TroopKind, number> = {};
  for (const ware of journey.wares)
    if (isTroop(ware)) counts[ware] = Math.floor(siege.cap / listed(expedition.prices, ware));
  return counts;
}

export function viewTraps(trek: Trek): TrapView[] {
  const { sprung, hidden } = trek.siege;
  const found = boon(trek, "spies") ? hidden : [];
  return sprung
    .concat(found)
    .map(({ kind, x, y, width, height }, index) => ({ kind, x, y, width, height, sprung: index < sprung.length }));
}

const cards: Readonly<Record<string, Words>> = { ...heroRows, ...troopRows, ...spellRows, ...boonRows };
const dangers = ["Lightly held", "Well held", "Strongly held"];

function optionFor({ expedition }: Trek, id: string): OfferOption {
  const { title, about } = listed(cards, id);
  const price = isTroop(id) || isSpell(id) ? expedition.prices[id] : undefined;
  return { id, title, text: price ? `New ${isTroop(id) ? "troop" : "spell"}, ${price} gold each. ${about}` : about };
}

export function viewOffer(trek: Trek): Offer | null {
  const { offer, owed, sites } = trek.journey;
  if (!offer) return null;
  if (offer.question !== "route") {
    const reward = owed > 0 ? `Choose a reward, then ${owed} more` : "Choose a reward";
    const title = offer.question === "hero" ? "Who leads the army?" : reward;
    return { title, options: offer.options.map((id) => optionFor(trek, id)) };
  }
  const options = sites.map(({ name, style, danger, loot, hint }, index) => {
    return {
      id: routeId(index),
      title: name,
      text: `${styleRows[style].title}. ${at(dangers, danger - 1)}, with ${loot} gold. ${hint}`,
    };
  });
  return { title: "Where next?", options };
}

export function viewExpedition(trek: Trek): ExpeditionView {
  const { journey, siege, expedition, past } = trek;
  const { number, goal } = at(expedition.depths, past.length);
  const prices: ExpeditionView["prices"] = {};
  const stats: ExpeditionView["stats"] = {};
  for (const ware of journey.wares) {
    prices[ware] = priceOf(trek, ware);
    if (isTroop(ware)) stats[ware] = { ...listed(trek.tuning.troops, ware) };
  }
  return {
    depth: number,
    style: journey.styles.at(-1) ?? null,
    goal,
    purse: journey.purse,
    cap: siege.cap,
    spent: siege.spent,
    budget: budgetOf(trek),
    looted: siege.looted,
    banners: journey.banners,
    mostBanners: expedition.banners,
    heroes: [...journey.heroes],
    troops: journey.wares.filter(isTroop),
    spells: journey.wares.filter(isSpell),
    boons: [...journey.boons],
    prices,
    stats,
    flag: {
      at: siege.flag && { x: siege.flag.x, y: siege.flag.y },
      radius: expedition.flag.radius,
      rest: Math.max(0, siege.flagRest) / TICKS_PER_SECOND,
      fullRest: expedition.flag.rest,
    },
    givesUpIn: siege.lull > 0 && !siege.ending ? LULL_SECONDS - siege.lull / TICKS_PER_SECOND : null,
    ending: siege.ending,
    stars: past.map(({ stars }) => stars),
    mark: expedition.mark ? { ...expedition.mark } : null,
    question: journey.offer?.question ?? null,
    routes: journey.sites.map(({ name, ...site }, index) => ({
      ...site,
      id: routeId(index),
      title: name,
      map: withoutSecrets(site.map),
    })),
  };
}
