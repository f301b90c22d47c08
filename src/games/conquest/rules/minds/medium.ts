import type { Dice } from "../../../../core/dice.ts";
import { at, least, sum } from "../../../../core/lists.ts";
import { distance } from "../../../../core/maths.ts";
import type { Send } from "../commands.ts";
import { idle } from "../orders.ts";
import { type DuelSide, foeOf } from "../setup.ts";
import type { CityView, ConquestView } from "../view.ts";
import { dispatch, journey, nearestFirst } from "./roads.ts";

const GARRISON = 3;
const MOST_HELPERS = 3;
/** A city with this share of its cap, or this many people, joins the assault. */
const RIPE = { share: 0.9, people: 60 };

/** For each city, the side's troops on their way to it. */
function incoming(view: ConquestView, side: DuelSide): number[] {
  const counts = view.cities.map(() => 0);
  for (const { owner, to } of view.troops) if (owner === side && to !== null) counts[to] = at(counts, to) + 1;
  for (const { owner, columns } of view.cities) {
    for (const { to, count } of columns) if (owner === side && to !== null) counts[to] = at(counts, to) + count;
  }
  return counts;
}

/** Counts heads but not seconds: it helps a city that is outnumbered, takes what one city can, and throws in the rest. */
export function medium(view: ConquestView, side: DuelSide, dice: Dice): Send[] {
  const friends = incoming(view, side);
  const foes = incoming(view, foeOf(side));
  const ours = view.cities.filter((city) => city.owner === side);
  const others = view.cities.filter((city) => city.owner !== side);
  const spare = (city: CityView): number => idle(city) - at(foes, city.id) - GARRISON;
  const free = new Set(ours.filter((city) => spare(city) > 0));
  const orders: Send[] = [];
  const order = (from: CityView, to: CityView, count: number): void => {
    orders.push(dispatch(from, to, count));
    friends[to.id] = at(friends, to.id) + count;
    free.delete(from);
  };

  for (const city of ours) {
    const short = (): number => at(foes, city.id) - at(friends, city.id) - idle(city);
    if (short() <= 0) continue;
    for (const helper of nearestFirst([...free], city).slice(0, MOST_HELPERS)) {
      if (short() > 0) order(helper, city, Math.min(short() + GARRISON, spare(helper)));
    }
  }

  for (const from of free) {
    const price = (to: CityView): number => {
      const grows = to.owner !== "neutral" || view.level.neutralsGrow;
      const grown = grows ? Math.min(to.cap, to.population + to.growth * (journey(view, from, to) + 4)) : 0;
      return Math.max(to.population, grown) * (to.owner === "neutral" ? 1.1 : 1.5) + 2 - at(friends, to.id);
    };
    const affordable = others.filter((to) => price(to) > 0 && price(to) <= spare(from));
    const to = least(affordable, (city) => distance(from, city) + 3 * price(city) + dice.roll(40));
    if (to) order(from, to, Math.min(price(to) + GARRISON, spare(from)));
  }

  const ripe = [...free].filter((city) => idle(city) >= Math.min(city.cap * RIPE.share, RIPE.people));
  const target = least(others, (to) => sum(ripe, (from) => distance(from, to) + 3 * to.population));
  if (target) for (const from of ripe) order(from, target, spare(from));
  return orders;
}
