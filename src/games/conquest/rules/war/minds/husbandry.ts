import { at, least, sum } from "../../../../../core/lists.ts";
import { distance } from "../../../../../core/maths.ts";
import type { Supply } from "../../commands.ts";
import { CITY_RADIUS } from "../../setup.ts";
import { costOf } from "../estates.ts";
import type { Work } from "../rows.ts";
import { type Council, margin, type Plan } from "./council.ts";
import { isFriendly, type Outlook, type Report } from "./outlook.ts";

/** Seconds from the enemy, within which a city is on the front. */
const FRONT = 7;
/** Seconds. A standing order has to bring people at least this much nearer the fighting. */
const HEADWAY = 0.5;
/** Seconds by which a city that is not growing counts as nearer. */
const DEPOT = 2;
/** The share of a side's growth that ends in fights where might counts. */
const FORGING = 0.7;
/** In people a second, what a tower saves each city on the front that it covers, and at most more while they are attacked. */
const GUARDING = { quiet: 0.15, beset: 0.7 };
/** Attackers that keep a tower busy. */
const SIEGE = 30;
/** Seconds for which a city will save up. */
const PATIENCE = 18;

function count({ outlook }: Council, work: "tower" | "forge"): number {
  return outlook.own.filter(({ city }) => city.building === work || city.works?.work === work).length;
}

/** What a work would gain, in people a second, as this temper sees it. */
function gain(council: Council, { city, front }: Report, work: Work): number {
  const { outlook, temper } = council;
  const { us, own } = outlook;
  const { towns, tower, might } = outlook.war.figures;
  if (work === "town") return us.growth < own.length / 3 || (city.building === "tower" && front > 3 * FRONT) ? 0.5 : 0;
  if (city.building !== "town") return 0;
  if (work === "raise") {
    const more = at(towns, city.level).growth - at(towns, city.level - 1).growth;
    return temper.raise * city.worth * more * (front < FRONT ? 0.6 : 1);
  }
  if (work === "forge") {
    const forges = count(council, "forge");
    const stronger = (might[forges + 1] ?? 0) / (might[forges] ?? 1) - 1;
    return front < FRONT ? 0 : FORGING * temper.forge * stronger * (us.growth - city.growth) - city.growth;
  }
  if (count(council, "tower") >= Math.floor((own.length * temper.tower) / 4)) return 0;
  const guarded = own.filter((other) => other.front < FRONT && distance(other.city, city) < tower.range - CITY_RADIUS);
  const pressure = Math.min(1, sum(guarded, ({ threat }) => threat) / SIEGE);
  return temper.tower * (GUARDING.quiet * guarded.length + GUARDING.beset * pressure) - city.growth;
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
    if (price < (best?.price ?? council.skill.thrift)) best = { work, cost, price };
  }
  return best;
}

/** A work, or the wait for it if that will be short. */
export function construction(council: Council, report: Report): Plan | null {
  const best = bestWork(council, report);
  if (!best) return null;
  const { city, idle, spare, threat, alarm } = report;
  // A tower is its own guard, and a full city is wasting its growth, so these may spend the people kept at home.
  const isUrgent =
    best.work === "tower"
      ? alarm > council.outlook.war.figures.building || margin(council.outlook, report) > best.cost
      : idle >= city.cap && threat === 0;
  const short = best.cost - (isUrgent ? idle : spare);
  if (short > PATIENCE * city.growth || (short > 0 && threat > 0)) return null;
  const command = short > 0 ? null : ({ type: "build", city: city.id, work: best.work } as const);
  return { price: best.price + Math.max(0, short), cities: [report], command };
}

function isOursToSettle(outlook: Outlook, from: Report, { city, front, ours }: Report): boolean {
  return city.owner === "neutral" && city.growth > 0 && ours === 0 && outlook.journey(from.city, city) < front;
}

/** Whether an enemy's tower commands either end of a march, or its middle. People sent a few at a time would all be shot. */
function isUnderFire({ hostile }: Outlook, { city: from }: Report, { city: to }: Report): boolean {
  const places = [from, to, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }];
  return hostile.some(
    ({ city }) => city.building === "tower" && places.some((place) => distance(place, city) < city.range),
  );
}

/** Lower is nearer the fighting. People are best kept where they stop nothing from growing. */
function depth({ city, front, idle }: Report): number {
  return front - (city.growth === 0 || idle > city.cap ? DEPOT : 0) + (city.owner === "ally" ? 2 * FRONT : 0);
}

/**
 * The standing order that a city ought to have, if it has another. Once it has nothing to save for, a city in the rear
 * sends forward all that it can without slowing its growth, and one on the front only those who would stop it from growing.
 */
export function logistics(council: Council, report: Report): Supply | null {
  const { outlook } = council;
  const { city, front, threat, idle } = report;
  const hill = outlook.war.hill && at(outlook.reports, outlook.war.hill.city);
  const isSettling = idle < city.cap && outlook.reports.some((other) => isOursToSettle(outlook, report, other));
  const isNeeded = isSettling || threat > 0 || report === hill || bestWork(council, report) !== undefined;
  const forward = outlook.reports.filter(
    (other) =>
      other !== hill &&
      isFriendly(other.city) &&
      depth(other) < depth(report) - HEADWAY &&
      !isUnderFire(outlook, report, other),
  );
  const detour = (other: Report): number =>
    depth(other) + outlook.journey(city, other.city) - (other.city.id === city.supply?.to ? 3 : 0);
  const depot =
    hill && isFriendly(hill.city) && hill.idle + hill.ours < 2 * hill.city.cap ? hill : least(forward, detour);
  const to = isNeeded || !depot ? null : depot.city.id;
  if (to === (city.supply?.to ?? null) || city.works) return null;
  const keep = front < FRONT ? Math.floor(0.7 * city.cap) : outlook.war.figures.sparse.people;
  return { type: "supply", from: [city.id], to, keep };
}
