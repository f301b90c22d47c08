import { at, least, sum } from "../../../../core/lists.ts";
import { distance } from "../../../../core/maths.ts";
import type { Send } from "../commands.ts";
import { idle } from "../orders.ts";
import { type DuelSide, foeOf } from "../setup.ts";
import type { CityView, ConquestView } from "../view.ts";
import { type Arrivals, copyArrivals, expect, type Fate, foresee, survey } from "./forecast.ts";
import { dispatch, journey, nearestFirst, toll } from "./roads.ts";

const MOST_SOURCES = 5;
const MOST_PLANS = 3;
/** The share of an army that it will lose to weather rather than wait. */
const BEARABLE_TOLL = 0.25;
/** Fewer than this are not worth an order; from a city that grows quickly, more still. */
const SMALLEST_ARMY = 3;
/** An attack that is a troop or two short gets this many more, so that it need not be topped up again and again. */
const COMPANY = 6;
/** People to have over after taking a city, against what cannot be foreseen. */
const MARGIN = { neutral: 1, held: 4 };
/** People kept at home, so that a small raid cannot take the city. */
const GARRISON = { quiet: 4, threatened: 6 };
/** A city this full is about to waste its growth. */
const IDLE = { share: 0.6, people: 40 };

interface Army {
  from: CityView;
  count: number;
}

interface Plan {
  target: CityView;
  armies: Army[];
  /** Troops and seconds spent for each unit of growth gained. */
  price: number;
}

/** One decision in the making: what is coming to each city, and what each of ours can still spare. */
class Council {
  readonly orders: Send[] = [];
  private readonly arrivals: Arrivals[];
  private readonly fates: Fate[];
  private readonly ours: CityView[];
  private readonly theirs: CityView[];
  private readonly spare = new Map<CityView, number>();

  constructor(
    private readonly view: ConquestView,
    private readonly side: DuelSide,
  ) {
    this.arrivals = survey(view);
    this.fates = view.cities.map((city) => foresee(view, city, at(this.arrivals, city.id)));
    this.ours = view.cities.filter((city) => city.owner === side);
    this.theirs = view.cities.filter((city) => city.owner === foeOf(side));
    for (const city of this.ours) {
      const threatened = at(this.arrivals, city.id)[foeOf(side)].some((count) => count > 0);
      const spare =
        Math.floor(at(this.fates, city.id).fewest) -
        Math.min(threatened ? GARRISON.threatened : GARRISON.quiet, city.cap >> 1);
      const worthwhile = Math.min(SMALLEST_ARMY * Math.max(1, 2 * city.growth - 1), Math.max(1, city.cap >> 1));
      if (spare >= worthwhile) this.spare.set(city, spare);
    }
  }

  /** Saves and takes cities, best bargain first, for as long as there are troops to spare. */
  campaign(): void {
    let targets = this.view.cities.filter((city) => at(this.fates, city.id).owner !== this.side);
    for (let round = 0; round < MOST_PLANS && this.spare.size > 0; round++) {
      const plans = targets.flatMap((target) => this.plan(target) ?? []);
      const best = least(plans, (plan) => plan.price);
      if (!best) return;
      for (const { from, count } of best.armies) this.order(from, best.target, count);
      targets = plans.filter((plan) => plan !== best).map((plan) => plan.target);
    }
  }

  /** A full city grows no more, so its people go to wait where the fighting is. */
  supply(): void {
    const prizes = this.theirs.length > 0 ? this.theirs : this.view.cities.filter((city) => city.owner !== this.side);
    if (prizes.length === 0) return;
    const safe = this.ours.filter((city) => at(this.fates, city.id).owner === this.side);
    const danger = new Map(safe.map((city) => [city, Math.min(...prizes.map((prize) => distance(city, prize)))]));
    const depth = (city: CityView): number => danger.get(city) ?? Infinity;
    for (const [from, spare] of this.spare) {
      if (idle(from) < Math.min(from.cap * IDLE.share, IDLE.people)) continue;
      const forward = safe.filter((city) => depth(city) < depth(from) - 30);
      const front = least(forward, (city) => 1.5 * depth(city) + distance(from, city));
      if (front && toll(this.view, from, front, spare) <= BEARABLE_TOLL) this.order(from, front, spare);
    }
  }

  private order(from: CityView, to: CityView, count: number): void {
    this.orders.push(dispatch(from, to, count));
    this.spare.delete(from);
  }

  /** The nearest cities join in, one by one, until the forecast has the target ours. */
  private plan(target: CityView): Plan | null {
    const { view, side } = this;
    const fate = at(this.fates, target.id);
    const margin = fate.owner === "neutral" ? MARGIN.neutral : MARGIN.held * Math.max(1, target.growth);
    const armies: Army[] = [];
    let arrivals = at(this.arrivals, target.id);

    for (const from of nearestFirst([...this.spare.keys()], target).slice(0, MOST_SOURCES)) {
      // The foe is about to pay for this neutral: arriving first would mean paying instead.
      if (target.owner === "neutral" && journey(view, from, target) < fate.falls) return null;
      const spare = this.spare.get(from) ?? 0;
      const lost = toll(view, from, target, spare);
      if (lost > BEARABLE_TOLL) continue;

      const joined = (count: number): Arrivals => {
        const more = copyArrivals(arrivals);
        expect(view, more, { side, from, to: target, count, surviving: 1 - lost });
        return more;
      };
      const wins = (count: number): boolean => {
        const { owner, population } = foresee(view, target, joined(count));
        return owner === side && population >= margin;
      };
      if (!wins(spare)) {
        armies.push({ from, count: spare });
        arrivals = joined(spare);
        continue;
      }
      const count = Math.max(fewestThat(wins, spare), Math.min(spare, COMPANY));
      armies.push({ from, count });
      const effort = sum(armies, (army) => army.count) + 3 * journey(view, from, target);
      const worth = (target.growth + 0.1) * (fate.owner === "neutral" ? 1 : 2);
      return { target, armies, price: effort / worth };
    }
    return null;
  }
}

function fewestThat(suffices: (count: number) => boolean, most: number): number {
  let low = 1;
  let high = most;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (suffices(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

export function hard(view: ConquestView, side: DuelSide): Send[] {
  const council = new Council(view, side);
  council.campaign();
  council.supply();
  return council.orders;
}
