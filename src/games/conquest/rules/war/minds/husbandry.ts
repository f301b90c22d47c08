import { at, least } from "../../../../../core/lists.ts";
import type { Supply } from "../../commands.ts";
import { costOf } from "../estates.ts";
import type { Work } from "../rows.ts";
import type { Council, Plan } from "./council.ts";
import { isFriendly, type Report } from "./outlook.ts";

/** Seconds from the enemy, within which a city is on the front. */
const FRONT = 7;
/** People for each person a second, beyond which a work does not pay. */
const DEAREST = 110;
/** Seconds. A standing order has to bring people at least this much nearer the fighting. */
const HEADWAY = 1.5;

function count({ outlook }: Council, work: "tower" | "forge"): number {
  return outlook.own.filter(({ city }) => city.building === work || city.works?.work === work).length;
}

/** What a work would gain, in people a second, as this temper sees it. */
function gain(council: Council, { city, front, threat }: Report, work: Work): number {
  const { outlook, temper } = council;
  const { us, own } = outlook;
  const { towns, might } = outlook.war.figures;
  if (work === "town") return us.growth < own.length / 3 || (city.building === "tower" && front > 3 * FRONT) ? 0.5 : 0;
  if (city.building !== "town") return 0;
  if (work === "raise") {
    const more = at(towns, city.level).growth - at(towns, city.level - 1).growth;
    return temper.raise * city.worth * more * (front < FRONT ? 0.6 : 1);
  }
  if (work === "forge") {
    const forges = count(council, "forge");
    const stronger = (might[forges + 1] ?? 0) / (might[forges] ?? 1) - 1;
    return front < FRONT ? 0 : temper.forge * stronger * (us.growth - city.growth) - city.growth;
  }
  const isWanted =
    (front < FRONT || threat > 0) && count(council, "tower") < Math.floor((own.length * temper.tower) / 5);
  return isWanted ? 1.5 * temper.tower - city.growth : 0;
}

/** The best work for a city, whether or not it has the people yet. */
export function bestWork(council: Council, report: Report): { work: Work; cost: number; price: number } | undefined {
  const { war } = council.outlook;
  const { city } = report;
  if (city.works || city.id === war.hill?.city || war.limitsFallIn === 0) return undefined;
  let best: ReturnType<typeof bestWork>;
  for (const work of ["raise", "forge", "tower", "town"] as const) {
    const cost = costOf(war.figures, city, work);
    if (cost === null || cost > Math.max(city.cap, report.idle)) continue;
    const price = cost / Math.max(0, gain(council, report, work));
    if (price < (best?.price ?? DEAREST)) best = { work, cost, price };
  }
  return best;
}

export function construction(council: Council, report: Report): Plan | null {
  const best = bestWork(council, report);
  if (!best) return null;
  // A tower is its own guard, so it may spend the people who were kept for that.
  const isTimely = best.work === "tower" && report.alarm > council.outlook.war.figures.building;
  if (best.cost > (isTimely || (report.idle >= report.city.cap && report.threat === 0) ? report.idle : report.spare))
    return null;
  return { price: best.price, cities: [report], commands: [{ type: "build", city: report.city.id, work: best.work }] };
}

/** The standing order that a city ought to have, if it has another: to the front, once it has nothing to save for. */
export function logistics(council: Council, report: Report): Supply | null {
  const { outlook } = council;
  const { city, front, threat } = report;
  const hill = outlook.war.hill && at(outlook.reports, outlook.war.hill.city);
  const isNeeded = threat > 0 || report === hill || city.works !== null || bestWork(council, report) !== undefined;
  const forward = outlook.reports.filter(
    (other) =>
      other.front < front - HEADWAY && (other.city.owner === "player" || (isFriendly(other.city) && front > 2 * FRONT)),
  );
  const detour = (other: Report): number =>
    2 * other.front + outlook.journey(city, other.city) - (other.city.id === city.supply?.to ? 3 : 0);
  const depot = hill && isFriendly(hill.city) ? hill : front < FRONT / 2 ? undefined : least(forward, detour);
  const to = isNeeded || !depot ? null : depot.city.id;
  return to === (city.supply?.to ?? null) ? null : { type: "supply", from: [city.id], to };
}
