import { at, least, sum } from "../../../../../core/lists.ts";
import { distance } from "../../../../../core/maths.ts";
import type { Supply } from "../../commands.ts";
import { type Building, CITY_RADIUS } from "../../setup.ts";
import type { CityView } from "../../view.ts";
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
/** The same for a person's city, to a computer ally: the person leads, and has the use of its spare people. */
const DEFERENCE = 8;
/** The share of a side's growth that ends in fights where might counts. */
const FORGING = 0.7;
/** The share of an enemy's growth that a tower covering the whole front kills, and at most more while attacks are coming. */
const GUARDING = { quiet: 0.08, beset: 0.25 };
/** Seconds. An attack that is strung out over so long is a stream, and a tower can shoot all of it. */
const STREAM = 7;
/** A town that becomes a tower loses this many times its growth, since it will never be raised. */
const FORGONE = 1.7;
/** Attackers that keep a tower busy. */
const SIEGE = 20;

function isOrWillBe({ building, works }: CityView, wanted: Building): boolean {
  return (works?.work ?? building) === wanted;
}

/** The people a second that a tower here would kill, going by the part of the front that it would be the first to cover. */
function slaughter({ own, war }: Outlook, site: CityView): number {
  const covers = (tower: CityView, city: CityView): boolean =>
    distance(tower, city) < war.figures.tower.range - CITY_RADIUS;
  let [all, covered, threats, stream] = [0, 0, 0, 0];
  for (const { city, front, threat, alarm, allClear } of own) {
    const exposure = (front < FRONT ? 1 : 0) + Math.min(1, threat / SIEGE);
    all += exposure;
    threats += threat;
    if (exposure === 0 || !covers(site, city)) continue;
    if (own.some((other) => isOrWillBe(other.city, "tower") && covers(other.city, city))) continue;
    covered += exposure;
    if (allClear - alarm >= STREAM) stream += threat / (allClear - alarm);
  }
  if (covered === 0) return 0;
  const foes = war.sides.filter(({ owner, cities }) => owner === "enemy" && cities > 0);
  // One enemy's growth, less what it spends on its other enemies.
  const growth = sum(foes, (side) => side.growth) / foes.length / new Set(foes.map(({ team }) => team)).size;
  const share = ((GUARDING.quiet + GUARDING.beset * Math.min(1, threats / SIEGE)) * covered) / all;
  return Math.max(growth * share, Math.min(growth, stream));
}

/** What a work would gain, in people a second, as this temper sees it. */
function gain(council: Council, { city, front }: Report, work: Work): number {
  const { outlook, temper } = council;
  const { us, own } = outlook;
  const { towns, might } = outlook.war.figures;
  if (work === "town") {
    if (us.growth < own.length / 3) return 0.5;
    return city.building === "tower" && front > 2 * FRONT ? city.worth : 0;
  }
  if (city.building !== "town") return 0;
  if (work === "raise") {
    const more = at(towns, city.level).growth - at(towns, city.level - 1).growth;
    return temper.raise * city.worth * more * (front < FRONT ? 0.7 : 1);
  }
  if (work === "forge") {
    const forges = own.filter((other) => isOrWillBe(other.city, "forge")).length;
    const stronger = (might[forges + 1] ?? 0) / (might[forges] ?? 1) - 1;
    return front < FRONT ? 0 : FORGING * temper.forge * stronger * (us.growth - city.growth) - city.growth;
  }
  return temper.tower * slaughter(outlook, city) - FORGONE * city.growth;
}

/** The best work for a city, whether or not it has the people yet. */
function bestWork(council: Council, report: Report): { work: Work; cost: number; price: number } | undefined {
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
  if (short > council.skill.patience * city.growth || (short > 0 && threat > 0)) return null;
  const command = short > 0 ? null : ({ type: "build", city: city.id, work: best.work } as const);
  return { price: best.price + Math.max(0, short), cities: [report], command };
}

/** Lower is nearer the fighting. People are best kept where they stop nothing from growing. */
function depth({ us, war }: Outlook, { city, front, idle }: Report): number {
  const own = front - (city.growth === 0 || idle > city.cap ? DEPOT : 0);
  if (city.owner !== "ally") return own;
  const isLeader = us.temper !== null && war.sides.some(({ side, temper }) => side === city.side && temper === null);
  return isLeader ? own - DEFERENCE : own + 2 * FRONT;
}

/**
 * The standing order that a city ought to have, if it has another. Once it has nothing to save for, a city in the rear
 * sends forward all that it can without slowing its growth, and one on the front only those who would stop it from growing.
 */
export function logistics(council: Council, report: Report): Supply | null {
  const { outlook } = council;
  const { city, front, threat } = report;
  const hill = outlook.war.hill && at(outlook.reports, outlook.war.hill.city);
  const isNeeded = threat > 0 || report === hill || bestWork(council, report) !== undefined;
  const forward = outlook.reports.filter(
    (other) =>
      other !== hill &&
      isFriendly(other.city) &&
      depth(outlook, other) < depth(outlook, report) - HEADWAY &&
      // People sent a few at a time would all be shot.
      outlook.gauntlet(city, other.city, 0) === 0,
  );
  const detour = (other: Report): number =>
    depth(outlook, other) + outlook.journey(city, other.city) - (other.city.id === city.supply?.to ? 3 : 0);
  const depot =
    hill && isFriendly(hill.city) && hill.idle + hill.ours < 2 * hill.city.cap ? hill : least(forward, detour);
  const to = isNeeded || !depot ? null : depot.city.id;
  if (to === (city.supply?.to ?? null) || city.works) return null;
  const keep = front < FRONT ? Math.floor(0.7 * city.cap) : outlook.war.figures.sparse.people;
  return { type: "supply", from: [city.id], to, keep };
}
