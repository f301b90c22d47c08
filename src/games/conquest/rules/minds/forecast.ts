import { at } from "../../../../core/lists.ts";
import { distance } from "../../../../core/maths.ts";
import { idle } from "../orders.ts";
import { CITY_RADIUS, type DuelSide, type Kind } from "../setup.ts";
import type { CityView, ConquestView } from "../view.ts";
import { flow, journey } from "./roads.ts";

/** Seconds: longer than a march across the field. */
const HORIZON = 32;

/** What reaches one city in each of the seconds to come. */
export interface Arrivals {
  player: number[];
  enemy: number[];
  /** The last second in which anything does; -1 if nothing is on its way. */
  last: number;
  /** Of the latest army counted, for each side: it decides how many shots a troop takes. */
  kind: Record<DuelSide, Kind>;
}

/** A city's future, once everything now on its way has arrived. */
export interface Fate {
  owner: CityView["owner"];
  population: number;
  /** The fewest people it will hold before it first changes hands; below 0 if it does. */
  fewest: number;
  /** The second in which it last changes hands; -1 if it never does. */
  falls: number;
}

function campOf({ owner }: Pick<CityView, "owner">): DuelSide {
  return owner === "enemy" ? "enemy" : "player";
}

function add(arrivals: Arrivals, side: DuelSide, seconds: number, count: number): void {
  const second = Math.min(Math.floor(seconds), HORIZON - 1);
  arrivals[side][second] = at(arrivals[side], second) + count;
  arrivals.last = Math.max(arrivals.last, second);
}

/** Counts an army that starts to leave `from` now, of which the share `surviving` gets through. */
export function expect(
  view: ConquestView,
  arrivals: Arrivals,
  army: { side: DuelSide; from: CityView; to: CityView; count: number; perSecond?: number; surviving?: number },
): void {
  const { side, from, to, count, perSecond = flow(view, count), surviving = 1 } = army;
  let left = count;
  for (let seconds = journey(view, from, to) + 0.5; left > 0; seconds++) {
    const rank = seconds < HORIZON ? Math.min(left, perSecond) : left;
    add(arrivals, side, seconds, rank * surviving);
    left -= rank;
  }
  arrivals.kind[side] = from.kind;
}

export function copyArrivals({ player, enemy, last, kind }: Arrivals): Arrivals {
  return { player: player.slice(), enemy: enemy.slice(), last, kind: { ...kind } };
}

/** Every city's arrivals, from the troops in the field and those waiting at gates. */
export function survey(view: ConquestView): Arrivals[] {
  const all = view.cities.map((): Arrivals => {
    const none = (): number[] => new Array(HORIZON).fill(0);
    return { player: none(), enemy: none(), last: -1, kind: { player: "standard", enemy: "standard" } };
  });
  for (const troop of view.troops) {
    if (troop.to === null) continue;
    const away = Math.max(0, distance(troop, troop.goal) - CITY_RADIUS);
    add(at(all, troop.to), campOf(troop), away / view.figures.troops[troop.kind].speed, 1);
    at(all, troop.to).kind[campOf(troop)] = troop.kind;
  }
  for (const from of view.cities) {
    for (const { to, count, abreast } of from.columns) {
      if (to === null || from.owner === "neutral") continue;
      const perSecond = abreast / view.figures.gate.interval;
      expect(view, at(all, to), { side: campOf(from), from, to: at(view.cities, to), count, perSecond });
    }
  }
  return all;
}

export function foresee(view: ConquestView, city: CityView, arrivals: Arrivals): Fate {
  const fate: Fate = { owner: city.owner, population: idle(city), fewest: idle(city), falls: -1 };
  const { troops, fire } = view.figures;
  for (let second = 0; second <= arrivals.last; second++) {
    const grows = fate.owner !== "neutral" || view.level.neutralsGrow;
    if (grows && fate.population < city.cap) fate.population = Math.min(city.cap, fate.population + city.growth);

    const lead = at(arrivals.player, second) - at(arrivals.enemy, second);
    const side: DuelSide = lead > 0 ? "player" : "enemy";
    let count = Math.abs(lead);
    if (side === fate.owner) {
      fate.population += count;
    } else if (count > 0) {
      if (fate.owner !== "neutral") count = Math.max(0, count - 1 / fire.interval / troops[arrivals.kind[side]].health);
      fate.population -= count;
    }
    if (fate.falls < 0) fate.fewest = Math.min(fate.fewest, fate.population);
    if (fate.population <= -1) {
      fate.owner = side;
      fate.population = -1 - fate.population;
      fate.falls = second;
    }
  }
  return fate;
}
